"""Compare generated loops with and without the plugin.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import argparse
import os
import platform
import subprocess
import sys
import time
from concurrent.futures import (FIRST_COMPLETED, Future, ProcessPoolExecutor,
                                wait)
from itertools import count
from pathlib import Path
from typing import Iterator

from batches import FAMILIES, make_batch, runnable_families
from trials import HERE, Report, Toolchain, run_batch

SECONDS_BETWEEN_PROGRESS = 5


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("--gcc", default="gcc", help="the compiler")
    subject = parser.add_mutually_exclusive_group(required=True)
    subject.add_argument("--plugin", type=Path, help="its rangesplit.so")
    subject.add_argument("--audit", action="store_true",
                         help="test the generator itself, under sanitizers")
    add("--output", type=Path, required=True, help="a folder for reproducers")
    add("--seed", type=int, default=int(time.time()))
    add("--loops", type=int, help="stop after this many loops")
    add("--seconds", type=int, help="start no batch after this long")
    add("--jobs", type=int, default=os.cpu_count())
    add("--batch-size", type=int, default=100, help="loops in a file")
    add("--families", nargs="+", choices=FAMILIES, default=list(FAMILIES))
    add("--min-changed", type=int, default=0, metavar="PERCENT",
        help="fail if the plugin changes a smaller share of the loops")
    options = parser.parse_args()
    if options.loops is None and options.seconds is None:
        options.seconds = 60
    return options


def ask_compiler(gcc: str, *arguments: str) -> str:
    return subprocess.check_output([gcc, *arguments], input="", text=True)


def runnable_instruction_sets(gcc: str, emulated: bool) -> list[str]:
    if emulated:
        return ["base", "sve"]
    macros = ask_compiler(gcc, "-march=native", "-dM", "-E", "-").split()
    signs = {"avx2": "__AVX2__", "avx512": "__AVX512VL__",
             "sve": "__ARM_FEATURE_SVE"}
    return ["base", *(name for name, sign in signs.items() if sign in macros)]


def prepare_toolchain(options: argparse.Namespace) -> Toolchain:
    machine = ask_compiler(options.gcc, "-dumpmachine").split("-")[0]
    driver = options.output / "driver.o"
    options.output.mkdir(parents=True, exist_ok=True)
    ask_compiler(options.gcc, "-O2", "-Wall", "-Wextra", "-c",
                 str(HERE / "driver.c"), "-o", str(driver))
    return Toolchain(
        options.gcc, options.plugin and options.plugin.resolve(),
        driver.resolve(),
        None if machine == platform.machine() else f"qemu-{machine}",
        options.audit)


def batch_sizes(options: argparse.Namespace) -> Iterator[int]:
    """The size of each batch to run, until the time or the loops are used."""
    start = time.monotonic()
    for done in count(0, options.batch_size):
        left = (options.batch_size if options.loops is None
                else options.loops - done)
        if left <= 0 or (options.seconds is not None
                         and time.monotonic() - start >= options.seconds):
            return
        yield min(left, options.batch_size)


def test_batch(options: argparse.Namespace, toolchain: Toolchain,
               instruction_sets: list[str], number: int, size: int) -> Report:
    batch = make_batch(options.seed, number, size, options.families,
                       instruction_sets)
    return run_batch(toolchain, batch, options.output)


def reports(options: argparse.Namespace) -> Iterator[Report]:
    """The report of each batch, as it finishes."""
    toolchain = prepare_toolchain(options)
    instruction_sets = [
        name for name in runnable_instruction_sets(options.gcc,
                                                   bool(toolchain.emulator))
        if runnable_families(options.families, name)]
    if not instruction_sets:
        sys.exit("fuzz: this machine can run none of those families")
    with ProcessPoolExecutor(options.jobs) as pool:
        running: set[Future[Report]] = set()
        for number, size in enumerate(batch_sizes(options)):
            running.add(pool.submit(test_batch, options, toolchain,
                                    instruction_sets, number, size))
            if len(running) == options.jobs:
                finished, running = wait(running, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in finished)
        yield from (future.result() for future in running)


def percent_changed(total: Report) -> int:
    return 100 * total.changed.total() // max(total.compared.total(), 1)


def progress(total: Report) -> str:
    stock = sum(failure.in_stock_gcc for failure in total.failures)
    return (f"fuzz: {total.compared.total()} loops compared,"
            f" {percent_changed(total)}% changed,"
            f" {len(total.failures) - stock} failures,"
            f" {stock} faults of stock GCC")


def print_summary(total: Report) -> None:
    print(f"{'family':14}{'generated':>10}{'compared':>10}{'changed':>10}"
          f"{'inputs':>10}")
    for family in filter(total.generated.get, FAMILIES):
        print(f"{family:14}{total.generated[family]:10}"
              f"{total.compared[family]:10}{total.changed[family]:10}"
              f"{total.inputs[family]:10}")
    for feature, loops in sorted(total.features.items()):
        print(f"changed by [{feature}]: {loops}")
    print(f"{progress(total)}, {sum(os.times()[:4]):.0f} CPU-seconds")


def main() -> None:
    options = parse_arguments()
    print(f"fuzz: seed {options.seed}", flush=True)
    total, last_shown = Report(), time.monotonic()
    for report in reports(options):
        total.add(report)
        for failure in report.failures:
            label = "STOCK GCC" if failure.in_stock_gcc else "FAIL"
            print(f"{label}: {failure.summary}\n  {failure.reproducer}",
                  flush=True)
        if time.monotonic() - last_shown >= SECONDS_BETWEEN_PROGRESS:
            print(progress(total), flush=True)
            last_shown = time.monotonic()
    print_summary(total)

    if any(not failure.in_stock_gcc for failure in total.failures):
        sys.exit("fuzz: some loops failed")
    if 10 * total.compared.total() <= 9 * total.generated.total():
        sys.exit("fuzz: too few loops could be built and run")
    if percent_changed(total) < options.min_changed:
        sys.exit(f"fuzz: under {options.min_changed}% of the loops changed")


if __name__ == "__main__":
    main()
