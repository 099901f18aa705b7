"""Run GCC's own tests and csmith's programs with the plugin under stress.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import argparse
import os
import platform
import re
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from suites import SUITES, Program, programs_of
from verdicts import FAILURES, MODES, Result, Toolchain, Verdict, examine

SECONDS_BETWEEN_PROGRESS = 10


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("--gcc", default="gcc", help="the compiler")
    add("--plugin", type=Path, required=True, help="its rangesplit.so")
    add("--gcc-tests", type=Path, required=True, help="GCC's testsuite folder")
    add("--output", type=Path, required=True, help="a folder for failures")
    add("--jobs", type=int, default=os.cpu_count())
    add("--suites", nargs="+", choices=SUITES, default=SUITES)
    add("--match", default="", metavar="REGEX", help="of the programs' names")
    add("--part", type=int, nargs=2, default=[1, 1], metavar=("K", "N"),
        help="run the Kth of every N programs")
    add("--seeds", type=int, default=100, help="how many csmith programs")
    add("--flags", default="", help="more compiler flags, as --flags=-O3")
    return parser.parse_args()


def make_toolchain(options: argparse.Namespace) -> Toolchain:
    machine = subprocess.check_output([options.gcc, "-dumpmachine"],
                                      text=True).split("-")[0]
    flags, emulator = ["-march=native"], []
    if machine != platform.machine():
        flags, emulator = [], [f"qemu-{machine}"]
        if machine == "aarch64":
            flags = ["-march=armv8.2-a+sve"]
            emulator += ["-cpu", "max,sve-default-vector-length=48"]
    return Toolchain(
        options.gcc,
        ["-O2", "-ftree-vectorize", *flags, *options.flags.split()],
        options.plugin.resolve(), emulator)


def chosen_programs(options: argparse.Namespace) -> list[Program]:
    part, parts = options.part
    return [program for suite in options.suites
            for program in programs_of(suite, options.gcc_tests,
                                       options.seeds)[part - 1::parts]
            if re.search(options.match, program.name)]


def print_summary(results: list[Result]) -> None:
    def print_row(label: str, cells: list[str] | list[int]) -> None:
        print(f"{label:18}" + "".join(f"{cell:>10}" for cell in cells))

    print_row("", ["programs", "changed", "loops",
                   *(verdict.value for verdict in Verdict)])
    for suite in SUITES:
        for mode in MODES:
            row = [result for result in results
                   if (result.program.suite, result.mode) == (suite, mode)]
            verdicts = Counter(result.verdict for result in row)
            if row:
                print_row(f"{suite} {mode}", [
                    len(row), sum(result.changed_loops > 0 for result in row),
                    sum(result.changed_loops for result in row),
                    *(verdicts[verdict] for verdict in Verdict)])
    print(f"outside: {sum(os.times()[:4]):.0f} CPU-seconds")


def main() -> None:
    options = parse_arguments()
    programs = chosen_programs(options)
    judge = partial(examine, make_toolchain(options), options.output)
    results: list[Result] = []
    last_shown = time.monotonic()
    with ThreadPoolExecutor(options.jobs) as pool:
        for done, latest in enumerate(pool.map(judge, programs), 1):
            results += latest
            for result in latest:
                if result.folder:
                    print(f"FAIL: {result.program.name}, {result.mode}:"
                          f" {result.verdict.value}\n  {result.folder}/log",
                          flush=True)
            if time.monotonic() - last_shown >= SECONDS_BETWEEN_PROGRESS:
                print(f"outside: {done} of {len(programs)} programs",
                      flush=True)
                last_shown = time.monotonic()
    print_summary(results)

    if any(result.verdict in FAILURES for result in results):
        sys.exit("outside: some programs failed")
    if not any(result.verdict == Verdict.AGREED for result in results):
        sys.exit("outside: no program with a changed loop was run")


if __name__ == "__main__":
    main()
