"""Loops over arrays of known size, in structs, unions and variables, and
over arrays of structs and unions.

GCC bounds such a loop by its arrays, and tells accesses apart by their paths.
A vector may be longer than the whole object.

SPDX-License-Identifier: GPL-3.0-or-later
"""

from dataclasses import dataclass
from random import Random

from kernel_model import (ARENA_BYTES, COUNTERS, U32, UNSIGNED, Arguments,
                          Kernel, Scalar, block, chance, combine, in_rows,
                          place, sample_length)

LENGTHS = [2, 3, 5, 7, 8, 12, 16, 17, 31, 33, 64, 70, 130]
ROWS = 3


@dataclass(frozen=True)
class Array:
    """A member of the object.  `pattern` has {0} for the object, and {1} for
    the index."""

    declaration: str
    pattern: str
    length: int
    size: int


def _array(rng: Random, name: str, element: Scalar) -> Array:
    length = rng.choice(LENGTHS)
    size = length * element.size
    own = f"{{0}}.{name}"
    choices = 4 * [
        Array(f"{element} {name}[{length}];", f"IN ({own}, {{1}})", length,
              size)] + [
        Array(f"{element} {name}[{ROWS}][{length}];",
              f"IN (IN ({own}, row), {{1}})", length, ROWS * size),
        Array(f"{element} {name}[{length}][{ROWS}];",
              f"IN (IN ({own}, {{1}}), row)", length, ROWS * size),
        Array(f"struct {{ {element} first, second; }} {name}[{length}];",
              f"IN ({own}, {{1}}).{rng.choice(['first', 'second'])}", length,
              2 * size)]
    if element == U32:
        choices.append(Array(
            f"struct {{ u32 low : 12, high : 20; }} {name}[{length}];",
            f"IN ({own}, {{1}}).{rng.choice(['low', 'high'])}", length, size))
    return rng.choice(choices)


