"""What a record's bounds, guards and tests must ensure.

SPDX-License-Identifier: GPL-3.0-or-later
"""

from dataclasses import dataclass
from operator import itemgetter
from typing import Iterator

import terms as t
from corpus import Record
from iterations import MOST_ITERATIONS, Advance, Iteration, Loop, Replacer, State, Statement
from program import Evaluator, Expression, layout
from terms import FALSE, TRUE, Term


@dataclass(frozen=True)
class Obligation:
    kind: str
    subject: str
    premises: tuple[Term, ...]
    claim: Term


def _apart(a: Term, a_size: int, b: Term, b_size: int, bits: int) -> Term:
    """That no byte is in both, in an address space of BITS that wraps."""
    return t.within(t.wrap(t.minus(b, a), bits, False), a_size, (1 << bits) - b_size)


class Split:
    """Any iteration of a main loop, given that all before it were right."""

    def __init__(self, record: Record) -> None:
        self.record, self.loop = record, Loop(record)
        self.facts: dict[int, Expression] = dict(record["facts"])
        self.counters = {each["at"]: each for each in record["counters"] if self._defines(each)}
        self.number = t.variable("iteration", 0, MOST_ITERATIONS)
        self.nested = {each["label"] for block in self.loop.blocks if block["nested"]
                       for each in block["statements"]}

    def _defines(self, counter: Statement) -> bool:
        return bool(self.loop.statements[counter["at"]].get("name") == counter["name"])

    def _counted(self, counter: Statement, number: Term, kind: str) -> Term:
        first, step = (self.loop.entry.value(counter[key]) for key in ("first", "step"))
        return t.wrap(t.plus(first, t.times(number, step)), *layout(kind))

    def _changes(self, number: Term) -> Replacer:
        def replace(statement: Statement, evaluator: Evaluator) -> Term | None:
            label = statement["label"]
            if label in self.facts:
                return evaluator.value(self.facts[label])
            if label in self.counters:
                return self._counted(self.counters[label], number, statement["name"][1])
            return None
        return replace

    def _after_pre_loop(self) -> tuple[State, Term]:
        start, state = self.loop.entry.value(self.record["start"]), self.loop.initial
        if start is FALSE:
            return state, TRUE
        last, holds = self.loop.iteration(state, t.plus(start, -1))
        advances = self.loop.advances(state)
        later, held = self.loop.after(state, advances, start)
        none = t.equal(start, FALSE)
        for key, value in last.after.items():
            if key not in advances:
                later[key] = t.choice(none, state[key], value)
        return later, t.all_of(held, t.any_of(none, t.all_of(holds, last.stays)))

    def _admits(self, number: Term) -> Term:
        """That the count lets the main loop make iteration NUMBER."""
        if not self.record["limit"]:
            return TRUE
        step, limit = (self.loop.entry.value(self.record[key]) for key in ("step", "limit"))
        test = t.at_most if self.record["by_distance"] else t.below
        return test(t.times(number, step), limit)

    def _kind(self, statement: Statement) -> str:
        code = (statement.get("value") or ["phi"])[0]
        if statement["label"] in self.nested:
            return "window"
        if "partial_mask" in str(statement) or (code == "phi" and statement["name"][1] == "x"):
            return "lane mask"
        if code in ("trunc_mod_expr", "bit_and_expr"):
            return "remainder" if code == "trunc_mod_expr" else "mask"
        if code in ("eq_expr", "ne_expr") and statement["value"][3][0] == "name":
            return "modular distance"
        return "fact" if statement["label"] in self.facts else "counter"

    def _replacements(self, now: Iteration) -> Iterator[tuple[str, str, Term, Term]]:
        """The kind, the statement, when it is used, and the claim."""
        # The count's exit comes before the first closing test that is settled.
        closing = [label for label in self.record["closing"] if label in self.facts]
        goes_on = TRUE
        for label, visit in now.visits.items():
            if label in closing:
                goes_on = self._admits(t.plus(self.number, 1))
            if label in self.facts or label in self.counters:
                yield (self._kind(self.loop.statements[label]), str(label),
                       t.all_of(goes_on, visit.reached), t.equal(visit.value, visit.used))
        for counter in self.record["counters"]:
            if not self._defines(counter) and counter["at"] in now.visits:
                kind, name = counter["first"][1], counter["name"]
                value = now.names.get(name[2]) or self.loop.entry.look_up(name)
                yield ("counter", f"{counter['at']}, index _{name[2]}",
                       now.visits[counter["at"]].reached,
                       t.equal(t.wrap(value, *layout(kind)),
                               self._counted(counter, self.number, kind)))

    def _cells(self, now: Iteration) -> Iterator[tuple[str, str, Term, Term]]:
        for n, (memory, cell) in enumerate(self.record["cells"]):
            place, own = self.loop.entry.value(memory[2]), cell["loads"] + cell["stores"]
            size = self.loop.statements[own[0]]["size"]
            for label in own + cell["rivals"]:
                visit = now.visits.get(label)
                if visit and visit.address:
                    yield "cell", f"{label} and cell {n}", visit.reached, (
                        t.equal(visit.address, place) if label in own
                        else _apart(place, size, visit.address,
                                    self.loop.statements[label]["size"], layout(memory[2][1])[0]))

    def _counts(self, guards: Term) -> Iterator[tuple[str, Term, Term]]:
        """That the bounds divide by no zero, and that the count does not wrap."""
        record, evaluator = self.record, self.loop.entry.emitted()
        evaluator.value(record["start"])
        if record["limit"]:
            step, limit = evaluator.value(record["step"]), evaluator.value(record["limit"])
            most = t.constant(t.limits(*layout(record["limit"][1]))[1])
            yield "the count", guards, (t.at_most(t.plus(limit, step), most)
                                        if record["by_distance"] else t.below(FALSE, limit))
        yield "the divisors", guards, t.all_of(*evaluator.defined)

    def obligations(self) -> Iterator[Obligation]:
        record, entry = self.record, self.loop.entry
        guards = t.all_of(*map(entry.value, record["clearances"] + record["guards"]))
        start, begins = self._after_pre_loop()
        imposed = {label: Advance(t.wrap(entry.value(each["step"]),
                                         layout(each["step"][1])[0], True), 0, True)
                   for label, each in self.counters.items() if label in start}
        now, holds = self.loop.iteration(start, self.number, self._changes, imposed,
                                         not self.nested.isdisjoint(self.facts))
        for subject, given, claim in [*self._counts(guards)]:
            yield Obligation("count", subject, (*entry.premises, given, begins), claim)
        inside = (guards, begins, holds, self._admits(self.number))
        for kind, label, used, claim in [*self._replacements(now), *self._cells(now)]:
            yield Obligation(kind, f"statement {label}", (*entry.premises, *inside, used), claim)
        if record["sure_to_follow"]:
            yield from self._plain_stays()

    def _plain_stays(self) -> Iterator[Obligation]:
        """That the user's loop may skip its closing test as often as it does."""
        sure = self.loop.entry.value(self.record["sure_to_follow"])
        now, holds = self.loop.iteration(self.loop.initial, self.number)
        test = now.visits[self.record["closing"][-1]]
        yield Obligation("way back", "the closing test", (
            *self.loop.entry.premises, holds, test.reached, t.below(self.number, sure)), now.stays)


