"""Deciding an obligation.

SPDX-License-Identifier: GPL-3.0-or-later
"""

from enum import Enum
from typing import Iterable

import terms as t
from corpus import Record
from obligations import Obligation, obligations_of
from solver import Method, satisfiable, script
from terms import FALSE, Term


class Verdict(Enum):
    INTEGERS = "integers"
    BITS = "bit-vectors"
    NARROW = "narrow"
    # The claim holds, but no input was found that meets the premises.
    VACUOUS = "vacuous"
    UNDECIDED = "undecided"
    # It is about a value that the model leaves open.
    UNMODELLED = "unmodelled"
    REFUTED = "refuted"


PROVED = (Verdict.INTEGERS, Verdict.BITS, Verdict.NARROW)
PATIENCE = 2


def premises_of(obligation: Obligation) -> list[Term]:
    """Those that share variables with the claim, however indirectly."""
    whole = t.all_of(*obligation.premises)
    parts = whole.operands if whole.kind == "all" else (whole,)
    wanted, size = set(t.variables_of(obligation.claim)), -1
    while size != len(wanted):
        size = len(wanted)
        for each in parts:
            if not wanted.isdisjoint(t.variables_of(each)):
                wanted |= t.variables_of(each)
    return [each for each in parts if t.variables_of(each) <= wanted] if wanted else [*parts]


def refutation_of(obligation: Obligation) -> list[Term]:
    return [t.negation(obligation.claim), *premises_of(obligation)]


def text_of(obligation: Obligation) -> str:
    """The same for obligations that differ only in names."""
    return script(refutation_of(obligation), Method.INTEGERS)


def mentions(obligation: Obligation, *names: str) -> bool:
    return any(each.name in names for each in t.variables_of(obligation.claim))


def modelled(obligation: Obligation) -> bool:
    return not mentions(obligation, "inner", "unknown")


def _search(conditions: list[Term], methods: list[Method]) -> tuple[bool | None, Method]:
    for method in methods:
        if (found := satisfiable(conditions, method)) is not None:
            return found, method
    return None, methods[-1]


def _decide(obligation: Obligation, methods: list[Method]) -> Verdict:
    if not modelled(obligation):
        return Verdict.UNMODELLED
    if t.all_of(*obligation.premises) is FALSE:
        return Verdict.VACUOUS
    found, method = _search(refutation_of(obligation), methods)
    if found is not False:
        return Verdict.REFUTED if found else Verdict.UNDECIDED
    witnesses = [Method.NARROW] if method is Method.NARROW else [Method.INTEGERS, Method.NARROW]
    if not _search(premises_of(obligation), witnesses)[0]:
        return Verdict.VACUOUS
    return Verdict(method.value)


def decide(record: Record, obligation: Obligation, methods: list[Method]) -> Verdict:
    """Try METHODS in turn.  A counterexample counts only if it also fits what
    is known of the first iteration, and of those in which counters wrap or meet."""
    verdict = _decide(obligation, methods)
    if verdict is not Verdict.REFUTED:
        return verdict
    thorough = next(each for each in obligations_of({**record, "thorough": True})
                    if (each.kind, each.subject) == (obligation.kind, obligation.subject))
    return _decide(thorough, methods)


def decide_all(record: Record, obligations: Iterable[Obligation],
               methods: list[Method]) -> list[Verdict]:
    """A record's obligations are alike, so after PATIENCE that are undecided
    the rest count as such."""
    verdicts: list[Verdict] = []
    for each in obligations:
        hopeless = verdicts.count(Verdict.UNDECIDED) >= PATIENCE
        verdicts.append(Verdict.UNDECIDED if hopeless else decide(record, each, methods))
    return verdicts
