"""Running one iteration of a transcribed loop on terms, and finding from the
statements alone what any number of them do to the values that are carried.

SPDX-License-Identifier: GPL-3.0-or-later
"""

from copy import copy
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Callable, Iterator

import terms as t
from program import Entry, Evaluator, Expression, fresh, layout
from terms import FALSE, TRUE, Term

# Room is left for a pre-loop, after which a counter would otherwise come round.
MOST_ITERATIONS = (1 << 64) - (1 << 32)

Block = dict[str, Any]
Statement = dict[str, Any]
# By the label of a header PHI, or by -1 - N for cell N.
State = dict[int, Term]
# What takes the place of a statement's value, if anything does.
Replacer = Callable[[Statement, Evaluator], Term | None]


@dataclass(frozen=True)
class Visit:
    """A statement in one iteration."""

    # That it is reached, with no undefined behaviour so far.
    reached: Term
    # What it computes as written, and what is used in place of that.
    value: Term
    used: Term
    address: Term | None


@dataclass
class Iteration:
    visits: dict[int, Visit] = field(default_factory=dict)
    names: dict[int, Term] = field(default_factory=dict)
    entered: dict[int, Term] = field(default_factory=dict)
    # That it reaches the back edge, and the state that it has there.
    stays: Term = FALSE
    after: State = field(default_factory=dict)


@dataclass(frozen=True)
class Advance:
    """Each iteration adds STEP, and from 0 to SPREAD more."""

    step: Term
    spread: int
    wraps: bool


def _merged(ways: list[tuple[Term, Term]]) -> Term:
    """The value of whichever way is taken, given that one is."""
    parts = [each.operands if each.kind == "all" else (each,) for each, _ in ways]
    shared = set(parts[0]).intersection(*parts)
    result = ways[-1][1]
    for own, (_, value) in zip(parts[:-1], ways):
        result = t.choice(t.all_of(*(each for each in own if each not in shared)), value, result)
    return result


def _either(ways: list[Term]) -> Term:
    parts = [each.operands if each.kind == "all" else (each,) for each in ways]
    shared = [each for each in parts[0] if all(each in own for own in parts)]
    rests = [t.all_of(*(each for each in own if each not in shared)) for own in parts]
    complete = len(rests) == 2 and rests[0] is t.negation(rests[1])
    return t.all_of(*shared, TRUE if complete else t.any_of(*rests))


def _gain(term: Term, old: Term, bits: int | None) -> Term:
    """TERM - OLD, modulo 2 ** BITS if given, taken into the choices of TERM."""
    term = t.congruent(term, bits) if bits else term
    for factor, atom in t.parts_of(term):
        if factor == 1 and atom.kind == "choice" and old in atom.variables:
            rest = t.minus(term, atom)
            return t.choice(atom.operands[0], *(_gain(t.plus(rest, side), old, bits)
                                                for side in atom.operands[1:]))
    return t.minus(term, old)


