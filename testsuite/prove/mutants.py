"""Records with an off-by-one planted in one formula.

SPDX-License-Identifier: GPL-3.0-or-later
"""

from typing import Iterator

from corpus import Record
from program import Expression

# A comparison that passes in one case more, and what to add to its left side.
LAXER = {"ge_expr": 1, "gt_expr": 1, "le_expr": -1, "lt_expr": -1, "eq_expr": 1, "ne_expr": 1}


def _moved(expression: Expression, by: int) -> Expression:
    return ["plus_expr", expression[1], expression, ["constant", expression[1], by]]


def _laxer(condition: Expression) -> Iterator[Expression]:
    """CONDITION with each of its comparisons moved in turn.  The sum is made in
    a wider type, so that it is the boundary that is caught and not a wrap."""
    code, kind, *operands = condition
    if code in LAXER:
        left = ["nop_expr", "s130", operands[0]]
        yield [code, kind, _moved(left, LAXER[code]), operands[1]]
    elif code.startswith(("truth_and", "truth_or")):
        for n, operand in enumerate(operands):
            for each in _laxer(operand):
                yield [code, kind, *operands[:n], each, *operands[n + 1:]]


def mutants_of(record: Record) -> Iterator[tuple[str, Record]]:
    """Each with the name of the formula that is changed."""
    if record["record"] == "overlap":
        for each in _laxer(record["condition"]):
            yield record["test"], {**record, "condition": each}
        if record["test"] == "known distance" and record["width"] and any(
                a["offset"] != b["offset"] for a, b in record["conflicts"]):
            yield record["test"], {**record, "width": record["width"] + 1}
        return
    if record["record"] == "search":
        yield "search limit", {**record, "limit": _moved(record["limit"], 1)}
        return
    if record["start"][0] != "constant" or record["start"][2]:
        start = ["max_expr", record["start"][1], record["start"], ["constant", "u64", 1]]
        yield "start", {**record, "start": _moved(start, -1)}
    if record["limit"]:
        yield ("end by distance" if record["by_distance"] else "end",
               {**record, "limit": _moved(record["limit"], 1)})
    for n, guard in enumerate(guards := record["guards"]):
        for each in _laxer(guard):
            yield "guard", {**record, "guards": [*guards[:n], each, *guards[n + 1:]]}
    for n, counter in enumerate(counters := record["counters"]):
        changed = {**counter, "first": _moved(counter["first"], 1)}
        yield "counter", {**record, "counters": [*counters[:n], changed, *counters[n + 1:]]}
    if record["sure_to_follow"]:
        yield "way back", {**record, "sure_to_follow": _moved(record["sure_to_follow"], 1)}
