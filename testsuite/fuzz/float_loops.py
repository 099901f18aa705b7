"""Loops over floats of every kind, whose flags are compared too.

Every value that is computed is stored or returned, since GCC drops the flags
of the others.

SPDX-License-Identifier: GPL-3.0-or-later
"""

from random import Random

import contents
from kernel_model import (F32, F64, S32, S64, U8, U32, WIDE_COUNTERS,
                          Arguments, Kernel, Scalar, block, chance,
                          counted_loop, place, range_check, sample_length,
                          sample_limit)

QUIET_COMPARISONS = ["isless", "islessequal", "isgreater", "isgreaterequal",
                     "islessgreater", "isunordered"]
CLASSES = ["isfinite", "isnan", "isinf", "isnormal"]

# Streams this short leave room at these offsets for two more.
LONGEST_STREAM = 1600
GUARDS_OFFSET, COPIES_OFFSET = 11008, 12800


class FloatLoop:
    """Builds one kernel.  It reads floats from `b` and `c` and integers from
    `guards`, and writes to `a` and `copies`."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.element = rng.choice([F32, F32, F64])
        self.out = self.element
        self.guard_type = rng.choice([S32, S32, U8, S64])
        # Only the first of this many fields of `b` and `c` is read.
        self.width = rng.choice([1, 1, 1, 1, 1, 1, 2, 3])
        self.restrict = chance(rng, 0.4)
        self.loads = [f"AT ({base}, {self.width} * i)" for base in "bc"]
        self.x, self.y = self.loads
        # The iterations that compute on what they load; empty for all.
        self.guard = ""

    # Expressions.

    def _operand(self) -> str:
        rng = self.rng
        constant = f"({self.element}) {rng.choice([0, 1, 2, -4, 0.5, 3, 0.1])}"
        return rng.choice(3 * [self.y, "k"] + 2 * [constant]
                          + [self.x, f"({self.element}) (s32) i"])

    def _arithmetic(self, operations: int) -> str:
        rng, value = self.rng, self.x
        suffix = "f" if self.element == F32 else ""
        for _ in range(operations):
            operator, other = rng.choice("++--***/"), self._operand()
            value = rng.choices([
                f"({value} {operator} {other})",
                f"({other} {operator} {value})", f"(-{value})",
                f"__builtin_fabs{suffix} ({value})",
                f"__builtin_sqrt{suffix} ({value})",
                f"({self.element}) ({value} {operator} 0.3)",
                f"({self.element}) (f32) {value}"], [16, 4, 1, 1, 1, 1, 1])[0]
        return value

    def _predicate(self) -> str:
        rng = self.rng
        x, y = self._arithmetic(chance(rng, 0.15)), self._operand()
        return rng.choices([
            f"{x} {rng.choice(['<', '<=', '>', '>='])} {y}",
            f"{x} {rng.choice(['==', '!='])} {y}",
            f"__builtin_{rng.choice(QUIET_COMPARISONS)} ({x}, {y})",
            f"!!__builtin_{rng.choice(CLASSES)} ({x})"], [5, 1, 3, 2])[0]

    # Statements, which may set `r`.

    def _integer_work(self) -> list[str]:
        rng = self.rng
        self.out = rng.choice([S32, S32, S32, U32, S64, U8])
        kind = S32 if self.out == U8 else self.out
        converted = f"TO_INTEGER ({kind}, {self.x})"
        in_range = rng.choice([
            f"{self.x} >= 0 && {self.x} < 1000",
            f"__builtin_isgreater ({self.x}, 0.0f)"
            f" && __builtin_isless ({self.x}, 1000.0f)"])
        return rng.choice([
            [f"r = {self._predicate()};"], [f"r = {self._predicate()};"],
            [f"if ({self._predicate()}) r = 7;"],
            [f"if ({self._predicate()}) r = 7;"],
            [f"r = {self._predicate()} {rng.choice(['&&', '||'])}"
             f" {self._predicate()};"],
            [f"r = {converted};"], [f"if ({in_range}) r = {converted};"]])

    def _float_work(self) -> list[str]:
        rng = self.rng
        if chance(rng, 0.12):
            self.out = rng.choice([F32, F64])
        value = self._arithmetic(rng.choice([1, 1, 1, 2, 2, 3]))
        x, y = self.x, self._operand()
        return rng.choice(6 * [[f"r = {value};"]] + [
            [f"r = {self._predicate()} ? {x} : {y};"],
            [f"r = {x} {rng.choice('<>')} {y} ? {x} : {y};"],
            [f"r = {self._predicate()} ? {value} : {self._arithmetic(1)};"],
            [f"if ({self._predicate()}) r = {value};"],
            [f"r = {x} + ({self.element}) AT (guards, i);"]])

    def _statements(self) -> list[str]:
        rng, first = self.rng, []
        if chance(rng, 0.6):
            self.x, self.y = "x", "y"
            first = [f"{self.element} x = {self.loads[0]},"
                     f" y = {self.loads[1]};"]
            if chance(rng, 0.4):
                first.append("AT (copies, i) = x;")
        work = self._integer_work() if chance(rng, 0.4) else self._float_work()
        uses = [rng.choice(5 * ["AT (a, i) = r;"]
                           + ["sum += r;", "AT (a, i) += r;"])]
        if chance(rng, 0.4):
            self.guard = rng.choice(4 * ["AT (guards, i)"] + [
                "AT (guards, i) > 1", "AT (guards, i) & 1", "i < m", "i > 0"])
            if chance(rng, 0.3):
                work, uses = work + uses, []
            work = block(f"if ({self.guard})", work)
        return [*range_check(rng, 0.55), *first, f"{self.out} r = 0;", *work,
                *uses]

    # The kernel.

    def _setup(self) -> list[str]:
        stride = self.width * self.element.size
        lines = [contents.fill(base, self.element, stride,
                               field * self.element.size, field == 0)
                 for base in "bc" for field in range(self.width)]
        lines += [contents.fill("a", self.out),
                  f"fill ({contents.column('copies', self.element)}, SMALL);",
                  f"fill_range ({contents.column('guards', self.guard_type)},"
                  " 0, 3, recipe_a);"]
        if self.guard:
            lines += block(f"for (s64 i = 0; i < n; i++) if (!({self.guard}))", [
                f"spoil ({contents.column(base, self.element, 'n', stride)},"
                f" i, recipe_{base});" for base in "bc"])
        return lines

    def _sample(self, rng: Random, number: int) -> Arguments:
        stride = self.width * self.element.size
        n = sample_length(rng, number, 32 // self.element.size,
                          min(LONGEST_STREAM // stride, 140))
        apart = self.restrict or self.out != self.element
        a, b, c = place(rng, [n * self.out.size, n * stride, n * stride],
                        max(self.out.size, self.element.size),
                        0 if apart else 0.15)
        return {"a": a, "b": b, "c": c, "n": n, "m": rng.randint(0, n),
                "guards": GUARDS_OFFSET, "copies": COPIES_OFFSET,
                "limit": sample_limit(rng, n),
                "k": contents.sample_value(rng, self.element),
                "h": contents.sample_value(rng, self.element),
                "rarity": rng.choice([8, 20, 60, 200]),
                **contents.sample_recipes(rng, contents.FOR_FLOATS)}

    def _kernel(self, work: list[str], setup: list[str]) -> Kernel:
        pointer = "*restrict" if self.restrict else "*"
        count: Scalar = self.rng.choice(WIDE_COUNTERS)
        return Kernel(
            {"a": f"{self.out} {pointer}",
             "b": f"const {self.element} {pointer}",
             "c": f"const {self.element} {pointer}",
             "guards": f"const {self.guard_type} {pointer}",
             "copies": f"{self.element} {pointer}", "n": f"{count}",
             "m": f"{count}", "limit": "u64", "k": f"{self.element}",
             "h": f"{self.element}", "rarity": "u64", **contents.RECIPES},
            [f"{self.out} sum = 0;", *counted_loop(self.rng, work),
             f"return trace + {contents.bits(self.out, 'sum')};"],
            self._sample, self._setup() + setup, raises_flags=True)

    def kernel(self) -> Kernel:
        return self._kernel(self._statements(), [])

    def clamping_kernel(self) -> Kernel:
        """A loop that clamps a float, and scales and converts what is within."""
        rng = self.rng
        self.out = rng.choice([S32, S32, U8, U8, S64])
        value = "x" + "".join(
            f" {rng.choice('**+-/')} {rng.choice(['255', '0.5', '3', '0.1', '4'])}"
            for _ in range(rng.randrange(4)))
        converted = f"TO_INTEGER ({S32 if self.out == U8 else self.out}, {value})"
        low, high = rng.choice([(0, 1), (-1, 1), (0, 255), (-300, 40)])
        below, above = rng.choices([0, 0, 255, -128, 7, 33554433], k=2)
        result = rng.choice([
            f"x < {low} ? {below} : x > {high} ? {above} : {converted}",
            f"x >= {high} ? {above} : x > {low} ? {converted} : {below}"])
        return self._kernel(
            [*range_check(rng, 0.3), f"{self.element} x = {self.x};",
             f"AT (a, i) = {result};"], [])

    def environment_kernel(self) -> Kernel:
        """A loop that reads or changes the environment now and then."""
        rng, event = self.rng, "AT (guards, i)"
        mode = f"rounding_modes[{rng.choice([event, 'i'])} & 3]"
        actions = 4 * [f"fesetround ({mode});"] + [
            f"SET_ROUNDING ({mode});", "feclearexcept (all_flags);",
            "RECORD (1, fetestexcept (all_flags));"]
        conditions = 3 * [f"{event} < 4"] + ["i == m", "i >= m", "i % 8 == 3"]
        invariant = f"k {rng.choice('+-*//')} {rng.choice(['h', 'h', '3'])}"
        value = rng.choice(3 * [invariant] + [f"{self.x} + ({invariant})",
                                              self._arithmetic(1)])
        exits = [f"if ({event} == 7) {rng.choice(['break;', 'return 1;'])}",
                 "if (i >= limit) check_failed (i);", "if (m == 0) return 2;"]
        work = [*rng.sample(exits, rng.choice([0, 1, 1, 2])),
                *(f"if ({rng.choice(conditions)}) {action}"
                  for action in rng.sample(actions, rng.choice([1, 1, 2]))),
                f"AT (a, i) = {value};"]
        if chance(rng, 0.3):
            rng.shuffle(work)
        return self._kernel(work, [
            f"fill_range ({contents.column('guards', self.guard_type)},"
            " 0, rarity, recipe_a);"])


def float_loop(rng: Random) -> Kernel:
    return FloatLoop(rng).kernel()


def clamping_loop(rng: Random) -> Kernel:
    return FloatLoop(rng).clamping_kernel()


def environment_loop(rng: Random) -> Kernel:
    return FloatLoop(rng).environment_kernel()
