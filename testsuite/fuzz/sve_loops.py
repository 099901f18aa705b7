"""Write-once SVE loops, with predicates that are or only look full.

SPDX-License-Identifier: GPL-3.0-or-later
"""

from random import Random

from kernel_model import (STREAM_BYTES, U32, UNSIGNED, WIDE_COUNTERS,
                          Arguments, Kernel, block, chance, in_rows, place,
                          sample_length)

LANE_COUNTS = {8: "svcntb ()", 16: "svcnth ()", 32: "svcntw ()",
               64: "svcntd ()"}


class PredicatedLoop:
    """Builds one kernel, for any vector length."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.element = rng.choice(UNSIGNED + [U32])
        self.counter = rng.choice(WIDE_COUNTERS)
        # The predicate's granule is sometimes not the element's.
        self.granule = self.element.bits
        if chance(rng, 0.06):
            self.granule = rng.choice([*LANE_COUNTS])
        self.step = "lanes"
        if chance(rng, 0.1):
            self.step = rng.choice(["2", "4", "16", "lanes - 1", "2 * lanes",
                                    "lanes / 2"])
        self.low = rng.choices(["0", "lo"], [3, 1])[0]
        self.all = f"svptrue_b{self.granule} ()"

    def _while(self, index: str) -> str:
        kind = self.counter
        if chance(self.rng, 0.08):
            kind = self.rng.choice(WIDE_COUNTERS)
        test = self.rng.choices(["lt", "le"], [15, 1])[0]
        return (f"svwhile{test}_b{self.granule}_{kind}"
                f" (({kind}) ({index}), ({kind}) n)")

    def _work(self, active: str = "active", index: str = "i") -> list[str]:
        at = f"({index} - {self.low})"
        x, y = f"svld1 ({active}, b + {at})", f"svld1 ({active}, a + {at})"
        form = self.rng.choice("xmz")

        def store(value: str) -> str:
            return f"svst1 ({active}, a + {at}, {value});"

        hits = f"svcmpeq ({active}, svand_x ({active}, {x}, 63), 0)"
        return self.rng.choice([
            [store(f"svadd_{form} ({active}, {x}, 7)")],
            [store(f"svmla_{form} ({active}, {y}, {x}, 3)")],
            [store(f"svadd_x ({active}, {x}, ({self.element}) i)")],
            [store(f"svrev ({x})")],
            [f"total = svadd_m ({active}, total, {x});"],
            [f"total = svadd_z ({active}, total, 1);", store("total")],
            [f"RECORD (1, svaddv ({active}, {x}));"],
            [store(x), f"RECORD (2, svcntp_b8 (svptrue_b8 (), {active}));"],
            [f"if (svptest_any ({active}, {hits})) return i;"]])

    def _tested_by_index(self) -> list[str]:
        predicate = self._while("i")
        if chance(self.rng, 0.4):
            short = self.rng.choice(["EXACT (n - i) < lanes",
                                     "EXACT (i + lanes) > n"])
            predicate = f"POST ({short}) ? {predicate} : {self.all}"
        return block(f"for (i = {self.low}; i < n; i += {self.step})",
                     ["TICK ();", f"active = {predicate};", *self._work()])

    def _tested_by_predicate(self) -> list[str]:
        test = self.rng.choice(["first", "first", "any", "any", "last"])
        more = f"svptest_{test} ({self.all}, active)"
        body = ["TICK ();", *self._work(), f"i += {self.step};",
                f"active = {self._while('i')};"]
        loop = (block("do", body, f"while ({more});") if chance(self.rng, 0.6)
                else block(f"while ({more})", body))
        return [f"i = {self.low};", f"active = {self._while('i')};", *loop]

    def _two_vectors(self) -> list[str]:
        return block(f"for (i = {self.low}; i < n; i += 2 * lanes)", [
            "TICK ();", f"active = {self._while('i')};",
            f"svbool_t second = {self._while('EXACT (i + lanes)')};",
            *self._work(), *self._work("second", "i + lanes")])

    def _sample(self, rng: Random, number: int) -> Arguments:
        size = self.element.size
        n = sample_length(rng, number, rng.choice([16, 32, 48, 256]) // size,
                          STREAM_BYTES // size - 130)
        a, b = place(rng, [n * size, n * size], size, 0.25)
        low = 0
        if self.low != "0":
            low = rng.choice([5, self.counter.lowest, -n // 2,
                              self.counter.highest - n - rng.randint(0, 300),
                              (1 << 31) - n // 2, (1 << 32) - n // 2])
        return {"a": a, "b": b, "lo": low, "n": low + n, "result": 10880,
                "rows": rng.randint(1, 2)}

    def kernel(self) -> Kernel:
        rng, bits = self.rng, self.element.bits
        loop = rng.choices([self._tested_by_index, self._tested_by_predicate,
                            self._two_vectors], [6, 4, 1])[0]()
        if chance(rng, 0.15):
            loop = in_rows(loop, "a++")
        live_out = rng.choice(["0", "i", "svcntp_b8 (active, active)"])
        body = [f"{self.counter} i = 0, lanes = {LANE_COUNTS[bits]};",
                f"svuint{bits}_t total = svdup_u{bits} (1);",
                "svbool_t active = svpfalse ();", *loop,
                "svst1 (svptrue_b8 (), result, total);",
                f"return trace + {live_out};"]
        pointer = f"{self.element} *"
        return Kernel({"a": pointer, "b": f"const {pointer}",
                       "result": pointer, "lo": f"{self.counter}",
                       "n": f"{self.counter}", "rows": "int"},
                      body, self._sample)


def sve_loop(rng: Random) -> Kernel:
    return PredicatedLoop(rng).kernel()
