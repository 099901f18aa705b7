"""Compare whole programs that are built with and without the plugin.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import argparse
import ctypes
import random
import sys
import time
from itertools import count, takewhile
from pathlib import Path
from statistics import geometric_mean

from builds import PLACEMENTS, Build, Toolchain, build_both
from catalogue import Program, catalogue


class Library:
    """A build at one placement, loaded and ready to run its tasks."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.code = ctypes.CDLL(str(path))
        self.code.task_name.restype = ctypes.c_char_p
        self.code.prepare()
        self.tasks = [name.decode() for name in
                      takewhile(bool, map(self.code.task_name, count()))]

    def output(self, task: int) -> bytes:
        file = self.path.with_suffix(f".{task}.out")
        self.code.run_task(task, bytes(file))
        return file.read_bytes()

    def nanoseconds(self, task: int) -> int:
        start = time.perf_counter_ns()
        self.code.run_task(task, None)
        return time.perf_counter_ns() - start


def speed_up(stock: list[Library], changed: list[Library], task: int,
             seconds: float) -> float:
    """The ratio of least times, as a mean over the placements."""
    libraries = stock + changed
    least = {library: library.nanoseconds(task) for library in libraries}
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        random.shuffle(libraries)
        for library in libraries:
            least[library] = min(least[library], library.nanoseconds(task))
    return geometric_mean(least[before] / least[after]
                          for before, after in zip(stock, changed))


def load(build: Build) -> list[Library]:
    return [Library(build.library(placement)) for placement in PLACEMENTS]


def compare(toolchain: Toolchain, program: Program, folder: Path,
            seconds: float) -> bool:
    """Print the figures of PROGRAM, and return whether its outputs agree."""
    stock, changed = build_both(toolchain, program, folder)
    print(f"{program.name}:"
          f" text {changed.text_size() / stock.text_size() - 1:+.1%},"
          f" compile time {changed.seconds / stock.seconds - 1:+.1%},"
          f" compiler's memory"
          f" {changed.peak_memory / stock.peak_memory - 1:+.1%}", flush=True)

    before, after = load(stock), load(changed)
    for task, name in enumerate(before[0].tasks):
        outputs = {library.output(task) for library in before + after}
        if len(outputs) != 1 or b"" in outputs:
            print(f"FAIL: {name}: the outputs differ or are empty; see"
                  f" {folder}/*/*.{task}.out")
            return False
        print(f"  {name:22}{speed_up(before, after, task, seconds):5.3f}x",
              flush=True)
    return True


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("--gcc", default="gcc", help="the C compiler")
    add("--gxx", default="g++", help="the C++ compiler")
    add("--plugin", type=Path, required=True, help="their rangesplit.so")
    add("--zlib", type=Path, required=True, help="a folder of zlib's sources")
    add("--output", type=Path, required=True, help="a folder for the builds")
    add("--flags", default="-O2", help="the compiler's flags, as --flags=-O3")
    add("--only", nargs="+", metavar="PROGRAM", help="leave out the others")
    add("--seconds", type=float, default=3, help="of timing for each task")
    return parser.parse_args()


def main() -> None:
    options = parse_arguments()
    toolchain = Toolchain(options.gcc, options.gxx, options.flags.split(),
                          options.plugin)
    programs = {program.name: program for program in catalogue(options.zlib)}
    for name in set(options.only or ()) - programs.keys():
        sys.exit(f"programs: {name} is not one of {', '.join(programs)}")
    agreed = [compare(toolchain, programs[name], options.output / name,
                      options.seconds) for name in options.only or programs]
    if not all(agreed):
        sys.exit("programs: some outputs differ")


if __name__ == "__main__":
    main()
