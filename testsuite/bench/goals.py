"""The groups of kernels that the report sums up, and their targets.

SPDX-License-Identifier: GPL-3.0-or-later
"""

from dataclasses import dataclass
from typing import Iterator, Literal

from results import Results

# Groups of kernels, as patterns that match their whole names.
ALL = ".*"
HINTED = ".*_a"
UNHINTED = ".*_b"
STORING = "(saxpy|lower|cvt|rowadd|stencil)"
PEELED = "p_at2|p_chain"
RANGE_CHECKED = "m_rows|r_(?!bytes).*"
EDGES = "b_(copy|clamp|wrap)"
RELOADED_BYTES = "st_bytes|st_image|vec_u8|st_cursor|u32_image"
ALIASED_WORDS = ("st_int_bound|u32_offset|soa9|inpl_two_out|inpl_narrow"
                 "|red_int|red_matvec")
HEAVY_COLUMNS = ".*heavy_cols"
LIGHT_STRIDES = "gap_s2|far_gap_s50|rot_(cols|apart)|axpy_(s2_s3|neg|cols)"
WORD_LOOPS = "add_i32|mul_f32|pairs|sum_i32|max_i32"
BYTE_MAPS = "avg_u8|clamp"
MAPS = "add_i32|mul_f32|div_f64|avg_u8|widen|clamp|pairs"

# The speed under which a kernel counts as slowed down.
NO_LOSS = 0.95
# The same for work that is made to defeat a change, and for calls of one or two
# iterations, where a single test shows.
SMALL_LOSS = 0.9
TINY_CALLS = 0.8

# For each suite, the kernels that the plugin vectorizes, and long workloads.
VECTORIZED = {
    "write-once": (ALL, "L1"),
    "shapes": (ALL, "L1"),
    "checks": (f"{RANGE_CHECKED}|{EDGES}|r_bytes", "length 1024"),
    "alias": (f"{RELOADED_BYTES}|{ALIASED_WORDS}|{HEAVY_COLUMNS}", "L1"),
    "tails-avx512": (f"{MAPS}|{WORD_LOOPS}", "long"),
    "tails": (f"{MAPS}|{WORD_LOOPS}", "long"),
    "stretches": (ALL, "rings|padded"),
    "nests": (ALL, "windows|small"),
    "scans": (ALL, "far|vectors"),
}


@dataclass(frozen=True)
class Goal:
    """BUILD against BASELINE, over some kernels and workloads.

    The measure is the geometric mean of the speed-ups, the least of them, or
    the ratio of total code size.  TARGET is a ceiling for size, else a floor.
    """

    title: str
    kernels: str
    workload: str
    target: float | None
    build: str = "plugin"
    baseline: str = "stock"
    measure: Literal["mean", "least", "size"] = "mean"


def size(title: str, kernels: str, target: float | None) -> Goal:
    return Goal(title, kernels, ALL, target, measure="size")


def near_hand_split(title: str, kernels: str) -> Iterator[Goal]:
    for workload, target in (("L1", 0.97), ("L2", 0.97),
                             ("1..512", 0.95), ("1..64", 0.95)):
        yield Goal(title, kernels, workload, target, baseline="hand")
    yield Goal(title, kernels, "L1", None)


def write_once(_results: Results) -> Iterator[Goal]:
    yield from near_hand_split("hinted", HINTED)
    yield size("hinted", HINTED, 1.35)
    yield from near_hand_split("unhinted", UNHINTED)
    yield size("unhinted", UNHINTED, None)
    for form, suffix in (("hinted", "_a"), ("unhinted", "_b")):
        for workload, target in (("L1 misaligned", 1.15),
                                 ("1..64 misaligned", 0.95), ("1..64", 0.95)):
            yield Goal(f"{form}, storing", STORING + suffix, workload, target,
                       "align", "hand")
    for workload in ("L1", "L2", "1..512", "1..64"):
        yield Goal("all", ALL, workload, None, "unroll", "plugin")


def shapes(_results: Results) -> Iterator[Goal]:
    yield from near_hand_split("all", ALL)
    yield size("all", ALL, None)


def checks(results: Results) -> Iterator[Goal]:
    range_target, edge_target = 8, 8
    if results.level == "O3":
        range_target = 13 if results.compiler in ("gcc-11", "gcc-12") else 7
        edge_target = 9
    long = "length 1024"
    yield Goal("m_rows, r_* but r_bytes", RANGE_CHECKED, long, range_target)
    yield Goal("b_copy, b_clamp, b_wrap", EDGES, long, edge_target)
    yield Goal("r_bytes", "r_bytes", long, 20)
    for kernel in PEELED.split("|"):
        yield Goal(kernel, kernel, long, 0.9, baseline="hand")
    for workload in (long, "length 16"):
        yield Goal("slowest of all", ALL, workload, NO_LOSS, measure="least")
    for peer in results.peers:
        yield Goal("all", ALL, long, 1 if "clang" in peer else None,
                   baseline=peer)
    yield size("all", ALL, None)