class Loop:
    def __init__(self, record: dict[str, Any]) -> None:
        # Whether to say more of the earlier iterations, at a cost in time.
        self.thorough = record.get("thorough", False)
        self.entry = Entry(record["loop"])
        self.blocks = record["loop"]["blocks"]
        self.latch = record["loop"]["latch"]
        self.statements = {each["label"]: each for block in self.blocks
                           for each in block["statements"]}
        self.cell_of = {label: -1 - n for n, (_, cell) in enumerate(record.get("cells", []))
                        for label in cell["loads"] + cell["stores"]}
        self.types: dict[int, str] = {}
        self.initial: State = {}
        for n, (memory, _) in enumerate(record.get("cells", [])):
            self.types[-1 - n], self.initial[-1 - n] = memory[1], self.entry.value(memory)
        for phi in self.blocks[0]["statements"]:
            if "ways" in phi:
                first = next(value for source, value in phi["ways"] if source != self.latch)
                self.types[phi["label"]] = phi["name"][1]
                self.initial[phi["label"]] = self.entry.value(
                    phi["name"] if record.get("resumable") else first)
        # The variables that differ from one iteration to the next.
        self.varying: set[Term] = set()
        self.outside: Callable[[Expression], Term] = self.entry.look_up

    def anything(self, name: str, kind: str) -> Term:
        value = fresh(name, kind)
        self.varying.add(value)
        return value

    def varies(self, term: Term) -> bool:
        return not self.varying.isdisjoint(t.variables_of(term))

    def _within(self, header: Block, outside: Callable[[Expression], Term]) -> "Loop":
        """The inner loop of HEADER, which finds the names around it by OUTSIDE."""
        later = self.blocks[self.blocks.index(header):]

        def sources(target: int) -> list[int]:
            return [each["index"] for each in later if target in dict(each["edges"])]

        inner = copy(self)
        inner.latch = sources(header["index"])[0]
        members = [header["index"], inner.latch]
        for index in islice(members, 1, None):
            members += [each for each in sources(index) if each not in members]
        inner.blocks = [each for each in later if each["index"] in members]
        inner.outside, inner.cell_of, inner.varying = outside, {}, set()
        phis = [each for each in header["statements"] if "ways" in each]
        inner.types = {phi["label"]: phi["name"][1] for phi in phis}
        inner.initial = {phi["label"]: Evaluator(self.entry.world, outside, False).value(
            next(value for source, value in phi["ways"] if source != inner.latch)) for phi in phis}
        return inner

    def any_iteration(self, replace: Replacer | None) -> tuple[State, Term]:
        """The counters at the start of some iteration, and what holds of them."""
        number = t.variable("inner iteration", 0, MOST_ITERATIONS)
        advances = self.advances(self.initial, replace)
        state, holds = self.after(self.initial, advances, number)
        for turn in [t.plus(number, -1), *self._meetings(self.initial, advances, replace)]:
            then, held = self.after(self.initial, advances, turn)
            earlier = t.all_of(t.at_most(FALSE, turn), t.below(turn, number))
            went_on = t.all_of(held, self.run(then, replace).stays)
            holds = t.all_of(holds, t.implies(earlier, went_on))
        return {key: state[key] for key in advances}, holds

    def _meetings(self, start: State, advances: dict[int, Advance],
                  replace: Replacer | None) -> Iterator[Term]:
        """The iterations in which the two sides of an `==` or `!=` may first meet."""
        runs = [self.run(self.after(start, advances, number)[0], replace)
                for number in (FALSE, TRUE)]
        for block in self.blocks:
            test = block["statements"][-1].get("value") if block["statements"] else None
            if test and test[0] in ("eq_expr", "ne_expr") and block["index"] in runs[0].entered:
                bits = layout(test[2][1])[0]
                gap, later = (t.minus(*map(self._reader(each.names).value, test[2:]))
                              for each in runs)
                step = t.wrap(t.minus(later, gap), bits, True)
                if step.low == step.high != 0:
                    way = t.wrap(gap if step.low < 0 else t.minus(FALSE, gap), bits, False)
                    yield t.quotient(way, t.magnitude(step))

    def _reader(self, names: dict[int, Term]) -> Evaluator:
        return Evaluator(self.entry.world,
                         lambda name: names.get(name[2]) or self.outside(name), False)

    def run(self, state: State, replace: Replacer | None = None, deep: bool = False) -> Iteration:
        """One iteration.  The PHIs of a loop within it may have any values, but
        if DEEP its counters have those of one of its iterations."""
        result, world = Iteration(), self.entry.world

        def look_up(name: Expression) -> Term:
            return result.names.get(name[2]) or self.outside(name)

        def operand(name: Expression) -> Term:
            evaluator.defined.append(self.entry.defined(name))
            return look_up(name)

        def other(name: str, kind: str, *arguments: object) -> Term:
            value = world.unknown(name, kind, *arguments)
            if any(isinstance(each, Term) and self.varies(each) for each in arguments):
                self.varying.add(value)
            return value

        defined = TRUE
        arrivals: dict[int, dict[int, tuple[Term, State]]] = {
            self.blocks[0]["index"]: {-1: (TRUE, state)}}
        for position, block in enumerate(self.blocks):
            ways = arrivals.get(block["index"])
            if not ways:
                continue
            here = _either([taken for taken, _ in ways.values()])
            result.entered[block["index"]] = t.all_of(here, defined)
            repeats = any(target == block["index"] for later in self.blocks[position:]
                          for target, _ in later["edges"]) and position > 0
            now = {key: self.anything("inner", self.types[key]) if repeats and self._stored(key)
                   else _merged([(taken, held[key]) for taken, held in ways.values()])
                   for key in state}
            counters: State = {}
            if repeats and deep:
                counters, holds = self._within(block, look_up).any_iteration(replace)
                defined = t.all_of(defined, t.implies(here, holds))
            used = FALSE
            for statement in block["statements"]:
                label = statement["label"]
                evaluator = Evaluator(world, look_up if "ways" in statement else operand, True)
                evaluator.other = other
                evaluator.load = lambda kind, address: self.anything("loaded", kind)
                if "ways" not in statement:
                    value = self._compute(statement, evaluator, now)
                elif position == 0:
                    value = state[label]
                elif repeats:
                    value = counters.get(label) or self.anything("inner", statement["name"][1])
                else:
                    value = _merged([(ways[source][0], evaluator.value(each))
                                     for source, each in statement["ways"] if source in ways])
                address = evaluator.value(statement["address"]) if "address" in statement else None
                reached = t.all_of(here, defined, *evaluator.defined)
                replaced = replace(statement, Evaluator(world, look_up, False)) if replace else None
                used = replaced or value
                if not replaced:
                    defined = t.all_of(defined, t.implies(here, t.all_of(*evaluator.defined)))
                result.visits[label] = Visit(reached, value, used, address)
                if "name" in statement:
                    result.names[statement["name"][2]] = used
            for target, taken in self._edges(block, used):
                if (taken := t.all_of(here, taken)) is not FALSE:
                    arrivals.setdefault(target, {})[block["index"]] = taken, now
            if block["index"] == self.latch:
                result.stays = t.all_of(here, defined)
                result.after = {
                    key: now[key] if key < 0 else Evaluator(world, look_up, False).value(
                        dict(self.statements[key]["ways"])[self.latch]) for key in state}
        return result

    def _stored(self, key: int) -> bool:
        return any(own == key and "name" not in self.statements[label]
                   for label, own in self.cell_of.items())

    def _compute(self, statement: Statement, evaluator: Evaluator, now: State) -> Term:
        cell, expression = self.cell_of.get(statement["label"]), statement["value"]
        if cell is not None and "name" in statement:
            return t.wrap(now[cell], *layout(expression[1])) if (
                layout(expression[1]) != layout(self.types[cell])) else now[cell]
        if expression is None:
            return FALSE
        if expression[0] == "unknown":
            return self.anything("unknown", expression[1])
        value = evaluator.value(expression)
        if cell is not None:
            now[cell] = value
        return value

    def _edges(self, block: dict[str, Any], test: Term) -> list[tuple[int, Term]]:
        edges = block["edges"]
        if len(edges) == 1:
            return [(edges[0][0], TRUE)]
        if edges and edges[0][1] is not None:
            return [(target, test if side else t.negation(test)) for target, side in edges]
        way = self.anything("way", "u16")
        return [(target, t.equal(way, t.constant(n))) for n, (target, _) in enumerate(edges)]

    def advances(self, start: State, replace: Replacer | None = None) -> dict[int, Advance]:
        """The parts of the state, which begins as START, that advance evenly."""
        steady: State = {}
        while True:
            state = {key: steady.get(key) or self.anything("carried", kind)
                     for key, kind in self.types.items()}
            found = {}
            for key, value in self.run(state, replace).after.items():
                if advance := (Advance(FALSE, 0, False) if key in steady
                               else self._advance(state[key], value, self.types[key])):
                    found[key] = advance
            still = {key: start[key] for key, each in found.items()
                     if each.step is FALSE and not each.spread}
            if len(still) <= len(steady):
                return found
            steady = still

    def _advance(self, old: Term, new: Term, kind: str) -> Advance | None:
        bits = layout(kind)[0]
        gains = [(_gain(new, old, None), False), (_gain(new, old, bits), True)]
        for gain, wraps in gains:
            if not self.varies(gain):
                return Advance(t.wrap(gain, bits, True) if wraps else gain, 0, wraps)
        for gain, wraps in gains:
            if gain.high - gain.low < (1 << min(bits, 26)) // 4:
                return Advance(t.constant(gain.low), gain.high - gain.low, wraps)
        return None

    def after(self, start: State, advances: dict[int, Advance],
              count: Term) -> tuple[State, Term]:
        """The state after COUNT iterations from START, and what holds of it."""
        state, holds = {}, []
        for key, kind in self.types.items():
            if key not in advances:
                state[key] = t.choice(t.equal(count, FALSE), start[key],
                                      self.anything("carried", kind))
                continue
            advance = advances[key]
            value = t.plus(start[key], t.times(count, advance.step))
            if advance.spread:
                extra = t.variable("cursor", 0, count.high * advance.spread)
                holds.append(t.at_most(extra, t.times(count, t.constant(advance.spread))))
                value = t.plus(value, extra)
            if advance.wraps:
                value = t.wrap(value, *layout(kind))
            holds.append(t.within(value, *t.limits(*layout(kind))))
            state[key] = value
        return state, t.all_of(*holds)

    def iteration(self, start: State, number: Term,
                  replacer: Callable[[Term], Replacer] | None = None,
                  imposed: dict[int, Advance] | None = None,
                  deep: bool = False) -> tuple[Iteration, Term]:
        """Iteration NUMBER from START, and what holds if the loop gets there.

        REPLACER gives the changes to the iteration of each number.  IMPOSED
        has the PHIs that it makes counters of, and only says where to look."""
        def changes(at: Term) -> Replacer | None:
            return replacer(at) if replacer else None

        advances = self.advances(start, changes(self.anything("number", "u64")))
        first = t.equal(number, FALSE)
        state, holds = self.after(start, advances, number)
        earlier, held = self.after(start, advances, t.plus(number, -1))
        before = self.run(earlier, changes(t.plus(number, -1)))
        for key, value in before.after.items():
            if key not in advances:
                state[key] = t.choice(first, start[key], value)
            elif advances[key].spread:
                held = t.all_of(held, t.equal(state[key], value))
        holds = t.all_of(holds, t.any_of(first, t.all_of(held, before.stays)))
        turns = [*self._turning_points(start, {**advances, **(imposed or {})}),
                 *self._meetings(start, advances, None)] if self.thorough else []
        for turn in turns:
            then, held = self.after(start, advances, turn)
            holds = t.all_of(holds, t.implies(
                t.below(turn, number), t.all_of(held, self.run(then, changes(turn)).stays)))
        return self.run(state, changes(number), deep), holds

    def _turning_points(self, start: State, advances: dict[int, Advance]) -> list[Term]:
        """The first iteration, and the last two before each counter wraps."""
        turns = [FALSE]
        for key, advance in advances.items():
            if advance.wraps and not advance.spread and advance.step is not FALSE:
                low, high = map(t.constant, t.limits(*layout(self.types[key])))
                room = t.choice(t.at_most(FALSE, advance.step),
                                t.minus(high, start[key]), t.minus(start[key], low))
                last = t.quotient(room, t.magnitude(advance.step))
                turns += [t.greater_of(FALSE, t.plus(last, back)) for back in (0, -1)]
        return turns
