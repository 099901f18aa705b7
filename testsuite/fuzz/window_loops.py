"""Loops with borders: padding, windows, and windows carried in variables.

SPDX-License-Identifier: GPL-3.0-or-later
"""

from random import Random

from kernel_model import (COUNTERS, FLOAT, S32, S64, U32, U64, WIDE_COUNTERS,
                          Arguments, Kernel, block, chance, in_rows)
from long_runs import (ELEMENTS, EXIT_PARAMETERS, blend, place_streams,
                       rare_exits, sample_exits, sample_run, scatter)

# Statements that bring the coordinate U into a side of length N.
MAPPINGS = {
    "clamp": ["{U} = {U} < 0 ? 0 : {U} >= {N} ? {N} - 1 : {U};",
              "if ({U} < 0) {U} = 0; if ({U} > {N} - 1) {U} = {N} - 1;",
              "{U} = {U} < {N} - 1 ? {U} : {N} - 1; {U} = {U} > 0 ? {U} : 0;"],
    "mirror": ["if ({U} < 0) {U} = -{U}; if ({U} >= {N}) {U} = 2 * {N} - 2 - {U};",
               "{U} = {U} < 0 ? -1 - {U} : {U} < {N} ? {U} : 2 * {N} - 1 - {U};"],
    "periodic": ["{U} = ({U} + {N}) % {N};", "{U} = ({U} % {N} + {N}) % {N};",
                 "if ({U} < 0) {U} += {N}; else if ({U} >= {N}) {U} -= {N};"]}


