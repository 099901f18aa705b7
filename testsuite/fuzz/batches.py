"""Batches: kernels that share a file and its flags, made from a seed.

SPDX-License-Identifier: GPL-3.0-or-later
"""

from dataclasses import dataclass
from random import Random
from typing import Sequence

from cases import Case, make_case
from families import DIALECTS, FAMILIES
from kernel_model import block, chance

INPUTS_PER_KERNEL = 128

# Bochs is slow, so its batches are fewer and have fewer inputs.
BOCHS_WEIGHT = 0.5
BOCHS_INPUTS_PER_KERNEL = 24

FEATURES = ["hints", "conditions", "peel", "range-checks", "alias", "masks",
            "tails", "stretches", "nests", "scans"]

# By instruction set: how often it is chosen, and the flags that select it.
INSTRUCTION_SETS = {
    "base": (2, [""]),
    "avx2": (4, ["-march=x86-64-v3", "-march=x86-64-v3",
                 "-march=x86-64-v3 -mtune=skylake"]),
    "avx512": (6, ["-march=x86-64-v4", "-march=skylake-avx512",
                   "-march=x86-64-v4 -mprefer-vector-width=512"]),
    "sve": (16, [*["-march=armv8.2-a+sve"] * 3,
                 *["-march=armv8.2-a+sve -mtune=neoverse-v1"] * 2,
                 *[f"-march=armv8.2-a+sve -msve-vector-bits={bits}"
                   for bits in (128, 256, 512)]]),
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
class Menu:
    """What batches are chosen from."""

    families: Sequence[str]
    dialects: Sequence[str]
    instruction_sets: Sequence[str]
    # Whether AVX-512 runs under Bochs.
    bochs: bool

    def settings(self) -> dict[tuple[str, str], float]:
        """The weight of each instruction set and dialect that has loops."""
        return {(target, dialect): DIALECTS[dialect].weight * (
                    BOCHS_WEIGHT if self.needs_bochs(target)
                    else INSTRUCTION_SETS[target][0])
                for target in self.instruction_sets for dialect in self.dialects
                if DIALECTS[dialect].weights(self.families, target)}

    def needs_bochs(self, instruction_set: str) -> bool:
        return self.bochs and instruction_set == "avx512"


@dataclass(frozen=True)
class Batch:
    name: str
    cxx: bool
    bochs: bool
    # Flags that change the program's meaning, which every build gets.
    language_flags: list[str]
    optimization_flags: list[str]
    plugin_arguments: list[str]
    # The SVE vector lengths to run at, in bytes.
    vector_lengths: list[int]
    cases: Sequence[Case]

    @property
    def file(self) -> str:
        return "kernels.cc" if self.cxx else "kernels.c"

    def source(self) -> str:
        headers = [f'#include "{"containers" if self.cxx else "kernel"}.h"']
        if any(case.family == "sve" for case in self.cases):
            headers.append("#include <arm_sve.h>")
        return "\n".join([
            *headers, *(case.definition for case in self.cases),
            "#ifdef REFERENCE", *(case.caller for case in self.cases),
            *block("const struct kernel kernels[] =",
                   [*(case.row for case in self.cases), "{}"], ";"),
            "#endif", ""])

    def inputs(self, only: Sequence[Case] = ()) -> str:
        """The driver's input for all kernels, or ONLY for some."""
        return "".join(f"{position} {line}\n"
                       for position, case in enumerate(self.cases)
                       if not only or case in only for line in case.inputs)


def _some(rng: Random, options: dict[str, float]) -> list[str]:
    """Each of OPTIONS with its probability."""
    return [option for option, probability in options.items()
            if chance(rng, probability)]


def _language_flags(rng: Random, dialect: str) -> list[str]:
    return ["-ffp-contract=off", *DIALECTS[dialect].flags, *_some(rng, {
        "-fwrapv": 0.12 * (dialect != "trapv"), "-fno-strict-aliasing": 0.1,
        "-fexceptions": 1 if dialect == "c++" else 0.3,
        "-fno-trapping-math": 0.1 * (dialect != "rounding"),
        "-fno-math-errno": 0.25})]


def _plugin_arguments(rng: Random) -> list[str]:
    disabled = rng.sample(FEATURES, rng.choice([1, 1, 2, 2, 3, 4]))
    return _some(rng, {
        f"unroll={rng.choice([2, 3, 4])}": 0.2,
        rng.choice(["align", "align", "align=32"]): 0.2,
        rng.choice(["tail=masked", "tail=unmasked"]): 0.35,
        "disable=" + ",".join(disabled): 0.3})


def make_batch(seed: int, number: int, size: int, menu: Menu) -> Batch:
    """Batch NUMBER of SEED: SIZE kernels from MENU."""
    name = f"{seed}-{number}"
    rng = Random(name)
    settings = menu.settings()
    instruction_set, dialect = rng.choices([*settings], [*settings.values()])[0]
    target_flags = rng.choice(INSTRUCTION_SETS[instruction_set][1]).split()

    vector_lengths = []
    if bits := "".join(target_flags).partition("-msve-vector-bits=")[2]:
        vector_lengths = [int(bits) // 8]
    elif instruction_set == "sve":
        vector_lengths = [rng.choice([16, 32]), rng.choice([48, 48, 64, 256])]

    language_flags = target_flags + _language_flags(rng, dialect)
    optimization_flags = [rng.choice(["-O2", "-O2", "-O3"]), *_some(rng, {
        "-g": 0.1, "-fchecking=2": 0.15, "-fno-tree-vectorize": 0.05,
        "-fnon-call-exceptions": 0.15 * ("-fexceptions" in language_flags),
        QUICK_BACK_END: 0.9})]
    plugin_arguments = _plugin_arguments(rng)

    bochs = menu.needs_bochs(instruction_set)
    weights = DIALECTS[dialect].weights(menu.families, instruction_set)
    cases = []
    for n, family in enumerate(rng.choices([*weights], [*weights.values()],
                                           k=size)):
        kernel = FAMILIES[family].generate(rng)
        if "-fno-trapping-math" in language_flags:
            kernel.raises_flags = False
        numbers: Sequence[int] = range(INPUTS_PER_KERNEL)
        if bochs:
            numbers = sorted(rng.sample(numbers, BOCHS_INPUTS_PER_KERNEL))
        cases.append(make_case(
            f"k{n}", family, kernel, DIALECTS[dialect].traits,
            [kernel.sample(rng, number) for number in numbers]))
    return Batch(name, dialect == "c++", bochs, language_flags,
                 " ".join(optimization_flags).split(), plugin_arguments,
                 vector_lengths, cases)
