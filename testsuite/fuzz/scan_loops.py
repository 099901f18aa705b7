"""Searches that leave on what they read or keep the best element, and copies
at short distances.

SPDX-License-Identifier: GPL-3.0-or-later
"""

from random import Random

import contents
from kernel_model import (ARENA_BYTES, COUNTERS, F32, F64, LOOSE, S8, S16, S32,
                          S64, U8, UNSIGNED, WIDE_COUNTERS, Arguments, Kernel,
                          Scalar, block, chance, range_check, sample_length,
                          sample_limit)

ELEMENTS = 3 * [U8, S8] + UNSIGNED + [S16, S32, S64] + LOOSE
ORDERS = ["==", "!=", "<", "<=", ">", ">="]
PAGE = 4096


def _comparison(rng: Random, element: Scalar, others: list[str]) -> str:
    """A test of `x` that small constants, `key` and OTHERS may decide."""
    constant = rng.choice([0, 1, 9, 32, 65, 127, 128, 255, -1, -128, 300])
    other = rng.choice([str(constant), "key", *others, *others])
    cast = rng.choice(6 * [""] + ["(u8) ", "(s8) ", "(u32) ", "(s64) "])
    wrapping = f"u{element.bits}"
    return rng.choice(4 * [f"{cast}x {rng.choice(ORDERS)} {other}"] + [
        f"(x & {other}) {rng.choice(ORDERS[:2])} 0",
        f"({wrapping}) ((u64) x - {other}) < {rng.randint(1, 40)}",
        f"(x | 32) == {other}", f"(x ^ {other}) > 3",
        f"(x < {other} ? x : {other}) > 8",
        f"(x == {constant} || x == 10 || x == 13 || x == 34)"])


def _condition(rng: Random, element: Scalar, others: list[str]) -> str:
    test = _comparison(rng, element, others)
    for _ in range(rng.choice([0, 0, 1, 1, 2])):
        test = (f"({test}) {rng.choice(['||', '&&', '|', '&', '!='])}"
                f" ({_comparison(rng, element, others)})")
    return f"!({test})" if chance(rng, 0.3) else f"({test})"


