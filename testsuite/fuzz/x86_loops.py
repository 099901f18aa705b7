"""Write-once AVX-512 and AVX2 loops, with masks that are or only look full.

The kernels call the builtins behind the intrinsics, which gives the same
GIMPLE without the second that <immintrin.h> takes to read.

SPDX-License-Identifier: GPL-3.0-or-later
"""

from random import Random

from kernel_model import (STREAM_BYTES, U32, U64, UNSIGNED, WIDE_COUNTERS,
                          Arguments, Kernel, block, chance, in_rows, place,
                          sample_length)

# By element size: the builtins' element type, and their names for it.
BUILTIN_ELEMENTS = {1: ("char", "qi", "b"), 2: ("short", "hi", "w"),
                    4: ("int", "si", "d"), 8: ("long long", "di", "q")}


class MaskedLoop:
    """Builds one kernel.  AVX2 has vectors for masks, AVX-512 integers."""

    def __init__(self, rng: Random, avx512: bool) -> None:
        self.rng = rng
        self.avx512 = avx512
        self.element = rng.choice(UNSIGNED + [U32] if avx512 else [U32, U64])
        self.bits = rng.choice([512, 512, 256, 128] if avx512 else [256, 128])
        self.lanes = self.bits // self.element.bits
        self.step = self.lanes
        if chance(rng, 0.08):
            self.step = rng.choice([self.lanes // 2, self.lanes - 1,
                                    self.lanes + 1, 2 * self.lanes])
        self.counter = rng.choice(WIDE_COUNTERS)
        self.mask_type = f"u{max(self.lanes, 8)}" if avx512 else "raw"
        self.full = f"{(1 << self.lanes) - 1:#x}ul"
        self.raw, self.mode, self.letter = BUILTIN_ELEMENTS[self.element.size]
        self.offset_counter = False

    # Operations under the mask `mask`.

    def _builtin(self, name: str, *arguments: str) -> str:
        width = self.bits if self.avx512 or self.bits == 256 else ""
        suffix = "_mask" if self.avx512 else ""
        return f"__builtin_ia32_{name}{width}{suffix} ({', '.join(arguments)})"

    def _load(self, address: str) -> str:
        address = f"(const void *) ({address})"
        if not self.avx512:
            return "(vec) " + self._builtin(f"maskload{self.letter}", address,
                                            "mask")
        return "(vec) " + self._builtin(
            f"loaddqu{self.mode}", address,
            self.rng.choice(["(raw) {}", "(raw) {}", "(raw) total"]), "mask")

    def _store(self, address: str, value: str) -> str:
        address, value = f"(void *) ({address})", f"(raw) ({value})"
        if not self.avx512:
            return self._builtin(f"maskstore{self.letter}", address, "mask",
                                 value) + ";"
        return self._builtin(f"storedqu{self.mode}", address, value,
                             "mask") + ";"

    def _work(self, at: str) -> list[str]:
        """Statements on the vectors at index AT."""
        x, y = self._load(f"b + {at}"), self._load(f"a + {at}")
        out = f"a + {at}"
        choices = [[self._store(out, f"{x} + 3")],
                   [self._store(out, f"{x} + 3")],
                   [self._store(out, f"{x} ^ ({y} + 1)")],
                   [self._store(out, f"{x} + ({self.element}) i")],
                   [self._store(out, f"{x} + iota")],
                   [self._store(out, f"__builtin_shuffle ({x}, iota ^ 1)")],
                   [f"total += {x};"], [f"total += {x} + 1;"],
                   [f"total += {x};", self._store(out, "total")]]
        if self.avx512:
            hits = self._builtin(f"ucmp{self.letter}", f"(raw) ({x} & 63)",
                                 "(raw) {}", "0", "mask")
            choices += [
                ["total = (vec) " + self._builtin(
                    f"padd{self.letter}", "(raw) total", f"(raw) ({x} + 1)",
                    "(raw) total", "mask") + ";"],
                [f"trace += __builtin_popcountl ({hits});"],
                [f"u64 hits = {hits};",
                 "if (hits) return (u64) i + __builtin_ctzl (hits);"],
                [self._store(out, x), "RECORD (1, mask);"]]
        return ["TICK ();", *self.rng.choice(choices)]

    # Masks.

    def _first(self, count: str, may_be_full: bool) -> str:
        """The mask of the first COUNT lanes."""
        splat = f"(raw) {{}} + ({self.raw}) ({count})"
        if not self.avx512:
            return f"(raw) ((raw) iota < {splat})"
        wide = self.lanes > 32 or chance(self.rng, 0.3)
        choices = 2 * [f"__builtin_ia32_bzhi_di (~0ul, {count})" if wide
                       else f"__builtin_ia32_bzhi_si (~0u, {count})"]
        choices += [f"{self.full} >> ({self.lanes} - ({count}))",
                    self._builtin(f"cmp{self.letter}", "(raw) iota", splat,
                                  "1", "-1")]
        if self.lanes < 64 or not may_be_full:
            one = "1ul" if self.lanes > 16 else "1u"
            choices += 2 * [f"({one} << ({count})) - 1"]
        return self.rng.choice(choices)

    def _all(self) -> str:
        if not self.avx512:
            return "(raw) {} - 1"
        return self.full if chance(self.rng, 0.95) else f"({self.full} ^ 2)"

    def _is_short(self, left: str) -> str:
        hint = self.rng.choice(["POST", "POST", ""])
        test = self.rng.choices(["<", "<="], [6, 1])[0]
        return f"{hint} ({left} {test} {self.lanes})"

    def _mask(self, left: str) -> str:
        """The mask for when LEFT elements are left."""
        def clamped(value: str, limit: int) -> str:
            return self._first(f"{value} < {limit} ? {value} : {limit}", True)

        kind = self.rng.random()
        if kind < 0.45:
            return (f"{self._is_short(left)} ? {self._first(left, False)}"
                    f" : {self._all()}")
        if kind < 0.82:
            return clamped(left, self.lanes)
        return self.rng.choice([
            self._first(left, True), clamped(left, 255), clamped(left, 256),
            clamped(left, self.lanes - 1), clamped(f"(u8) {left}", self.lanes),
            clamped(f"(s32) {left}", self.lanes)])

    # Loops.

    def _indexed(self) -> list[str]:
        bound = self.rng.choices(["n", "*bound"], [6, 1])[0]
        self.offset_counter = chance(self.rng, 0.2)
        start, at = ("lo", "(i - lo)") if self.offset_counter else ("0", "i")
        return block(f"for (i = {start}; i < {bound}; i += {self.step})", [
            f"{self.counter} left = {bound} - i;",
            f"{self.mask_type} mask = {self._mask('left')};", *self._work(at)])

    def _counting_down(self) -> list[str]:
        step = self.step
        return block(f"for (s64 left = n; left > 0; left -= {step},"
                     f" i += {step})",
                     [f"{self.mask_type} mask = {self._mask('left')};",
                      *self._work("i")])

    def _chunked(self) -> list[str]:
        backwards = chance(self.rng, 0.35)
        return block(f"for ({self.counter} left = n; left > 0;)", [
            f"{self.counter} chunk = {self._is_short('left')}"
            f" ? left : {self.lanes};",
            f"{self.mask_type} mask = {self._first('chunk', True)};",
            *self._work("(left - chunk)" if backwards else "i"),
            "i += chunk, left -= chunk;"])

    def _carried(self) -> list[str]:
        return [f"{self.mask_type} mask = {self._all()};",
                *block(f"for (i = 0; i < n; i += {self.step})", [
                    f"if ({self._is_short('n - i')})"
                    f" mask = {self._first('n - i', False)};",
                    *self._work("i")])]

    def _sample(self, rng: Random, number: int) -> Arguments:
        size = self.element.size
        n = sample_length(rng, number, self.lanes, STREAM_BYTES // size - 130)
        if number >= 120:
            n = 256 * rng.randint(1, 2) + rng.randint(-1, self.lanes)
        a, b = place(rng, [n * size, n * size], size, 0.25)
        low = 0
        if self.offset_counter:
            low = rng.choice([5, self.counter.lowest, -n // 2,
                              self.counter.highest - n - self.step,
                              (1 << 31) - n // 2, (1 << 32) - n // 2])
        return {"a": a, "b": b, "lo": low, "n": low + n, "bound": 11008,
                "rows": rng.randint(1, 2)}

    def kernel(self) -> Kernel:
        rng = self.rng
        loop = rng.choices(
            [self._indexed, self._counting_down, self._chunked, self._carried],
            [5, 2, 2, 1])[0]()
        if chance(rng, 0.1):
            loop = in_rows(["i = 0;", *loop], "a++")
        vector = f"__attribute__ ((vector_size ({self.bits // 8})))"
        body = [f"typedef {self.element} vec {vector};",
                f"typedef {self.raw} raw {vector};",
                "const vec iota = { %s };" % str([*range(self.lanes)])[1:-1],
                "vec total = {};", f"{self.counter} i = 0;", *loop,
                "*result = total;",
                f"return trace + {rng.choice(['i', '0'])};"]
        body.insert(2, "vec *result = (vec *) ((u8 *) bound + 64);")
        return Kernel(
            {"a": f"{self.element} *", "b": f"const {self.element} *",
             "lo": f"{self.counter}", "n": f"{self.counter}",
             "bound": f"{self.counter} *", "rows": "int"},
            body, self._sample, ["*bound = n;"])


def avx512_loop(rng: Random) -> Kernel:
    return MaskedLoop(rng, avx512=True).kernel()


def avx2_loop(rng: Random) -> Kernel:
    return MaskedLoop(rng, avx512=False).kernel()