def padded_loop(rng: Random) -> Kernel:
    """A test of `j`, a linear function of the counter, that changes twice."""
    element, kind = rng.choice(ELEMENTS), rng.choice(WIDE_COUNTERS)
    position = rng.choice([kind, kind, S32, S64, rng.choice(COUNTERS)])
    stride = rng.choice(["stride", "stride", "stride", "1", "1", "2", "3", "-1"])
    inside = rng.choice([
        "j >= 0 && j < width", "j >= 0 && j < width", "!(j < 0 || j >= width)",
        "(j >= 0) & (j < width)", f"(u{position.bits}) j < (u{position.bits}) width",
        "j > -1 && j <= EXACT (width - 1)"] if position.signed else ["j < width"])
    if stride == "1" and chance(rng, 0.4):
        inside = "i >= pad && EXACT (i - pad) < width"
    nested = chance(rng, 0.3)
    if nested and chance(rng, 0.6):
        inside = f"row >= 1 && row < rows - 1 && {inside}"
    value = rng.choice(["AT (b, j)", blend(rng, element, "AT (b, j)", "k")])
    work = rng.choice([
        f"AT (a, i) = {inside} ? {value} : 0;",
        f"AT (a, i) = {inside} ? {value} : k;",
        f"if ({inside}) AT (a, i) = {value};",
        f"if (!({inside})) {{ AT (a, i) = 0; continue; }} AT (a, i) = {value};",
        f"if ({inside}) AT (b, j) = {blend(rng, element, 'AT (b, j)', 'AT (a, i)')};",
        f"if (j < 0) AT (a, i) = 1; else if (j < width) AT (a, i) = {value};"
        " else AT (a, i) = 2;",
        f"{MAPPINGS['clamp'][0].format(U='j', N='width')} AT (a, i) = {value};"])
    loop = block(
        rng.choice(6 * [f"for ({kind} i = 0; i < n; i++)"]
                   + [f"for ({kind} i = n; i-- > 0;)"]),
        ["TICK ();",
         f"{position} j = EXACT (EXACT (({position}) i * {stride}) - pad);",
         *scatter(rng, [work], rare_exits(rng, element, "AT (a, i)", "j", 0.2))])

    def sample(rng: Random, number: int) -> Arguments:
        rows = rng.randint(1, 4) if nested else 1
        n = sample_run(rng, number, 600 // rows)
        step = (rng.choice([1, 1, 1, 2, 2, 3, 5, 0, -1, -2])
                if stride == "stride" else int(stride))
        margin = rng.choice([0, 1, 2, 3, -2, rng.randint(0, n)])
        width = min(max(abs(step) * n - margin - rng.choice(
            [0, 1, 3, -2, rng.randint(0, n)]), 0), 600, position.highest)
        pad = margin if step >= 0 else -width - margin
        if chance(rng, 0.05):
            pad = rng.choice([position.lowest, position.highest]) + n // 2
        b, a = place_streams(rng, [width, rows * n], element.size, 0.25)
        return {"a": a, "b": b, "n": n, "k": number, "rows": rows, "pad": pad,
                "stride": step, **sample_exits(rng, n),
                "width": -1 if chance(rng, 0.03) else width}

    return Kernel(
        {"a": f"{element} *", "b": f"{element} *", "n": f"{kind}", "k": "u8",
         "rows": "int", **dict.fromkeys(["stride", "pad", "width"], f"{position}"),
         **EXIT_PARAMETERS},
        [*(in_rows(loop, "a += n") if nested else loop), "return trace;"],
        sample, floats=element == FLOAT)


class WindowLoop:
    """Builds one nest, which folds a window of `b` into each pixel of `a`."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.element = rng.choice(ELEMENTS)
        self.flat = chance(rng, 0.4)
        self.radius = rng.choice(["r", "r", "1", "1", "1", "2"]
                                 + ["3"] * self.flat)
        self.border = rng.choice(["test", "test", "continue", "continue", "zero",
                                  "range", "frame", "clamp", "clamp", *MAPPINGS])
        self.type = rng.choice([S32, S32, S32, S64])
        if self.border in ("test", "continue", "zero") and chance(rng, 0.25):
            self.type = rng.choice([U32, U64])
        self.pitch = rng.choice(["w", "w", "pitch"])
        self.style = rng.random()

    def _inside(self, tap: str, side: str) -> str:
        if not self.type.signed:
            return f"{tap} < {side}"
        return Random(self.style).choice(3 * [f"{tap} >= 0 && {tap} < {side}"] + [
            f"(u{self.type.bits}) {tap} < (u{self.type.bits}) {side}"])

    def _axis(self, centre: str, tap: str, side: str,
              body: list[str]) -> list[str]:
        """A loop around BODY in which TAP passes CENTRE.  `dTAP` counts from
        zero."""
        rng, r, kind = Random(self.style), self.radius, self.type
        step, here = f"d{tap}", f"at_{tap}"
        forms = [
            (f"for (int {step} = 0; {step} < 2 * {r} + 1; {step}++)",
             f"{kind} {tap} = {centre} + {step} - {r};"),
            (f"for (int {here} = -{r}; {here} <= {r}; {here}++)",
             f"{kind} {tap} = {centre} + {here}; int {step} = {here} + {r};")]
        named = f"{kind} {tap} = {here}; int {step} = {here} - {centre} + {r};"
        if kind.signed:
            forms += [
                (f"for ({kind} {here} = {centre} - {r}; {here} <= {centre} + {r};"
                 f" {here}++)", named),
                (f"for (int {step} = 0; {step} <= {r}; {step}++)",
                 f"{kind} {tap} = {centre} - {step};")]
        head, start = rng.choice(forms)
        if self.border == "range":
            head, start = (
                f"for ({kind} {here} = {centre} > {r} ? {centre} - {r} : 0; {here} <"
                f" ({centre} + {r} < {side} ? {centre} + {r} + 1 : {side});"
                f" {here}++)", named)
        edge = []
        if self.border in MAPPINGS:
            edge = [rng.choice(MAPPINGS[self.border]).format(U=tap, N=side)]
        elif self.border == "continue":
            edge = [f"if (!({self._inside(tap, side)})) continue;"]
        return block(head, [start, *edge, *body])

    def _pixel(self) -> list[str]:
        rng, element, r = self.rng, self.element, self.radius
        row = "" if self.flat else f"{{}} * {self.pitch} + "
        source, target = f"AT (b, {row.format('v')}u)", f"AT (a, {row.format('y')}x)"
        inside = self._inside("u", "w")
        weight = "AT (c, du)"
        if not self.flat:
            inside += " && " + self._inside("v", "h")
            weight = f"AT (c, dv * (2 * {r} + 1) + du)"
        if self.border == "zero":
            source = f"({inside} ? {source} : 0)"
        total = target if chance(rng, 0.12) else "s"
        # Fed back in place, these sums of floats cannot grow.
        terms = ([f"{source} * 0x1p-7f", f"{source} * ({weight} * 0x1p-17f)"]
                 if element == FLOAT else [source, f"(u32) {source} * {weight}"])
        fold = rng.choice([*(f"{total} += {term};" for term in 2 * terms),
                           f"if ({source} > {total}) {total} = {source};"])
        averaged = total == "s" and chance(rng, 0.2)
        fold += " taps++;" * averaged
        if self.border == "test":
            fold = f"if ({inside}) {{ {fold} }}"
        nest = self._axis("x", "u", "w", [fold])
        if not self.flat:
            nest = self._axis("y", "v", "h", nest)
        frame = []
        if self.border == "frame":
            outside = f"x < {r} || x >= w - {r}"
            outside += f" || y < {r} || y >= h - {r}" * (not self.flat)
            frame = [f"if ({outside}) {{ {target} = 7; continue; }}"]
        kind = element if element == FLOAT or element.size > 2 else U32
        result = "taps ? s / taps : 0" if averaged else "s"
        return ["TICK ();", *rare_exits(rng, element, target, "x", 0.12, "x"),
                *frame, f"{kind} s = 0; u32 taps = 0;", f"{total} = 0;", *nest,
                *[f"{target} = {result};"] * (total == "s")]

    def _sample(self, rng: Random, number: int) -> Arguments:
        r = (rng.choice([1, 1, 1, 2, 2, 3, 4, 0, 0, -1]) if self.radius == "r"
             else int(self.radius))
        h = 1 if self.flat else rng.choice(
            [rng.randint(0, 4), rng.randint(3, 9), 2 * abs(r) + rng.randint(1, 2)])
        w = sample_run(rng, number, 560 // max(h, 1) - 3)
        if chance(rng, 0.15):
            w = rng.randint(0, 2 * abs(r) + 2)
        pitch = w + (self.pitch != "w") * rng.choice([0, 0, 1, 3, -(w > 0)])
        extent = max(h - 1, 0) * pitch + w
        # A single fold leaves a window that is too wide outside the image.
        roomy = self.border in ("mirror", "periodic") and min(
            w, w if self.flat else h) <= r
        b, a, c = place_streams(
            rng, [extent, extent, (2 * abs(r) + 1) ** (2 - self.flat)],
            self.element.size, 0.25, roomy)
        return {"a": a, "b": b, "c": c, "w": w, "h": h, "r": r, "pitch": pitch,
                **sample_exits(rng, w)}

    def kernel(self) -> Kernel:
        element, kind = self.element, self.type
        nest = block(f"for ({kind} x = 0; x < w; x++)", self._pixel())
        if not self.flat:
            nest = block(f"for ({kind} y = 0; y < h; y++)", nest)
        return Kernel(
            {"a": f"{element} *", "b": f"const {element} *",
             "c": f"const {element} *", "r": "int", **EXIT_PARAMETERS,
             **dict.fromkeys(["w", "h", "pitch"], f"{kind}")},
            [*nest, "return trace;"], self._sample, floats=element == FLOAT)


def window_loop(rng: Random) -> Kernel:
    return WindowLoop(rng).kernel()


def carried_loop(rng: Random) -> Kernel:
    """Variables or cells that take each other's values, along one row or several."""
    element, kind = rng.choice(ELEMENTS), rng.choice([S32, S32, S64, U32, U64])
    width, rows = rng.choice([2, 3, 3, 3, 4, 5]), rng.choice([1, 1, 1, 2, 3])
    form = rng.choice(["plain", "plain", "clamped", "zero", "header", "header"])
    windows = [[f"v{row}{n}" for n in range(width)] for row in range(rows)]
    held = element if element == FLOAT else rng.choice([element, element, U32])
    in_memory = chance(rng, 0.35)
    if in_memory:
        windows = [[f"AT (c, {row * width + n})" for n in range(width)]
                   for row in range(rows)]

    def at(row: int, index: str) -> str:
        return f"AT (b, {f'{row} * n + ' * (row > 0)}{index})"

    start = rng.choice(["edge", "edge", "zero", "k"])
    firsts = [f"{held} " * (not in_memory) + f"{name} = "
              + {"edge": at(row, "0"), "zero": "0", "k": f"k + {n}"}[start] + ";"
              for row, names in enumerate(windows) for n, name in enumerate(names)]
    shifts = [f"{old} = {new}" for names in windows
              for old, new in zip(names, names[1:])]
    if chance(rng, 0.08):
        shifts.reverse()
    ahead = {"plain": "{}", "clamped": "{}", "header": "{}",
             "zero": "i + 1 < n ? {} : 0"}[form]
    index = {"clamped": "(i + 1 < n ? i + 1 : i)", "header": "next"}.get(
        form, "i + 1")
    loads = ", ".join(f"{names[-1]} = {ahead.format(at(row, index))}"
                      for row, names in enumerate(windows))
    names = [name for window in windows for name in window]
    work = [f"s = {blend(rng, element, name, 's')};" for name in names[1:]]
    work = [f"s = {names[0]};", *work, "AT (a, i) = s;"]
    if chance(rng, 0.1):
        work.append(f"{windows[0][-2]} = s;")
    work = scatter(rng, work, rare_exits(rng, element, names[-1], "i", 0.15))
    if form == "header":
        loop = block(f"for ({kind} next = 1; (next < n && ({loads}, 1))"
                     f" || i == --next; {', '.join(shifts)}, i++, next++)",
                     ["TICK ();", *work])
    else:
        shift = [f"{', '.join(shifts)};"]
        loop = block(f"for (; i{' + 1' * (form == 'plain')} < n; i++)", [
            "TICK ();", *rng.choice([[f"{loads};", *work, *shift],
                                     [*shift, f"{loads};", *work]])])
    bits = "f32_bits" * (element == FLOAT)
    results = rng.sample(names, rng.choice([0, 0, 1, 2]))

    def sample(rng: Random, number: int) -> Arguments:
        n = sample_run(rng, number, 600 // rows)
        b, a, c = place_streams(rng, [max(rows * n, 1), n, rows * width],
                                element.size, 0.4)
        if chance(rng, 0.1):
            a = b + rng.randrange(rows) * n * element.size
        return {"a": a, "b": b, "c": c, "n": n, "k": number,
                **sample_exits(rng, n)}

    return Kernel(
        {"a": f"{element} *", "b": f"const {element} *", "c": f"{element} *",
         "n": f"{kind}", "k": "u8", **EXIT_PARAMETERS},
        [*firsts, f"{held} s; {kind} i = 0;", *loop,
         *(f"RECORD (2, {bits} ({name}));" for name in results), "return trace;"],
        sample, floats=element == FLOAT)
