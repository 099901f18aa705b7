"""The families of loops, and the dialects in which batches are compiled.

SPDX-License-Identifier: GPL-3.0-or-later
"""

from dataclasses import dataclass, field
from random import Random
from typing import Callable, Sequence

import address_loops
import append_loops
import buffer_loops
import container_loops
import float_loops
import helper_loops
import lane_loops
import nest_loops
import object_loops
import ring_loops
import scalar_loops
import scan_loops
import stream_loops
import sve_loops
import window_loops
import x86_loops
from kernel_model import Kernel


@dataclass(frozen=True)
class Family:
    generate: Callable[[Random], Kernel]
    # Its weight in a dialect that does not give it one.
    weight: int
    # The instruction sets that can run it; empty for all.
    needs: tuple[str, ...] = ()


FAMILIES = {
    "hints": Family(scalar_loops.hinted_loop, 22),
    "conditions": Family(scalar_loops.edge_loop, 13),
    "range-checks": Family(scalar_loops.range_checked_loop, 13),
    "peel": Family(scalar_loops.invariant_checked_loop, 8),
    "assumptions": Family(scalar_loops.assuming_loop, 7),
    "objects": Family(object_loops.object_loop, 9),
    "records": Family(object_loops.record_loop, 4),
    "members": Family(object_loops.interleaved_member_loop, 3),
    "maps": Family(stream_loops.map_loop, 9),
    "groups": Family(stream_loops.group_loop, 5),
    "flagged": Family(stream_loops.flagged_group_loop, 3),
    "reductions": Family(stream_loops.reduction_loop, 9),
    "skips": Family(stream_loops.skipping_loop, 2),
    "strides": Family(stream_loops.strided_loop, 4),
    "wrapping": Family(stream_loops.wrapping_index_loop, 2),
    "reloads": Family(stream_loops.reloading_loop, 3),
    "bounds": Family(stream_loops.reloaded_bound_loop, 1),
    "lanes": Family(lane_loops.integer_lane_loop, 17),
    "float-lanes": Family(lane_loops.float_lane_loop, 8),
    "floats": Family(float_loops.float_loop, 17),
    "clamps": Family(float_loops.clamping_loop, 3),
    "gathers": Family(address_loops.gather_loop, 7),
    "short-steps": Family(address_loops.short_step_loop, 4),
    "rings": Family(ring_loops.ring_loop, 14),
    "phases": Family(ring_loops.phase_loop, 3),
    "buffers": Family(buffer_loops.buffer_loop, 11),
    "blocks": Family(buffer_loops.block_loop, 3),
    "padding": Family(window_loops.padded_loop, 4),
    "windows": Family(window_loops.window_loop, 8),
    "carried": Family(window_loops.carried_loop, 4),
    "collapsible": Family(nest_loops.collapsible_loop, 4),
    "small-counts": Family(nest_loops.small_count_loop, 5),
    "views": Family(nest_loops.view_loop, 2),
    "cells": Family(nest_loops.cell_loop, 6),
    "shifts": Family(nest_loops.shift_loop, 2),
    "helpers": Family(helper_loops.helper_loop, 6),
    "searches": Family(scan_loops.search_loop, 12),
    "best": Family(scan_loops.best_loop, 5),
    "repeats": Family(scan_loops.repeating_loop, 2),
    "overflows": Family(lane_loops.overflowing_loop, 0),
    "environment": Family(float_loops.environment_loop, 0),
    "containers": Family(container_loops.container_loop, 0),
    "appends": Family(append_loops.append_loop, 0),
    "avx512": Family(x86_loops.avx512_loop, 30, ("avx512",)),
    "avx2": Family(x86_loops.avx2_loop, 4, ("avx2", "avx512")),
    "sve": Family(sve_loops.sve_loop, 45, ("sve",)),
}


@dataclass(frozen=True)
class Dialect:
    """A language, with flags that change what its programs mean."""

    weight: int
    flags: tuple[str, ...] = ()
    # The weights of the families that it is there for.
    favourites: dict[str, int] = field(default_factory=dict)
    # Whether it takes the other families too.
    mixed: bool = True
    # The `enum trait`s of all its kernels.
    traits: tuple[str, ...] = ()
    x86_only: bool = False

    def weights(self, families: Sequence[str],
                instruction_set: str) -> dict[str, int]:
        """Those of FAMILIES that it can run on INSTRUCTION_SET."""
        weights = {
            name: self.favourites.get(name, FAMILIES[name].weight * self.mixed)
            for name in families
            if instruction_set in (FAMILIES[name].needs or [instruction_set])}
        return {name: weight for name, weight in weights.items() if weight}


DIALECTS = {
    "c": Dialect(80),
    "c++": Dialect(6, ("-std=gnu++20", "-D_GLIBCXX_ASSERTIONS"),
                   {"containers": 1, "appends": 1}, mixed=False,
                   traits=("ASSERTS",)),
    "trapv": Dialect(5, ("-ftrapv",), {"overflows": 130}, traits=("LAX",)),
    "rounding": Dialect(5, ("-frounding-math",),
                        {"environment": 150, "floats": 70, "float-lanes": 30},
                        traits=("LAX", "ANY_ROUNDING")),
    "x87": Dialect(4, ("-mfpmath=387",), {"floats": 150, "float-lanes": 50},
                   traits=("LAX",), x86_only=True),
}
