"""Model the main loops of the SVE kernels with llvm-mca.

Each build runs under qemu, which checks its results and traces the
instructions that it executes.  The main loop is the stretch of the trace that
repeats, however the compiler laid it out and whatever loops stand beside it.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import argparse
import csv
import os
import re
import shlex
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

from table import print_table

SOURCES = Path(__file__).parent / "sve"
CORES = ("neoverse-v1", "neoverse-v2", "neoverse-n2", "a64fx")
ARCHITECTURE = "-march=armv8.2-a+sve"
BUILDS = ("stock", "plugin", "hand")

# How many vectors a traced call handles, and how many iterations are modelled.
VECTORS = 128
ITERATIONS = 300

# The least speed-up of saxpy on Neoverse V1, as it is written without hints.
SAXPY_TARGET = 1.3

# The instructions of each function, by address.
Disassembly = dict[str, dict[int, str]]


@dataclass
class Loop:
    instructions: list[str]
    vectors: int


@dataclass
class Program:
    """What a build printed, and the main loop of each of its kernels."""

    output: str
    loops: dict[str, Loop]


def disassemble(objdump: str, program: Path) -> Disassembly:
    listing = subprocess.check_output(
        [objdump, "-d", "--no-show-raw-insn", program], text=True)
    functions: Disassembly = {}
    for block in listing.split("\n\n"):
        if name := re.match(r"[0-9a-f]+ <([^.>]+)", block):
            code = functions.setdefault(name[1], {})
            for address, text in re.findall(r"^ +(\w+):\t(.*)", block, re.M):
                # The model needs a branch to have some target, no matter what.
                code[int(address, 16)] = re.sub(r"\w+ <.*", ".", text)
    return functions


def steady_iteration(trace: list[int], code: dict[int, str]) -> Loop:
    """The middle one of the iterations that TRACE spends in CODE."""
    executed = [address for address in trace if address in code]
    hottest, trips = Counter(executed).most_common(1)[0]
    visits = [i for i, address in enumerate(executed) if address == hottest]
    iteration = executed[visits[trips // 2]:visits[trips // 2 + 1]]
    return Loop([code[address] for address in iteration],
                round(VECTORS / trips))


class Tools:
    def __init__(self, args: argparse.Namespace) -> None:
        self.compile = [*args.compiler, ARCHITECTURE]
        self.build_flags: dict[str, list[str]] = {
            "stock": [], "hand": ["-DBY_HAND"],
            "plugin": shlex.split(args.plugin_flags)}
        self.llvm_mca: str = args.llvm_mca
        self.folder: Path = args.output
        self.objdump = subprocess.check_output(
            [*self.compile, "-print-prog-name=objdump"], text=True).strip()
        self.driver = self.folder / "sve-driver.o"
        subprocess.check_call([*self.compile, f"-DVECTORS={VECTORS}", "-c",
                               SOURCES / "driver.c", "-o", self.driver])

    def can_tune(self, core: str) -> bool:
        return subprocess.run(
            [*self.compile, f"-mtune={core}", "-E", "-x", "c", os.devnull],
            capture_output=True, check=False).returncode == 0

    def run(self, build: str, tuning: str) -> Program:
        program = self.folder / f"sve-{tuning}-{build}"
        subprocess.check_call(
            [*self.compile, f"-mtune={tuning}", *self.build_flags[build],
             "-static", SOURCES / "kernels.c", self.driver, "-o", program])
        functions = disassemble(self.objdump, program)
        addresses = [address for name, code in functions.items()
                     if re.search("_(hinted|whilelt|ptest)$", name)
                     for address in code]

        # The two variables are one setting's old and new names.
        qemu = subprocess.run(
            ["qemu-aarch64", "-cpu", "max,sve-default-vector-length=32",
             "-d", "exec,nochain",
             "-dfilter", f"{min(addresses):#x}..{max(addresses):#x}", program],
            env=os.environ | {"QEMU_SINGLESTEP": "1",
                              "QEMU_ONE_INSN_PER_TB": "1"},
            capture_output=True, text=True, check=True)
        trace = [int(address, 16) for address
                 in re.findall(r"^Trace .*?\[\w+/(\w+)/", qemu.stderr, re.M)]
        names = [line.split()[0] for line in qemu.stdout.splitlines()]
        return Program(qemu.stdout,
                       {name: steady_iteration(trace, functions[name])
                        for name in names})

    def run_all(self, tuning: str) -> dict[str, Program]:
        programs = {build: self.run(build, tuning) for build in BUILDS}
        for build, program in programs.items():
            if program.output != programs["stock"].output:
                sys.exit(f"wrong result: sve-{tuning}-{build} "
                         f"in {self.folder}")
        return programs

    def cycles_per_vector(self, program: Program,
                          core: str) -> dict[str, float]:
        regions = "".join(
            "\n".join([f"// LLVM-MCA-BEGIN {name}", *loop.instructions,
                       "// LLVM-MCA-END\n"])
            for name, loop in program.loops.items())
        summary = subprocess.check_output(
            [self.llvm_mca, "-mtriple=aarch64", f"-mcpu={core}",
             f"-iterations={ITERATIONS}", "-all-views=0", "-summary-view"],
            input=regions, text=True)
        totals = re.findall(r"Total Cycles: +(\d+)", summary)
        return {name: int(total) / ITERATIONS / loop.vectors
                for (name, loop), total
                in zip(program.loops.items(), totals, strict=True)}


# Cycles per vector, by core, build and kernel.
Model = dict[str, dict[str, dict[str, float]]]


def print_model(title: str, model: Model) -> None:
    def cells(kernels: list[str]) -> list[str]:
        return [" / ".join(
            format(geometric_mean(cycles["stock"][kernel]
                                  / cycles[build][kernel]
                                  for kernel in kernels), ".2f")
            for build in ("plugin", "hand")) for cycles in model.values()]

    kernels = list(model[CORES[0]]["stock"])
    print_table([[title, *model],
                 *([kernel, *cells([kernel])] for kernel in kernels),
                 ["geometric mean", *cells(kernels)]])


def print_target(model: Model) -> None:
    cycles = model["neoverse-v1"]
    for kernel, stock in cycles["stock"].items():
        if kernel in ("saxpy_whilelt", "saxpy_ptest"):
            speedup = round(stock / cycles["plugin"][kernel], 2)
            print(f"{kernel}, modelled on neoverse-v1: {speedup:.2f}, target "
                  f">= {SAXPY_TARGET:.2f}, "
                  + ("met" if speedup >= SAXPY_TARGET else "MISSED"))


def write_models(path: Path, models: dict[str, Model]) -> None:
    with path.open("w", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["tuning", "core", "build", "kernel",
                         "modelled_cycles_per_vector"])
        writer.writerows([tuning, core, build, kernel, f"{cycles:.3f}"]
                         for tuning, model in models.items()
                         for core, builds in model.items()
                         for build, kernels in builds.items()
                         for kernel, cycles in kernels.items())


def write_loops(path: Path, programs: dict[str, Program]) -> None:
    with path.open("w") as file:
        for kernel in programs["stock"].loops:
            for build, program in programs.items():
                print(f"{kernel} ({build}):",
                      *program.loops[kernel].instructions,
                      sep="\n\t", file=file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--llvm-mca", required=True)
    parser.add_argument("--plugin-flags", required=True)
    parser.add_argument("--output", required=True, type=Path)
    parser.add_argument("compiler", nargs="+")
    args = parser.parse_args()
    args.output.mkdir(parents=True, exist_ok=True)
    tools = Tools(args)

    def on_core(programs: dict[str, Program],
                core: str) -> dict[str, dict[str, float]]:
        return {build: tools.cycles_per_vector(program, core)
                for build, program in programs.items()}

    programs = tools.run_all("generic")
    generic = {core: on_core(programs, core) for core in CORES}
    tuned = {core: on_core(tools.run_all(core), core)
             for core in CORES if tools.can_tune(core)}

    print("MODELLED by llvm-mca, not measured: the speed-up of the main loop "
          "over stock GCC's,\nwith the plugin / split by hand.\n")
    print_model("generic tuning", generic)
    print_model("tuned for the core", tuned)
    print_target(generic)
    write_models(args.output / "sve.csv", {"generic": generic, "core": tuned})
    write_loops(args.output / "sve-loops.txt", programs)
    print(f"\nThe cycles and the loops are in {args.output}.")


if __name__ == "__main__":
    main()
