"""Nests with short inner loops, and loops whose gains are scalar.

SPDX-License-Identifier: GPL-3.0-or-later
"""

from random import Random

from kernel_model import (COUNTERS, FLOAT, NULL, U8, U16, U32, WIDE_COUNTERS,
                          Arguments, Kernel, Scalar, block, chance)
from long_runs import (ELEMENTS, EXIT_PARAMETERS, OBJECT_OFFSET, blend,
                       place_streams, rare_exits, sample_exits, sample_run,
                       scatter)

SMALL = [0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5]


def _for(kind: Scalar, name: str, bound: str, body: list[str],
         advance: str = "") -> list[str]:
    return block(
        f"for ({kind} {name} = 0; {name} < {bound}; {name}++{advance})", body)


def collapsible_loop(rng: Random) -> Kernel:
    """Two or three loops whose addresses run on, or nearly do."""
    element, kind = rng.choice(ELEMENTS), rng.choice(COUNTERS)
    inner = kind if chance(rng, 0.8) else rng.choice(COUNTERS)
    deep = chance(rng, 0.3)
    form = rng.choice(["product", "product", "product", "running", "rows", "walk"])
    pitches = [rng.choice(["count", "count", "count", "pitch"]) for _ in "ab"]
    pixel = "EXACT (y * n + i)" if deep else "i"
    narrow = rng.choice(8 * [""] + ["(u8) ", "(u16) "])
    a, b = (f"AT ({base}, " + {
        "product": f"{narrow}EXACT ({pixel} * {pitch} + j)", "running": "at",
        "rows": "j", "walk": "0"}[form] + ")" for base, pitch in zip("ab", pitches))
    other = rng.choice(6 * ["k"] + [a, a, "AT (c, j)", "(u8) j", "(u8) i"])
    work = [f"{a} = {blend(rng, element, b, other)};"]
    work = scatter(rng, work, rare_exits(rng, element, b, "i + j", 0.12))
    nest = _for(inner, "j", "count", ["TICK ();", *work],
                {"running": ", at++", "walk": ", a++, b++"}.get(form, ""))
    checked = chance(rng, 0.2)
    nest = _for(kind, "i", "n", [
        "TICK ();", *["if ((u64) i >= limit) check_failed (i);"] * checked, *nest],
        f", a += {pitches[0]}, b += {pitches[1]}" * (form == "rows"))
    if form in ("rows", "walk") and not checked and chance(rng, 0.2):
        # A row for each set bit.
        nest[0] = nest[0].replace(f"{kind} i = 0; i < n; i++",
                                  "u64 i = (u8) n; i; i &= i - 1")
    if deep:
        nest = _for(kind, "y", "rows", nest)

    def sample(rng: Random, number: int) -> Arguments:
        count = rng.choice(SMALL + [rng.randint(6, 40), -inner.signed])
        pitch = count + rng.choice([0, 0, 0, 0, 1, -(count > 0)])
        rows, widest = rng.randint(0, 4) if deep else 1, max(count, pitch, 1)
        n = sample_run(rng, number,
                       min(600 // widest // max(rows, 1), kind.highest))
        extent = rows * n * widest
        a, b, c = place_streams(rng, [extent, extent, count], element.size, 0.3)
        exits = sample_exits(rng, n)
        # The product of the counts overflows, but the check comes first.
        if checked and chance(rng, 0.25):
            n = rng.choice([kind.highest, (1 << kind.bits) // max(count, 3) + 1])
        return {"a": a, "b": b, "c": c, "n": n, "k": number, "rows": rows,
                "count": count, "pitch": pitch, **exits}

    return Kernel(
        {"a": f"{element} *", "b": f"const {element} *",
         "c": f"const {element} *", "n": f"{kind}", "rows": f"{kind}", "k": "u8",
         "count": f"{inner}", "pitch": f"{inner}", **EXIT_PARAMETERS},
        [f"{rng.choice([kind, kind, U8, U16, U32])} at = 0;", *nest,
         f"return trace{rng.choice(['', ' + at'])};"],
        sample, floats=element == FLOAT)


def _small_count_body(rng: Random, element: Scalar, kind: Scalar) -> list[str]:
    """An iteration `i` in which `count` is an inner count or a step."""
    def each(*body: str) -> list[str]:
        if chance(rng, 0.12):
            return [f"{kind} j = 0;",
                    *block("do", ["TICK ();", *body], "while (++j < count);")]
        return _for(kind, "j", "count", ["TICK ();", *body])

    def mixed(x: str, y: str = "k") -> str:
        return blend(rng, element, x, y)

    lane = "EXACT (i * count) + j"
    scale = " * 0.125f" * (element == FLOAT)
    fields = range(rng.randint(1, 4))
    return rng.choice([
        [f"{element} s = 0;", *each(f"s += AT (b, {lane}){scale};"),
         "AT (a, i) = s;"],
        ["AT (a, i) = 0;", *each(f"AT (a, i) += AT (b, {lane}){scale};")],
        each(f"AT (a, {lane}) = {mixed('AT (b, i)')};"),
        each(f"AT (a, {lane}) = {mixed(f'AT (b, {lane})', 'AT (c, j)')};"),
        each(f"AT (a, j * n + i) = AT (b, {lane});"),
        each(f"AT (a, {lane}) = AT (b, j * n + i);"),
        each(f"AT (c, j) = {mixed(f'AT (b, {lane})', 'AT (c, j)')};"),
        [f"AT (a, i) = {mixed('AT (b, i * count)')};"],
        [f"AT (a, i * count + {n}) = {mixed('AT (b, i)')};" for n in fields],
        [*(f"AT (a, {n}) = {mixed('AT (b, i)')};" for n in fields), "a += count;"],
        [f"AT (a, i + count) = {mixed('AT (a, i)', 'AT (b, i)')};"],
        [f"AT (a, i) = {mixed('AT (a, i + count)', 'AT (b, i)')};"],
        [f"if (i >= count) AT (a, i) = {mixed('AT (a, i - count)', 'AT (b, i)')};"]])


def small_count_loop(rng: Random) -> Kernel:
    """A small argument that is an inner count, a step or a distance."""
    element, kind = rng.choice(ELEMENTS), rng.choice(WIDE_COUNTERS)
    body, first = _small_count_body(rng, element, kind), "0"
    if chance(rng, 0.15):
        first, body = "count", [
            f"AT (a, i) = {blend(rng, element, 'AT (a, i - count)', 'AT (b, i)')};"]
    body = ["TICK ();", *rare_exits(rng, element, "AT (b, i)", "i", 0.15), *body]
    # The count may be in memory, where a store can change it.
    reloaded = element != FLOAT and chance(rng, 0.12)
    loop = block(f"for ({kind} i = {first}; i < n; i++)", body)
    if reloaded:
        loop = [line.replace("count", f"({kind}) (*cell & 7)") for line in loop]
    if chance(rng, 0.25):
        loop.insert(0, rng.choice(["ASSUME (count <= 4);",
                                   "if (count < 1 || count > 4) return 1;"]))

    def sample(rng: Random, number: int) -> Arguments:
        count = rng.choice(SMALL + [8, -kind.signed])
        n = sample_run(rng, number, 600 // max(count, 1))
        extent = n * max(count, 1) + rng.choice([0, 5, 8])
        a, b, c = place_streams(rng, [extent, extent, max(count, 1)], element.size,
                                0.3, count < 0)
        cell = OBJECT_OFFSET
        if chance(rng, 0.3):
            cell = min(a + element.size * rng.randint(0, extent), 16376)
        return {"a": a, "b": b, "c": c, "n": n, "k": number, "count": count,
                "cell": cell, **sample_exits(rng, n)}

    return Kernel(
        {"a": f"{element} *", "b": f"const {element} *", "c": f"{element} *",
         "cell": f"{element} *", "n": f"{kind}", "count": f"{kind}", "k": "u8",
         **EXIT_PARAMETERS}, [*loop, "return trace;"], sample,
        ["*cell = count;"] * reloaded, floats=element == FLOAT)


def view_loop(rng: Random) -> Kernel:
    """A nest over arrays that have a stride for each dimension."""
    element, kind = rng.choice(ELEMENTS), rng.choice(WIDE_COUNTERS)
    target, source = (f"AT ({base}, y * down + x * {across})" for base, across in
                      (("a", "across"), ("b", rng.choice(["across", "step", "1"]))))
    value = blend(rng, element, source, rng.choice(["k", target]))
    body = scatter(rng, [f"{target} = {value};"],
                   rare_exits(rng, element, source, "x", 0.25, "x"))
    nest = _for(kind, "y", "h", _for(kind, "x", "w", ["TICK ();", *body]))

    def sample(rng: Random, number: int) -> Arguments:
        h, w = rng.randint(1, 4), sample_run(rng, number, 50)
        across, step = rng.choices([1, 1, 1, 1, 2, 0, 3], k=2)
        down = rng.choice([w * across, w * across + 1, 1, 0])
        extent = (h - 1) * down + w * 3
        a, b = place_streams(rng, [extent, extent], element.size, 0.3)
        return {"a": a, "b": b, "h": h, "w": w, "down": down, "across": across,
                "step": step, "k": number, **sample_exits(rng, w)}

    return Kernel(
        {"a": f"{element} *", "b": f"const {element} *", "k": "u8",
         **dict.fromkeys(["h", "w", "down", "across", "step"], f"{kind}"),
         **EXIT_PARAMETERS},
        [*nest, "return trace;"], sample, floats=element == FLOAT)


def _cell_work(rng: Random, element: Scalar) -> list[str]:
    """Statements of one kind, around the cell at `c`."""
    cell, b = "AT (c, 0)", "AT (b, i)"
    # A sum of floats that reads itself grows slowly enough to stay finite.
    term = f"{b} * 0x1p-6f" if element == FLOAT else rng.choice(
        [b, f"(u32) {b} * AT (a, i)"])
    reached = rng.choice(["i >= from", "i > 0", "i == from", "i < from",
                          f"{b} > 200", f"(u64) i >= limit && {b} > 9"])
    invariant = "if (place >= size) check_failed (i);"
    lookup = "u64 j = AT (indices, i); if (j >= size) check_failed (j + i);"
    return rng.choice([
        [f"{cell} += {term};"],
        [f"if ({b} > 100) {cell} += {term};"],
        [f"if ({b} > {cell}) {cell} = {b};"],
        [f"{cell} += {term};", f"AT (a, i) = {cell};"],
        [f"if ({b} > 100) {cell} += {term}; else AT (c, 1) += 1;"],
        [f"if ({reached}) AT (maybe, 0) += {term};"],
        [f"{cell} += {term.replace('(b,', '(a,')};", "AT (a, i) = AT (a, i - 1);"],
        [f"{cell} += {term};", "AT (a, i - 1) = AT (a, i);"],
        ["AT (a, i) = AT (a, i - 1);"],
        [f"if ({reached}) {{ {invariant} AT (a, i) ="
         f" {blend(rng, element, b, 'AT (c, place)')}; }} else AT (a, i) = {b};"],
        [f"if ({reached}) {{ if (AT (maybe, 0) > 240) check_failed (i);"
         f" AT (a, i) = {blend(rng, element, b, 'AT (maybe, 0)')}; }}"],
        ["if ((u64) i >= limit) check_failed (2);",
         f"{{ {lookup} AT (c, j) += {term}; }}"],
        [f"{{ {lookup} AT (a, i) = AT (c, j); }}",
         "if ((u64) i >= limit) check_failed (2);"]])


def shift_loop(rng: Random) -> Kernel:
    """A checked copy within one array, at a constant distance either way."""
    element, kind = rng.choice(ELEMENTS), rng.choice(WIDE_COUNTERS)
    step = rng.choice([1, 1, 1, 1, 2])
    source, target = rng.sample([0, 1, rng.choice([2, 3, 9, 40])], 2)

    def checked(offset: int) -> list[str]:
        return [f"if ((u64) (i + {offset}) >= size) check_failed (i);"
                ] * chance(rng, 0.85)

    value = f"AT (a, i + {source})" + " + 1" * chance(rng, 0.1)
    loop = block(rng.choice([f"for (i = 0; i < n; i += {step})",
                             f"for (i = n; i >= {step}; i -= {step})"]),
                 ["TICK ();", *checked(source), f"{element} moved = {value};",
                  *checked(target), f"AT (a, i + {target}) = moved;"])
    if chance(rng, 0.25):
        loop = _for(kind, "row", "3", [*loop, "AT (a, 0) = k;"])

    def sample(rng: Random, number: int) -> Arguments:
        n = sample_run(rng, number, 250)
        extent = n + max(source, target) + 1
        a, = place_streams(rng, [extent], element.size, 0)
        return {"a": a, "n": n, "k": number, "size": rng.choice(
            [extent, extent, extent + 9, extent - 1, rng.randint(0, extent)])}

    return Kernel(
        {"a": f"{element} *", "n": f"{kind}", "size": "u64", "k": "u8"},
        [f"{kind} i = 0;", *loop, f"return {rng.choice(['0', 'i'])};"], sample,
        floats=element == FLOAT)


def cell_loop(rng: Random) -> Kernel:
    """Sums in memory, delay lines that shift, and checks that only some
    iterations reach or that must stay."""
    element, kind = rng.choice(ELEMENTS + [FLOAT]), rng.choice(WIDE_COUNTERS)
    work = _cell_work(rng, element)
    shifts = any("i - 1" in line for line in work)
    body = scatter(rng, work, rare_exits(rng, element, "AT (b, i)", "i", 0.55))
    heads = [f"for ({kind} i = {shifts:d}; i < n; i++)",
             f"for ({kind} i = n; i-- > {shifts:d};)"]
    loop = block(rng.choices(heads, [1, 2] if shifts else [6, 1])[0],
                 ["TICK ();", *body])
    nested = chance(rng, 0.25)
    if nested:
        loop = _for(kind, "row", "3", loop, ", c++")
    setup = []
    if any("indices" in line for line in work):
        setup = ["fill_range ((struct column) { indices, n, 1, 0, 1, 0 },"
                 " 0, size, k);", "if (from < n) indices[from] = size;"]

    def sample(rng: Random, number: int) -> Arguments:
        n, size = sample_run(rng, number, 250), rng.choice([1, 2, 9, 60])
        a, b, c = place_streams(rng, [n, n, size + 1 + 2 * nested], element.size,
                                0.2)
        if chance(rng, 0.2):
            c = rng.choice([a, b]) + element.size * rng.randint(0, max(n - 1, 0))
        start = rng.choice([0, 1, rng.randint(0, n), n, n, n + 5])
        # What no iteration reaches need not exist.
        absent = chance(rng, 0.5 if start >= n else 0.03)
        return {"a": a, "b": b, "c": c, "n": n, "k": number, "size": size,
                "from": start, "maybe": NULL if absent else c,
                "place": rng.choice([0, size - 1, size - 1, size, 1 << 40]),
                "indices": OBJECT_OFFSET, **sample_exits(rng, n)}

    return Kernel(
        {"a": f"{element} *", "b": f"const {element} *", "c": f"{element} *",
         "maybe": f"{element} *", "indices": "u8 *", "n": f"{kind}", "k": "u8",
         "from": f"{kind}", "size": "u64", "place": "u64", **EXIT_PARAMETERS},
        [*loop, "return trace;"], sample, setup, floats=element == FLOAT)