class ObjectLoop:
    """Builds one kernel over two objects of a type, `*o` and `*p`, which are
    the same object or lie apart."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.union = chance(rng, 0.35)
        self.element = rng.choice(UNSIGNED)
        # Members of one size leave a struct no padding.
        self.arrays = [_array(rng, name, rng.choice(UNSIGNED) if self.union
                              else self.element) for name in "xy"]
        self.storage = rng.choice(["", "", "", "auto", "static"])
        sizes = [array.size for array in self.arrays]
        self.size = ((max(sizes) + 7) // 8 * 8 if self.union
                     else sum(sizes) + self.element.size)

    def _type(self) -> list[str]:
        members = [array.declaration for array in self.arrays]
        if self.union:
            return block("typedef union", [
                *members, f"{self.element} count;", f"u8 all[{self.size}];"],
                "object;")
        members.insert(self.rng.randint(0, 2), f"{self.element} count;")
        return block("typedef struct", members, "object;")

    def _element(self, index: str, owner: str = "") -> str:
        owner = owner or self.rng.choice(["(*o)", "(*o)", "(*p)"])
        return self.rng.choice(self.arrays).pattern.format(owner, index)

    def _load(self) -> str:
        return self.rng.choice(4 * [self._element("i")] + [
            self._element("i + 1"), self._element("k"), "o->count",
            self._element("i + k"), self._element("n - 1 - i"),
            f"(i == 0 ? 5 : {self._element('i - 1')})",
            f"(i + 1 < n ? {self._element('i + 1')} : 5)",
            f"(POST (i >= k) ? 5 : {self._element('i')})"])

    def _statement(self) -> str:
        rng = self.rng
        value = combine(rng, self.element, f"(u32) {self._load()}",
                        f"(u32) {self._load()}")
        target = self._element(rng.choice(["i", "i", "i", "i + 1"]), "(*o)")
        length = rng.choice(self.arrays).length
        return rng.choice(4 * [f"{target} = {value};"] + [
            f"if (i < {length}) {target} = {value};",
            f"if ({self._load()} & 4) {target} = {value};",
            f"if (i >= {rng.choice([length, 'k'])}) check_failed (i);",
            f"trace += {value};", f"o->count += {self._load()};"])

    def _sample(self, rng: Random, number: int) -> Arguments:
        length = rng.choice(self.arrays).length
        n = rng.choice([number % (length + 1), length - rng.randint(-1, 2)])
        a, b = rng.sample([0, ARENA_BYTES - self.size], 2)
        return {"a": a, "b": a if chance(rng, 0.4) else b, "n": n,
                "k": rng.choice([0, 0, 1, n, rng.randint(0, length)]),
                "rows": rng.randint(1, ROWS)}

    def kernel(self) -> Kernel:
        rng = self.rng
        kind = rng.choice(COUNTERS)
        bound = rng.choice(["n", "n", "n", "o->count"])
        head = rng.choice(5 * [f"for ({kind} i = 0; i < {bound}; i++)"]
                          + [f"for ({kind} i = n; i-- > 0;)"])
        loop = block(head, ["TICK ();", *(
            self._statement() for _ in range(rng.choice([1, 1, 2, 3])))])
        if chance(rng, 0.3):
            loop = in_rows(loop)
        else:
            loop = ["const int row = 1;", *loop]
        if bound != "n":
            loop.insert(0, "o->count = n;")

        if self.storage:
            loop = [f"{self.storage} object own;", "object *const o = &own;",
                    "__builtin_memcpy (o, a, sizeof own);", *loop,
                    "__builtin_memcpy (a, o, sizeof own);"]
        else:
            loop.insert(0, "object *const o = a;")
        return Kernel(
            {"a": "void *", "b": "void *", "n": f"{kind}", "k": f"{kind}",
             "rows": "int"},
            [*self._type(), "const object *const p = b;", *loop,
             "return trace;"], self._sample)


def object_loop(rng: Random) -> Kernel:
    return ObjectLoop(rng).kernel()


def record_loop(rng: Random) -> Kernel:
    """Pointers that walk over records, each access reaching one member."""
    element = rng.choice(UNSIGNED)
    definition, paths, elements = rng.choice([
        (f"union {{ {element} x; u8 other; }}", [".x"], 1),
        (f"struct {{ {element} x, y; }}", [".x", ".y"], 2),
        (f"union {{ struct {{ {element} x, y; }} s; {element} a[2]; }}",
         [".s.x", ".s.y", ".a[0]", ".a[k & 1]"], 2),
        (f"{element} __attribute__ ((vector_size ({2 * element.size})))",
         ["[0]", "[1]", "[k & 1]"], 2)])
    size = elements * element.size
    value = combine(rng, element, f"(u32) (*from){rng.choice(paths)}", "k")
    restrict = rng.choice(["", "restrict"])
    helper = block(
        "__attribute__ ((always_inline)) inline void"
        f" step (record *{restrict} to, record *{restrict} from, u32 i, u32 k)",
        [f"REQUIRE ({'to != from' if restrict else 1});",
         f"(*to){rng.choice(paths)} = {value};"])

    moves, index = rng.choice([(", p++, q++", ""), (", p += s, q += s", ""),
                               ("", "i + ")])
    target, source = (f"&AT ({base}, {index}{rng.randint(0, 2)})"
                      for base in ("p", rng.choice("pq")))
    checks = ["if (i >= limit) check_failed (i);"] * chance(rng, 0.3)
    loop = block(
        f"for (u64 i = 0; i < {rng.choice(['n', 'n', '*bound'])}; i++{moves})",
        ["TICK ();", *checks, f"step ({target}, {source}, i, k);"])

    def sample(rng: Random, number: int) -> Arguments:
        n = sample_length(rng, number, 32 // size, 100)
        a, b = place(rng, 2 * [(2 * n + 3) * size], size, 0.6)
        return {"a": a, "b": b, "n": n, "bound": 11008, "k": number,
                "s": rng.choice([1, 1, 2, 0]),
                "limit": rng.choice([n, n, n // 2])}

    return Kernel(
        {"a": "void *", "b": "void *", "n": "u64", "bound": "loose64 *",
         "k": "u32", "s": "s64", "limit": "u64"},
        [f"typedef {definition} record;", *helper, "record *p = a, *q = b;",
         *loop, "return trace;"], sample, ["*bound = n;"])


def interleaved_member_loop(rng: Random) -> Kernel:
    """Loads and stores in any order, to the interleaved members of two
    objects that may be one."""
    element = rng.choice(UNSIGNED + [U32])
    width, longest, ahead = rng.choice([2, 2, 2, 3, 4]), 100, 9
    length = width * (longest + ahead)
    definition, access = rng.choice([
        (f"struct {{ {element} x[{length}]; }}",
         f"IN (AT ({{0}}, 0).x, {width} * (i + {{1}}) + {{2}})"),
        (f"struct {{ {element} {', '.join(f'm{n}' for n in range(width))}; }}",
         "AT ({0}, i + {1}).m{2}"),
        (f"{element}", f"AT ({{0}}, {width} * (i + {{1}}) + {{2}})")])

    def group() -> list[str]:
        base, shift = rng.choice("pq"), rng.choice([0, 0, 0, 1, 3, ahead])
        return [access.format(base, shift, member) for member in
                rng.sample(range(width), rng.choice([1, width, width]))]

    steps = [f"{target} = v + {number}u;" for number, target in
             enumerate(group() + group() * chance(rng, 0.5))]
    steps += [f"v = v * 3u + {source};" if chance(rng, 0.5)
              else f"v = {source};" for source in group() * chance(rng, 0.8)]
    rng.shuffle(steps)
    checks = ["if (i >= limit) check_failed (i);"] * chance(rng, 0.7)
    loop = block(f"for ({rng.choice(['s64', 'u64', 's32'])} i = 0; i < n; i++)",
                 ["TICK ();", *checks, f"{element} v = k;", *steps])

    def sample(rng: Random, number: int) -> Arguments:
        n = sample_length(rng, number, 32 // element.size, longest)
        extent = length * element.size
        a, b = place(rng, [extent, extent], element.size, 0)
        return {"a": a, "b": rng.choice([a, b]), "n": n, "k": number,
                "limit": rng.choice([n, n, n // 2])}

    return Kernel(
        {"a": "void *", "b": "void *", "n": "s32", "k": "u32", "limit": "u64"},
        [f"typedef {definition} object;", "object *p = a, *q = b;", *loop,
         "return trace;"], sample)
