"""The programs of each outside suite, and the flags that they need.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import re
from dataclasses import dataclass
from pathlib import Path

GCC_SUITES = {
    "vect": "gcc.dg/vect/*.c",
    "torture": "gcc.c-torture/execute/*.c",
    "tsvc": "gcc.dg/vect/tsvc/*.c",
    "var_stride": "gcc.target/aarch64/sve/var_stride_*_run.c",
}
SUITES = [*GCC_SUITES, "csmith"]

# GCC's harness gives these flags to the tests whose names start so.
FLAGS_BY_PREFIX = {"fast-math-": "-ffast-math", "wrapv-": "-fwrapv",
                   "trapv-": "-ftrapv", "no-math-errno-": "-fno-math-errno",
                   "no-trapping-math-": "-fno-trapping-math"}

UNCONDITIONAL_OPTIONS = re.compile(r'dg-(?:additional-)?options "([^"]*)" *\}')
NOT_RUNNABLE = re.compile(r"dg-do (compile|assemble|link)")
MAY_LOOP = re.compile(r'\b(for|while|goto)\b|#\s*include\s*"(?!tree-vect)')


@dataclass(frozen=True)
class Program:
    suite: str
    name: str
    # The file, or the seed from which csmith writes it.
    source: Path | int
    flags: list[str]
    runnable: bool = True
    # Whether exiting with 0 shows that it is right.  Otherwise it must print
    # what the stock build prints.
    checks_itself: bool = True


def _flags_of(path: Path, text: str) -> list[str]:
    """The test's own flags, but for those about dumps or other targets."""
    flags = " ".join(UNCONDITIONAL_OPTIONS.findall(text)).split()
    flags += [flag for prefix, flag in FLAGS_BY_PREFIX.items()
              if path.name.startswith(prefix)]
    return [flag for flag in flags if not flag.startswith(
        ("-m", "-fdump-", "-fopt-info", "-save-temps"))]


def programs_of(suite: str, gcc_tests: Path, seeds: int) -> list[Program]:
    """The programs of SUITE that may hold a loop."""
    if suite == "csmith":
        return [Program(suite, f"seed-{seed}", seed, ["-I/usr/include/csmith"],
                        checks_itself=False) for seed in range(1, seeds + 1)]
    programs = []
    for path in sorted(gcc_tests.resolve().glob(GCC_SUITES[suite])):
        text = path.read_text(errors="replace")
        if MAY_LOOP.search(text):
            runnable = "main" in text or '.c"' in text
            programs.append(Program(
                suite, path.stem, path, _flags_of(path, text),
                runnable and not NOT_RUNNABLE.search(text), suite != "tsvc"))
    return programs
