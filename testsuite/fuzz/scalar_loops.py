"""Scalar loops with hints, edge conditions, checks and early exits.

SPDX-License-Identifier: GPL-3.0-or-later
"""

from random import Random
from typing import Callable

from counters import Counter
from kernel_model import (COUNTERS, NULL, STREAM_BYTES, U8, U16, U32, U64,
                          WIDE_COUNTERS, Arguments, Kernel, block, chance,
                          in_rows, place)

MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}


class ScalarLoop:
    """Builds one kernel out of statements that share a counter."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.element = rng.choice([U32, U32, U32, U8, U16, U64])
        self.counter = Counter(rng, self.element)
        self.length_type = rng.choice(WIDE_COUNTERS + [U64, U16])
        self.nested = chance(rng, 0.16)
        # A search ends with the first row that passes its checks.
        self.searching = self.nested and chance(rng, 0.4)
        self.restrict = chance(rng, 0.4)
        # A traced loop records the order of events, and so stays scalar.
        self.traced = chance(rng, 0.6)
        self.checks_length = False

    # Conditions.

    def _small(self) -> int:
        return self.rng.choice([1, 1, 1, 2, 2, 3, 4, 8, 16])

    def _point(self) -> str:
        point = self.rng.choice(["m", "m", "k"])
        if self.nested and chance(self.rng, 0.4):
            return f"{point} + row"
        return point

    def _compare(self, left: str, operator: str, right: str) -> str:
        if chance(self.rng, 0.25):
            left, operator, right = right, MIRRORED[operator], left
        return f"EXACT ({left}) {operator} EXACT ({right})"

    def _scaled(self) -> str:
        """A value that rises with the counter, unless it wraps."""
        i, c = self.counter.value, self._small()
        return self.rng.choice([
            i, i, i, i, f"{i} + {c}", f"{i} - {c}", f"{c + 1} * {i}",
            f"{i} + offset", f"({self.rng.choice(COUNTERS)}) {i}",
            f"(s64) {i} + {c}"])

    def at_high_end(self) -> str:
        """A condition that holds for the counter's highest values."""
        rng, i, c = self.rng, self.counter.value, self._small()
        below, above = rng.choice(["<", "<="]), rng.choice([">", ">="])
        return self._compare(*rng.choice([
            (self.counter.remaining, below, f"{c}"),
            (self.counter.remaining, below, f"{c}"),
            (f"{i} + {c}", above, "n"), (i, above, f"n - {c}"),
            (i, "==", "n - 1"), (f"{i} + 1", "==", "n"),
            (self._scaled(), above, self._point()),
            (self._scaled(), above, self._point()),
            (f"{self._point()} - {i}", below, f"{c}"),
            (f"40 - {i}", below, f"{c}"), (i, "==", self._point())]))

    def at_low_end(self) -> str:
        """A condition that holds for the counter's lowest values."""
        rng, counter, c = self.rng, self.counter, self._small()
        below = rng.choice(["<", "<="])
        return self._compare(*rng.choice([
            (counter.value, "==", counter.low),
            (counter.index, below, f"{c}"),
            (counter.value, below, f"{counter.low} + {c}"),
            (self._scaled(), below, self._point()),
            (self._scaled(), below, self._point())]))

    def _irregular(self) -> str:
        """A condition that is no single range of iterations."""
        i, c = self.counter.value, self._small()
        return self.rng.choice([
            f"{i} & {c}", f"{i} % 5 < 2", f"(u32) {i} - (u32) m < {c}",
            f"(u8) {i} < {8 * c}", f"{i} != m", "m & 1", "0", "1",
            f"({self._load()} & 7) == 0", "trace >> 62 == 0"])

    def _at_end(self, last: bool) -> str:
        """A condition for the last or the first iterations, or not quite."""
        at_end = (self.at_high_end if last == self.counter.up
                  else self.at_low_end)
        kind = self.rng.random()
        if kind < 0.75:
            return at_end()
        other = self.rng.choice([at_end, self.at_low_end, self.at_high_end,
                                 self._irregular])
        if kind < 0.9:
            operator = self.rng.choice(["||", "&&", "|", "&"])
            return f"({at_end()}) {operator} ({other()})"
        return self.rng.choice(["", "!"]) + f"({other()})"

    # Statements.

    def _load(self, index: str = "") -> str:
        return f"AT (b, {index or self.counter.index})"

    def _use(self, value: str) -> str:
        """A statement whose effect shows VALUE."""
        rng = self.rng
        if self.traced and chance(rng, 0.7):
            return f"RECORD ({rng.randint(1, 99)}, {value});"
        if chance(rng, 0.35):
            return f"sum += (u32) ({value}) ^ {rng.randint(1, 99)};"
        operator = rng.choice(["=", "+=", "^="])
        return (f"AT (a, {self.counter.index}) {operator}"
                f" (u32) ({value}) + {rng.randint(1, 99)};")

    def work(self) -> list[str]:
        return [self._use(self.rng.choice([self.counter.value, self._load()]))]

    def _branch(self, condition: str) -> list[str]:
        kind = self.rng.random()
        if kind < 0.25:
            return [self._use(f"({condition}) ? 7 : {self._load()}")]
        if kind < 0.3:
            return [self._use(condition)]
        if kind < 0.4:
            return [f"if (!({condition})) last = {self.counter.value};"]
        if kind < 0.43:
            return [f"if ({condition}) m += 3;"]
        lines = block(f"if ({condition})", self.work())
        return lines + block("else", self.work()) if kind < 0.85 else lines

    def hint(self) -> list[str]:
        last = chance(self.rng, 0.65)
        return self._branch(
            f"{'POST' if last else 'PRE'} ({self._at_end(last)})")

    def condition(self) -> list[str]:
        return self._branch(self._at_end(chance(self.rng, 0.5)))

    def neighbour(self) -> list[str]:
        """A load beside the current element, kept within the array."""
        j, n, c = self.counter.index, self.counter.count, self._small()
        before, after = f"EXACT ({j} - {c})", f"EXACT ({j} + {c})"
        return [self._use(self.rng.choice([
            f"{j} == 0 ? 5 : {self._load(f'{j} - 1')}",
            f"{j} == {n} - 1 ? 5 : {self._load(f'{j} + 1')}",
            f"{after} < {n} ? {self._load(after)} : 5",
            self._load(f"{before} > 0 ? {before} : 0"),
            self._load(f"({j} > {c} ? {j} : {c}) - {c}"),
            self._load(f"{after} < {n} - 1 ? {after} : {n} - 1"),
            self._load(f"{after} % {n}"),
            self._load(f"EXACT ({j} + {n} - {c}) % {n}"),
            self._load(f"EXACT ({j} + offset) % length"),
            f"EXACT ({self._scaled()}) % m",
            f"{self.counter.value} < m ? {self.counter.value} : m",
            f"{self.counter.value} > k ? {self.counter.value} : k"]))]

    def _leave(self) -> str:
        if self.searching and chance(self.rng, 0.7):
            return "goto next_row;"
        code = self.rng.randint(1, 99)
        state = f"trace + sum + (u64) {self.counter.value} * {code}"
        return self.rng.choice([
            f"check_failed ({code});", f"check_failed ({state});",
            f"check_failed ({state});", f"return {state};", "goto done;",
            "goto done;" if self.counter.form == "goto" else "break;"])

    def range_check(self) -> list[str]:
        self.checks_length = True
        j, c = self.counter.index, self._small()
        index = "EXACT (%s)" % self.rng.choice([
            j, j, j, f"{j} + {c}", f"{j} - 1", f"{j} + offset", f"2 * {j}",
            f"3 * {j} + offset", f"{self.counter.count} - 1 - {j}"])
        outside = self.rng.choice([
            f"(u64) {index} >= (u64) length", f"(u64) {index} >= (u64) length",
            f"(u32) {index} >= (u32) length", f"{index} >= length",
            f"{index} < 0 || {index} >= length", f"{index} == length",
            f"{index} > EXACT (length - 1)"])
        check = [f"if ({outside}) {self._leave()}",
                 self._use(self._load(index))]
        if chance(self.rng, 0.1):
            return block(f"if ({self._irregular()})", check)
        return check

    def invariant_check(self) -> list[str]:
        leave = self._leave
        check = self.rng.choice([
            [f"if (!q) {leave()}", self._use("AT (q, 0).value")],
            [f"if (!q) {leave()}", f"if (!AT (q, 0).next) {leave()}",
             self._use("AT (q->next, 0).value")],
            [f"if (!q) {leave()}", f"if (AT (q, 0).value < 2) {leave()}",
             self._use(self._load("q->value & 1"))],
            [f"if (divisor == 0) {leave()}", self._use("1000 / divisor")],
            [f"if ((u64) offset >= (u64) length) {leave()}",
             self._use(self._load("offset"))],
            [self._use("AT (q, 0).value")],
            [self._use("length / divisor")]])
        if chance(self.rng, 0.15):
            return block(f"if ({self._at_end(True)})", check)
        return self.work() + check if chance(self.rng, 0.7) else check

    def assumption(self) -> list[str]:
        """Work that not every call reaches, whose bounds may be invalid in
        the others.  GCC computes them early, and believes what is assumed."""
        rng, i, c = self.rng, self.counter.value, self._small()
        bound = "EXACT (%s)" % rng.choice([
            "m", "m", f"m + {c}", "m - k", "-m", f"m * {c + 1}", "m + offset",
            "m << (divisor & 7)", "length - 1", "(s32) m"])
        promise = rng.choice([
            f"{bound} >= 0", f"{bound} > {c}", f"{bound} < {100 * c}",
            f"{bound} <= n", f"{bound} != 0", f"({bound} & 3) == 0",
            f"{i} <= {bound}", "1"])
        test = self._compare(i, rng.choice(list(MIRRORED)), bound)
        work = [f"ASSUME ({promise});", *rng.choice([
            self._branch(test), self._branch(f"POST ({test})"),
            [f"if ({test}) {self._leave()}"]])]
        reached = rng.choice(["rows > 1", self._at_end(True),
                              self._at_end(False), self._irregular()])
        if chance(rng, 0.3):
            return [f"if (!({reached})) {self._leave()}", *work]
        return block(f"if ({reached})", work) + self.work()

    def early_exit(self) -> list[str]:
        condition = self.rng.choice([
            f"({self._load()} & 31) == (k & 31)",
            f"{self.counter.value} == k", f"POST ({self._at_end(True)})"])
        return [f"if ({condition}) {self._leave()}"]

    def skip(self) -> list[str]:
        if self.counter.form not in ("for", "do", "pointer", "chunks"):
            return self.work()
        return [f"if ({self._irregular()}) continue;"]

    def inner_loop(self) -> list[str]:
        return block("for (int turn = 0; turn < rows; turn++)",
                     self.rng.choice([self.hint, self.condition])())

    # The kernel.

    def _sample(self, rng: Random, number: int) -> Arguments:
        arguments = self.counter.sample(rng, number)
        span = arguments["span"]
        length = rng.choice([
            0, 1, span // 2, span - 1, span, span, span + 1, span + 20,
            3 * span + 20, -1, self.length_type.highest,
            self.length_type.lowest])
        written = span + rng.choice([0, 1, 1, 17])
        read = written
        if self.checks_length and 0 <= length <= 620 and chance(rng, 0.6):
            read = length
        size = self.element.size
        a, b = place(rng, [written * size, read * size], size,
                     0 if self.restrict else 0.2)
        # The nodes lie where no stream reaches.
        first, second = 11008, 11024
        arguments.update(
            a=a, b=b, length=length, rows=rng.randint(0, 3),
            offset=rng.choice([0, 0, 1, 2, 5, -1, -3, 2**31 - 9, 2**63 - 9]),
            divisor=rng.choice([0, 1, -1, 3, 7, 100]),
            q=first if chance(rng, 0.85) else NULL,
            next=second if chance(rng, 0.85) else NULL)
        return arguments

    def _nest(self, work: list[str]) -> list[str]:
        """The loop or the nest around WORK."""
        rng, counter = self.rng, self.counter
        start = []
        if counter.fixed_span:
            start.append(f"n = {counter.fixed_span};")
        if chance(rng, 0.08):
            work = block("", [f"ON_LEAVING ((u64) sum + {counter.value});",
                              *work])
        if chance(rng, 0.5 if self.nested else 0.1):
            first = "trace + row" if self.nested else "offset"
            start.append(f"follower = {first};")
            work = [f"follower += {rng.choice([1, 3, 'divisor'])};", *work]
        loop = [*start, *counter.loop(work)]
        if self.searching:
            loop += ["goto done;", "next_row: follower = 0;"]
        return in_rows(loop) if self.nested else block("", loop)

    def kernel(self, subject: Callable[[], list[str]]) -> Kernel:
        """A kernel with statements from SUBJECT, and perhaps some others."""
        rng = self.rng
        others = [self.hint, self.condition, self.neighbour, self.range_check,
                  self.invariant_check, self.early_exit, self.early_exit,
                  self.work, self.work, self.skip, self.inner_loop,
                  self.assumption]
        makers = [subject] * rng.choice([1, 1, 1, 2])
        makers += rng.choices(others, k=rng.choice([0, 0, 1, 1, 2]))
        rng.shuffle(makers)
        loop = self._nest([line for make in makers for line in make()])
        live_out = rng.choice(["i", "i", "0"])
        pointer = f"{self.element} *{'restrict' if self.restrict else ''}"
        body = [f"{self.counter.type} i = 0, last = 0;", "u32 sum = 0;",
                "u64 follower = 0;", *loop, f"done: RECORD (sum, {live_out});",
                "return trace + last + follower;"]
        parameters = {
            "a": pointer, "b": f"const {pointer}", **self.counter.parameters,
            "length": f"{self.length_type}", "offset": f"{self.counter.type}",
            "rows": "int", "divisor": "int", "q": "struct node *",
            "next": "struct node *"}
        uses_nodes = any("(q" in line or "!q" in line for line in body)
        setup = ["if (q) *q = (struct node) { next, n & 15 };"]
        # A scaled index can take a load far beyond its own stream.
        apart = [f"reserve_for (a, {STREAM_BYTES});"]
        return Kernel(parameters, body, self._sample,
                      setup * uses_nodes + apart * self.restrict)


def hinted_loop(rng: Random) -> Kernel:
    loop = ScalarLoop(rng)
    return loop.kernel(loop.hint)


def edge_loop(rng: Random) -> Kernel:
    loop = ScalarLoop(rng)
    return loop.kernel(rng.choice([loop.condition, loop.neighbour]))


def range_checked_loop(rng: Random) -> Kernel:
    loop = ScalarLoop(rng)
    return loop.kernel(loop.range_check)


def assuming_loop(rng: Random) -> Kernel:
    loop = ScalarLoop(rng)
    return loop.kernel(loop.assumption)


def invariant_checked_loop(rng: Random) -> Kernel:
    loop = ScalarLoop(rng)
    return loop.kernel(loop.invariant_check)