def alias(results: Results) -> Iterator[Goal]:
    yield Goal("byte loops", RELOADED_BYTES, "L1", 20)
    yield Goal("word loops", ALIASED_WORDS, "L1", 6)
    yield Goal("heavy columns", HEAVY_COLUMNS, "L1", 2.5)
    yield Goal("light strides", LIGHT_STRIDES, "L1", None)
    yield Goal("rows16", "rows16", "L1", 1.5)
    yield Goal("slowest of all", ALL, "L1", NO_LOSS, measure="least")
    for peer in results.peers:
        yield Goal("all", ALL, "L1", None, baseline=peer)
    yield size("all", ALL, 1.4)


def at_o3(results: Results, target: float) -> float | None:
    """Below -O3, stock GCC leaves the tails suites' loops scalar or nearly."""
    return target if results.level == "O3" else None


def harmless_tails(results: Results) -> Iterator[Goal]:
    for title, kernels, workload in (("slowest of fix_*", "fix_.*", "fixed"),
                                     ("slowest of rmw_*", "rmw_.*", ALL),
                                     ("slowest of all", ALL, "long")):
        yield Goal(title, kernels, workload, NO_LOSS, measure="least")
    yield size("all", ALL, at_o3(results, 1.1))


def tails_avx512(results: Results) -> Iterator[Goal]:
    for title, kernels, workload, target in (
            ("32-bit maps, reductions", WORD_LOOPS, "1..64", 1.7),
            ("32-bit maps, reductions", WORD_LOOPS, "1..512", 1.35),
            ("byte maps", BYTE_MAPS, "1..64", 6),
            ("byte maps", BYTE_MAPS, "1..512", 2.2)):
        yield Goal(title, kernels, workload, at_o3(results, target))
    yield from harmless_tails(results)
    for peer in results.builds:
        if peer.endswith("-zen4"):
            for workload in ("1..64", "1..512"):
                yield Goal("both groups", f"{WORD_LOOPS}|{BYTE_MAPS}",
                           workload, at_o3(results, 1), baseline=peer)
            yield Goal("packed rows", "fix_packed.*", "fixed",
                       at_o3(results, 2), baseline=peer)


def tails(results: Results) -> Iterator[Goal]:
    yield Goal("maps", MAPS, "1..64", at_o3(results, 1.6))
    yield Goal("maps", MAPS, "1..512", at_o3(results, 1.4))
    yield from harmless_tails(results)


def no_loss(results: Results, floors: dict[str, float | None]) -> Iterator[Goal]:
    """A goal for each row.  FLOORS has the exceptions, by kernel or workload."""
    for row in results.select():
        floor = floors.get(row.kernel, floors.get(row.workload, NO_LOSS))
        yield Goal(row.kernel, row.kernel, row.workload, floor)


def stretches(results: Results) -> Iterator[Goal]:
    for workload in ("rings", "appends"):
        yield Goal("all", ALL, workload, 0.7, baseline="hand")
        yield Goal("slowest of all", ALL, workload, 0.4, baseline="hand",
                   measure="least")
    yield Goal("all", ALL, "periodic", 3)
    yield Goal("all", ALL, "padded", 0.85, baseline="hand")
    yield from no_loss(results, {
        "ring_of_2": SMALL_LOSS, "take_into_itself": SMALL_LOSS,
        "one_at_a_time": TINY_CALLS, "two_letters": TINY_CALLS})
    yield size("all", ALL, None)


def nests(results: Results) -> Iterator[Goal]:
    for workload, target in ("windows", 0.9), ("small", 0.7), ("checked", 0.85):
        yield Goal("all", ALL, workload, target, baseline="hand")
    yield from no_loss(results, {})
    yield size("all", ALL, None)


def scans(results: Results) -> Iterator[Goal]:
    yield Goal("all", ALL, "far", 0.8, baseline="hand")
    yield Goal("all", ALL, "copies", 0.7, baseline="hand")
    for kernel in ("brighten", "add_up"):
        yield Goal(kernel, kernel, "vectors", 0.85, baseline="hand")
    yield from no_loss(results, {"near": SMALL_LOSS, "awkward": SMALL_LOSS})
    yield size("all", ALL, None)


def short(results: Results) -> Iterator[Goal]:
    yield from no_loss(results, {"length 1": TINY_CALLS, "length 3": None,
                                 "length 8": None})
    yield size("all", ALL, None)


def near_clang(results: Results) -> Iterator[Goal]:
    for peer in results.peers:
        if "clang" in peer and results.suite in VECTORIZED:
            yield Goal("slowest vector loop", *VECTORIZED[results.suite], 0.9,
                       baseline=peer, measure="least")


def goals_for(results: Results) -> Iterator[Goal]:
    by_suite = {"write-once": write_once, "shapes": shapes, "checks": checks,
                "alias": alias, "tails-avx512": tails_avx512, "tails": tails,
                "stretches": stretches, "nests": nests, "scans": scans,
                "short": short}
    yield from by_suite[results.suite](results)
    yield from near_clang(results)