class Overlap:
    """Two iterations of a loop whose accesses have passed a test."""

    def __init__(self, record: Record) -> None:
        self.record, self.loop = record, Loop(record)
        self.bits = layout(record["count"][1])[0]
        self.given = TRUE
        self.value = self.loop.entry.value
        if record["nest"]:
            row = t.variable("row", 0, MOST_ITERATIONS)
            outer, holds = self.loop.iteration(self.loop.initial, row)
            self.given = t.all_of(holds, outer.entered[record["header"]],
                                  t.at_most(row, self.value(record["last_row"])))
            self.value = Evaluator(
                self.loop.entry.world,
                lambda name: outer.names.get(name[2]) or self.loop.entry.look_up(name),
                False).value
        self.count = self.value(record["count"])

    def _step(self, access: Statement) -> Term:
        return t.wrap(self.value(access["step"]), self.bits, True)

    def _address(self, access: Statement, number: Term) -> Term:
        first = t.plus(self.value(access["base"]), access["offset"])
        return t.wrap(t.plus(first, t.times(number, self._step(access))), self.bits, False)

    def _size(self, access: Statement) -> int:
        return int(self.loop.statements[access["at"]]["size"])

    def _valid(self, access: Statement) -> Term:
        """That ACCESS is aligned as GCC says, and within half the address space."""
        low_bits = access["alignment"].bit_length() - 1
        aligned = [t.equal(t.wrap(each, low_bits, False), FALSE)
                   for each in (self._address(access, FALSE), self._step(access)) if low_bits]
        way = t.times(t.plus(self.count, -1), self._step(access))
        room = (1 << self.bits - 1) - 1 - self._size(access)
        return t.all_of(*aligned, TRUE if access["conditional"] else t.within(way, -room, room))

    def _stream(self, access: Statement) -> Obligation:
        """That `_address` is what the loop's statements compute."""
        number = t.variable("iteration", 0, MOST_ITERATIONS)
        now, holds = self.loop.iteration(self.loop.initial, number)
        visit = now.visits[access["at"]]
        claim = t.equal(visit.address or FALSE, self._address(access, number))
        return Obligation("stream", f"statement {access['at']}", (
            *self.loop.entry.premises, holds, visit.reached, t.below(number, self.count)), claim)

    def _pair(self, first: Statement, second: Statement) -> Obligation:
        """Vector code makes FIRST for all its lanes, and then SECOND."""
        record = self.record
        fixed = FALSE in (self._step(first), self._step(second))
        widest = record["width"] - 1 if record["width"] and not fixed else MOST_ITERATIONS
        j = t.variable("iteration", 0, MOST_ITERATIONS)
        i = t.plus(j, t.variable("lanes", -widest, widest))
        passes = self.loop.entry.value(record["condition"])
        swapped = t.below(j, i)
        if record["reordered"]:
            swapped = t.negation(t.equal(i, j)) if first == second else TRUE
        if record["test"] == "last vector":
            last = t.plus(self.count, -record["width"])
            swapped = t.all_of(t.at_most(last, i), t.at_most(last, j))
        claim = _apart(self._address(first, i), self._size(first),
                       self._address(second, j), self._size(second), self.bits)
        return Obligation(record["test"], f"statements {first['at']} and {second['at']}", (
            passes, self.given, self._valid(first), self._valid(second), swapped,
            t.at_most(FALSE, i), t.below(i, self.count), t.below(j, self.count),
            *self.loop.entry.premises), claim)

    def obligations(self) -> Iterator[Obligation]:
        for pair in self.record["conflicts"]:
            yield self._pair(*sorted(pair, key=itemgetter("order")))
        if not self.record["nest"]:
            accesses = {each["at"]: each for pair in self.record["conflicts"] for each in pair}
            yield from map(self._stream, accesses.values())


def _search_limits(record: Record) -> Iterator[Obligation]:
    """That below its limit only the elements can end a search."""
    loop, number = Loop(record), t.variable("iteration", max(record["lag"], 1), MOST_ITERATIONS)
    now, holds = loop.iteration(loop.initial, number)
    inside = t.below(number, loop.entry.value(record["limit"]))
    for label, side in record["exits"]:
        visit = now.visits[label]
        if not loop.varies(visit.value):
            yield Obligation("search limit", f"statement {label}",
                             (*loop.entry.premises, holds, inside, visit.reached),
                             t.equal(visit.value, t.constant(side)))


def obligations_of(record: Record) -> list[Obligation]:
    if record["record"] == "search":
        return [*_search_limits(record)]
    if record["record"] == "split":
        return [*Split(record).obligations()]
    return [*Overlap(record).obligations()]
