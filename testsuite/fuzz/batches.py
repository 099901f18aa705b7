"""Batches: kernels that share a file and its flags, made from a seed.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import re
from dataclasses import dataclass
from random import Random
from typing import Callable, Sequence

import object_loops
import scalar_loops
import stream_loops
import sve_loops
import x86_loops
from kernel_model import Kernel, block, chance

INPUTS_PER_KERNEL = 128


@dataclass(frozen=True)
class Family:
    generate: Callable[[Random], Kernel]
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
    "avx512": Family(x86_loops.avx512_loop, 30, ("avx512",)),
    "avx2": Family(x86_loops.avx2_loop, 4, ("avx2", "avx512")),
    "sve": Family(sve_loops.sve_loop, 45, ("sve",)),
}

# By instruction set: how often it is chosen, and the flags that select it.
INSTRUCTION_SETS = {
    "base": (1, [""]),
    "avx2": (3, ["-march=x86-64-v3"]),
    "avx512": (5, ["-march=x86-64-v4", "-march=skylake-avx512",
                   "-march=x86-64-v4 -mprefer-vector-width=512"]),
    "sve": (12, ["-march=armv8.2-a+sve", "-march=armv8.2-a+sve",
                 "-march=armv8.2-a+sve -mtune=neoverse-v1",
                 "-march=armv8.2-a+sve -msve-vector-bits=256"]),
}

# Most batches skip the costliest work on RTL, which comes long after the
# plugin's and takes a third of the time.
QUICK_BACK_END = (
    "-fdisable-rtl-combine -fdisable-rtl-cse1 -fdisable-rtl-postreload"
    " -fno-rerun-cse-after-loop -fno-gcse -fno-dse -fno-forward-propagate"
    " -fno-crossjumping -fno-move-loop-invariants -fno-if-conversion"
    " -fno-if-conversion2 -fno-cprop-registers -fno-peephole2 -fno-ree"
    " -fno-schedule-insns -fno-schedule-insns2 -fira-algorithm=priority"
    " -fira-region=one -fno-asynchronous-unwind-tables")


@dataclass(frozen=True)
class Case:
    """A kernel as text."""

    name: str
    family: str
    definition: str
    # The function that unpacks an input, and the kernel's row in the table.
    caller: str
    row: str
    inputs: list[str]


@dataclass(frozen=True)
class Batch:
    name: str
    # Flags that change the program's meaning, which every build gets.
    language_flags: list[str]
    optimization_flags: list[str]
    plugin_arguments: list[str]
    # The SVE vector lengths to run at, in bytes.
    vector_lengths: list[int]
    cases: Sequence[Case]

    def source(self) -> str:
        headers = ['#include "kernel.h"']
        if any(case.family == "sve" for case in self.cases):
            headers.append("#include <arm_sve.h>")
        return "\n".join([
            *headers, *(case.definition for case in self.cases),
            "#ifdef REFERENCE", *(case.caller for case in self.cases),
            *block("const struct kernel kernels[] =",
                   [*(case.row for case in self.cases), "{}"], ";"),
            "#endif", ""])

    def inputs(self) -> str:
        return "".join(f"{position} {line}\n"
                       for position, case in enumerate(self.cases)
                       for line in case.inputs)


def _as_s64(value: int) -> int:
    return (value + (1 << 63)) % (1 << 64) - (1 << 63)


def _make_case(rng: Random, name: str, family: str) -> Case:
    kernel = FAMILIES[family].generate(rng)
    words = set(re.findall(r"\w+", " ".join(kernel.body + kernel.setup)))
    parameters = {parameter: kind
                  for parameter, kind in kernel.parameters.items()
                  if parameter in words}
    signature = ", ".join(f"{kind} {parameter}"
                          for parameter, kind in parameters.items())
    definition = block(f"\nKERNEL ({name}) ({signature})",
                       ["u64 trace = 0;", *kernel.body])

    unpack = [f"{kind} {parameter} = "
              + ("in_arena (input[%d]);" if "*" in kind else "input[%d];") % n
              for n, (parameter, kind) in enumerate(parameters.items())]
    kind = f"__typeof__ (reference_{name})"
    caller = [f"\n{kind} plain_{name}, stress_{name};", *block(
        f"static u64 call_{name} (any_function *build, const s64 *input)",
        [*unpack, *kernel.setup,
         f"return (({kind} *) build) ({', '.join(parameters)});"])]

    builds = ", ".join(f"(any_function *) {variant}_{name}"
                       for variant in ("reference", "plain", "stress"))
    row = (f'{{ "{name}", call_{name}, {{ {builds} }},'
           f" {kernel.floats:d}, {kernel.far:d} }},")

    samples = (kernel.sample(rng, n) for n in range(INPUTS_PER_KERNEL))
    inputs = (" ".join([str(_as_s64(sample[key])) for key in parameters])
              for sample in samples)
    return Case(name, family, "\n".join(definition), "\n".join(caller), row,
                list(dict.fromkeys(inputs)))


def _some(rng: Random, options: dict[str, float]) -> list[str]:
    """Each of OPTIONS with its probability."""
    return [option for option, probability in options.items()
            if chance(rng, probability)]


def runnable_families(families: Sequence[str],
                      instruction_set: str) -> list[str]:
    return [name for name in families
            if instruction_set in (FAMILIES[name].needs or [instruction_set])]


def make_batch(seed: int, number: int, size: int, families: Sequence[str],
               instruction_sets: Sequence[str]) -> Batch:
    """Batch NUMBER of SEED: SIZE kernels of FAMILIES, for one of the sets."""
    name = f"{seed}-{number}"
    rng = Random(name)
    instruction_set = rng.choices(
        instruction_sets,
        [INSTRUCTION_SETS[choice][0] for choice in instruction_sets])[0]
    target_flags = rng.choice(INSTRUCTION_SETS[instruction_set][1]).split()

    vector_lengths = []
    if "-msve-vector-bits=256" in target_flags:
        vector_lengths = [32]
    elif instruction_set == "sve":
        vector_lengths = [rng.choice([16, 32]), rng.choice([48, 48, 64, 256])]

    language_flags = [*target_flags, "-ffp-contract=off", *_some(rng, {
        "-fwrapv": 0.12, "-fno-strict-aliasing": 0.1, "-fexceptions": 0.3})]
    optimization_flags = [rng.choice(["-O2", "-O2", "-O3"]), *_some(rng, {
        "-g": 0.1, "-fchecking=2": 0.15, "-fno-tree-vectorize": 0.05,
        "-fnon-call-exceptions": 0.15 * ("-fexceptions" in language_flags),
        QUICK_BACK_END: 0.9})]
    plugin_arguments = _some(rng, {
        f"unroll={rng.choice([2, 3, 4])}": 0.2,
        rng.choice(["align", "align", "align=32"]): 0.2,
        rng.choice(["tail=masked", "tail=unmasked"]): 0.35,
        "disable=" + rng.choice(["hints", "conditions", "peel", "range-checks",
                                 "alias", "masks", "tails"]): 0.1})

    families = runnable_families(families, instruction_set)
    chosen = rng.choices(families, [FAMILIES[f].weight for f in families],
                         k=size)
    return Batch(name, language_flags, " ".join(optimization_flags).split(),
                 plugin_arguments, vector_lengths,
                 [_make_case(rng, f"k{n}", family)
                  for n, family in enumerate(chosen)])
