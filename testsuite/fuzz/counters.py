"""Loop counters: their types, directions, steps, exit tests and bounds.

SPDX-License-Identifier: GPL-3.0-or-later
"""

from random import Random

from kernel_model import (COUNTERS, WIDE_COUNTERS, Arguments, Scalar, block,
                          chance)

FORMS = 6 * ["for"] + ["while", "do", "goto", "middle", "pointer", "chunks"]


class Counter:
    """A counter that runs between `low` and `n`, and the loop around it.

    `value`, `index` (the distance from the low end), `count` and `remaining`
    are C expressions.  The parameters `m` and `k` are points of interest near
    the counter's range.
    """

    def __init__(self, rng: Random, element: Scalar) -> None:
        self.rng = rng
        self.element = element
        self.form = rng.choice(FORMS)
        self.type = rng.choice(COUNTERS)
        self.bound_type = self._related_type(0.1)
        self.point_type = self._related_type(0.2)
        self.up = self.form in ("pointer", "chunks") or chance(rng, 0.7)
        self.from_zero = self.form == "pointer" or chance(rng, 0.6)
        self.stride = rng.choice([1, 1, 1, 1, 1, 1, 2, 3, 4, 7, 16])
        self.step = rng.choices(
            [str(self.stride), "step", "1 + (trace >> 63)"], [85, 13, 2])[0]
        self.test = rng.choice(["<", "<", "<", "<", "<=", "!=", "room"])
        # A constant that stands for `n`.
        self.fixed_span = (self.stride * rng.choice([3, 8, 16, 17, 30])
                           if self.from_zero and chance(rng, 0.15) else None)
        self.low = "0" if self.from_zero else "lo"
        self.value = "(p - b)" if self.form == "pointer" else "i"
        self.count = "n" if self.from_zero else "(n - lo)"
        self.index = self.value if self.from_zero else "(i - lo)"
        self.remaining = "end - p" if self.form == "pointer" else "n - i"

    def _related_type(self, probability: float) -> Scalar:
        if chance(self.rng, probability):
            return self.rng.choice(WIDE_COUNTERS)
        return self.type

    @property
    def parameters(self) -> dict[str, str]:
        return {"lo": f"{self.type}", "n": f"{self.bound_type}",
                "step": f"{self.type}", "m": f"{self.point_type}",
                "k": f"{self.point_type}"}

    def _continues(self) -> str:
        """The test that keeps the loop going."""
        if self.test == "room":
            if not self.up:
                return f"EXACT (i - {self.low}) >= {self.step}"
            return self.rng.choice([f"EXACT (i + {self.step}) <= n",
                                    f"EXACT (n - i) >= {self.step}"])
        if self.up:
            return f"i {self.test} n"
        return f"{self.low} {self.test} i"

    def loop(self, body: list[str]) -> list[str]:
        """The loop around BODY, which leaves its counter in `i`."""
        body = ["TICK ();", *body]
        start = f"i = {self.low if self.up else 'n'}"
        advance = f"i {'+=' if self.up else '-='} {self.step}"
        test = self._continues()
        if self.form == "pointer":
            return self._pointer_loop(body)
        if self.form == "chunks":
            return self._chunk_loop(body)
        if self.form == "for":
            return block(f"for ({start}; {test}; {advance})", body)
        if self.form == "while" and not self.up and self.step == "1":
            return [start + ";", *block(f"while (i-- > {self.low})", body)]
        if self.form == "while":
            return [start + ";",
                    *block(f"while ({test})", [*body, advance + ";"])]
        if self.form == "do":
            return [start + ";",
                    *block("do", body, f"while ({advance}, {test});")]
        if self.form == "goto":
            return [start + ";", "goto test;",
                    *block("again:", [*body, advance + ";"]),
                    f"test: if ({test}) goto again;"]
        return block(f"for ({start};; {advance})",
                     [*body, f"if (!({test})) break;"])

    def _pointer_loop(self, body: list[str]) -> list[str]:
        test = "<" if self.test == "room" else self.test
        return [f"const {self.element} *p = b, *end = b + n;",
                *block(f"for (; p {test} end; p += {self.step})", body),
                "i = p - b;"]

    def _chunk_loop(self, body: list[str]) -> list[str]:
        """A loop whose last step is as long as what is left."""
        size = self.rng.choice([2, 4, 16])
        hint = self.rng.choice(["POST", "POST", ""])
        short = self.rng.choice(["<", "<="])
        more = self.rng.choice([">", "!="])
        return [f"{self.type} left = {self.count}, chunk;",
                *block(f"for (i = {self.low}; left {more} 0;"
                       " left -= chunk, i += chunk)",
                       [f"chunk = {hint} (left {short} {size})"
                        f" ? left : {size};",
                        "sum += chunk;", *body])]

    def _sample_low(self, rng: Random, span: int) -> int:
        """A low end that puts the range at or across a limit of the type."""
        if self.from_zero:
            return 0
        kind = self.type
        return rng.choice([
            0, rng.randint(0, 9),
            kind.lowest + rng.randint(0, 2),
            kind.highest - span - rng.randint(0, 2),
            kind.highest - span - rng.randint(-2, 17),
            (0 if kind.signed else kind.highest // 2) - span // 2,
            rng.choice([1 << 7, 1 << 8, 1 << 31, 1 << 32]) - span // 2,
        ])

    def _sample_point(self, rng: Random, low: int, span: int) -> int:
        kind = rng.random()
        if kind < 0.45:
            return low + rng.randint(0, max(span, 0))
        if kind < 0.85:
            return low + rng.choice([0, span]) + rng.randint(-2, 2)
        return rng.choice([self.point_type.lowest, self.point_type.lowest + 1,
                           self.point_type.highest, -1, 0,
                           self.point_type.highest - 1, low + (1 << 32)])

    def sample(self, rng: Random, number: int) -> Arguments:
        """Arguments for `parameters`, and the range's length as `span`."""
        step = self.stride
        if self.step == "step":
            step = rng.choice([1, 1, 2, 3, 5, 8, 16, 0, -1])
        trips = number % 24 if number < 96 else rng.randint(0, 140)
        span = min(trips * max(step, 1), 600 // self.stride * self.stride)
        if self.test != "!=":
            span -= rng.randrange(max(step, 2))
        span = self.fixed_span or span
        low = self._sample_low(rng, span)
        return {"lo": low, "n": low + span, "step": step, "span": max(span, 0),
                "m": self._sample_point(rng, low, span),
                "k": self._sample_point(rng, low, span)}