def _near_page_end(rng: Random, extent: int, unit: int) -> int:
    """The offset of EXTENT bytes that touch a guard or cross a page."""
    slack = unit * rng.choice([0, 0, rng.randrange(40)])
    return rng.choice([slack, ARENA_BYTES - extent - slack,
                       2 * PAGE - unit * rng.randrange(extent // unit + 1)])


def search_loop(rng: Random) -> Kernel:
    """A search that passes about `run` elements, whatever its bound `n`."""
    element = rng.choice(ELEMENTS)
    key = rng.choice([element, element, S32, S64, UNSIGNED[2]])
    second = rng.choice(["", "", "b", "previous"])
    stop = _condition(rng, element, ["y"] if second else [])
    sign = rng.choice(["", "", "", "-"])
    cursor = rng.choice(4 * ["i"] + ["*cursor"])
    counter = S64 if cursor != "i" else rng.choice(COUNTERS)
    copies = 1 if second == "previous" else rng.choice([1, 1, 1, 1, 2, 4])
    by_pointer = chance(rng, 0.4)

    def at(stream: str, ahead: int) -> str:
        start = ahead if by_pointer else f"(s64) i + {ahead}"
        return f"AT ({stream}, {sign}({start}))"

    body = ["TICK ();", *range_check(rng, 0.2)]
    if cursor != "i":
        body.insert(0, "i = *cursor;")
    for ahead in range(copies):
        body.append(f"x = {at('a', ahead)};")
        if second == "b":
            if chance(rng, 0.2):
                body.append("if (x == 77) return i;")
            body.append(f"y = {at('b', ahead)};")
        body.append(f"if ({stop}) {{ trace = {ahead + 1}; break; }}")
    if chance(rng, 0.2):
        counted = _condition(rng, element, ["y"] if second else [])
        body.insert(len(body) - rng.randrange(2), rng.choice(
            [f"tally += {counted};", f"if ({counted}) tally++;"]))
    if second == "previous":
        body.append("y = x;")
    steps = [f"{cursor} += {copies}"] + by_pointer * [
        f"{stream} += {sign}{copies}" for stream in "ab"]
    bound = rng.choice(["", f"{cursor} < n", f"{cursor} <= n",
                        f"{cursor} != n", f"{cursor} < n && {cursor} < 150"])
    loop = [f"{counter} i = 0;", f"{element} x = 0, y = 0;",
            f"{rng.choice(COUNTERS)} tally = 3;",
            *block(f"for (; {bound}; {', '.join(steps)})", body),
            "RECORD (1, i), RECORD (3, tally);",
            rng.choice(["", "RECORD (2, x + (u64) y);"]),
            "return trace;"]

    # Try values until each element passes or, at the end of the run, stops.
    setup = [f"{element} x, y = 0;", *block("for (s64 i = 0; i <= run; i++)", [
        *([f"{element} old = i ? x : 0;"] if second == "previous" else []),
        *block("for (int tries = 0; tries < 24; tries++)", [
            "seed = seed * 0xd1342543de82ef95ul + 1;",
            "x = seed >> 62 ? (s8) (seed >> 40) >> (seed >> 32) % 8",
            "  : seed >> 61 ? (s64) key : (s64) (seed ^ seed << 20);",
            "y = old;" if second == "previous"
            else "y = (seed >> 50) % 2 ? x : (s8) (seed >> 20);",
            f"if (!{stop} == (i < run)) break;"]),
        f"AT (a, {sign}i) = x, AT (b, {sign}i) = y;"]),
        "AT (cursor, 0) = 0;"]

    def sample(rng: Random, number: int) -> Arguments:
        run = sample_length(rng, number, 32 // element.size, 300)
        extent = (run + 1) * element.size
        last = run * element.size if sign else 0
        a, b = (_near_page_end(rng, extent, element.alignment) + last
                for _ in range(2))
        n = rng.choice([run // 2, run, run + 1, run + 4, 9000, 9000])
        return {"a": a, "b": b, "run": run, "n": n,
                "cursor": rng.choice([PAGE, PAGE, (a + extent // 2) // 8 * 8]),
                "limit": sample_limit(rng, n), "seed": rng.getrandbits(63),
                "key": rng.choice([0, 5, 32, 100, -3, 200, 70000, -1])}

    return Kernel(
        {"a": f"{element} *", "b": f"{element} *", "cursor": "loose64 *",
         "n": "s64", "limit": "s64", "key": str(key), "run": "s64",
         "seed": "u64"}, loop, sample, setup)


def _challenge(rng: Random, element: Scalar) -> list[str]:
    """Statements that put `x` against the best so far."""
    order = rng.choice(ORDERS[2:])
    value = rng.choice(4 * ["x"] + (
        ["-x", f"__builtin_fabs{'f' * (element == F32)} (x)"] if element.floating
        else ["(x & 0x7f)", "(x ^ 5)", "(x < 9 ? 9 : x)"]))
    update = rng.choice(4 * ["place = i;"] + [
        "", "place = i, tally++;", "place = i, other = best;", "place += 3;"])
    return rng.choice(
        4 * [[f"if ({value} {order} best) {{ {update} best = {value}; }}"]] + [
            [f"if (x {order} AT (a, place)) place = i;"],
            [f"if (AT (a, place) {order} x) place = i;"],
            [f"if (x {order} best) place = i;",
             f"best = x {order} best ? x : best;"],
            ["if (x < best) best = x, place = i;", "if (x > other) other = x;"],
            ["if (x < best) best = x;", "else if (x > other) other = x;"],
            [f"if (x {order} best) best = x; else tally++;"],
            [f"if (x {order} best) best = AT (a, i / 2), place = i;"]])


def best_loop(rng: Random) -> Kernel:
    """A loop that keeps the best element, or where that is."""
    element = rng.choice([U8, S8, S16, S32, S32, S64, *UNSIGNED, F32, F32, F64])
    held = element if element.floating else rng.choice(3 * [element] + [S32, S64])
    kind = rng.choice(WIDE_COUNTERS)
    head = rng.choice(3 * [f"for ({kind} i = 0; i < n; i++)"] + [
        f"for ({kind} i = 1; i < n; i++)", f"for ({kind} i = n; i-- > 0;)",
        f"for ({kind} i = 0; i < n && i < place + 150; i++)"])
    start = rng.choice(["AT (a, 0)", "AT (a, 0)", "key"])
    loop = block(head, ["TICK ();", *range_check(rng, 0.1),
                        f"{element} x = AT (a, i);", *_challenge(rng, element)])

    def sample(rng: Random, number: int) -> Arguments:
        n = max(sample_length(rng, number, 160 // element.size, 900), 1)
        return {"a": _near_page_end(rng, n * element.size, element.size), "n": n,
                "limit": sample_limit(rng, n),
                "key": contents.sample_value(rng, held),
                **contents.sample_recipes(
                    rng, contents.FOR_FLOATS if element.floating
                    else contents.FOR_WRAPPING)}

    return Kernel(
        {"a": f"{element} *", "n": f"{kind}", "limit": "u64", "key": f"{held}",
         **contents.RECIPES},
        [f"{held} best = {start}, other = best;",
         f"{kind} place = 0; u32 tally = 0;", *loop,
         "RECORD (1, place), RECORD (2, tally);",
         *(f"RECORD (3, {contents.bits(held, name)});"
           for name in ("best", "other")), "return trace;"],
        sample, [contents.fill("a", element)], raises_flags=element.floating)


def repeating_loop(rng: Random) -> Kernel:
    """A forward copy from `distance` elements, or bytes, before."""
    element = rng.choice(3 * [U8] + UNSIGNED + LOOSE)
    counter = rng.choice(COUNTERS)
    source = rng.choice(["b", "a - distance"])
    loop = rng.choice([
        block(f"for ({counter} i = 0; i < n; i++)",
              ["TICK ();", "AT (a, i) = AT (from, i);"]),
        block(f"for ({counter} i = n; i--; a++, from++)",
              ["TICK ();", "AT (a, 0) = AT (from, 0);"]),
        block("do", ["TICK ();", "AT (a, 0) = AT (from, 0);", "a++, from++;"],
              "while (--n > 0);")])

    def sample(rng: Random, number: int) -> Arguments:
        n = sample_length(rng, number + 30, 16, 400)
        distance = rng.choice([rng.randint(1, 5), rng.randint(-2, 20)])
        a = rng.choice([ARENA_BYTES - n * element.size,
                        max(distance, 0) * element.size, PAGE])
        return {"a": a, "b": max(a - distance * element.alignment, 0), "n": n,
                "distance": distance}

    return Kernel(
        {"a": f"{element} *", "b": f"{element} *", "n": "s32",
         "distance": "s32"},
        [f"const {element} *from = {source};", *loop, "return trace;"],
        sample)
