"""Check and time the builds of one suite, and write its result file.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import argparse
import subprocess
import sys
from collections import Counter
from pathlib import Path

import results


def code_sizes(library: str) -> Counter[str]:
    """The bytes of each function, with its parts such as NAME.cold."""
    table = subprocess.check_output(
        ["nm", "--portability", "--radix=d", "--size-sort", library],
        text=True)
    sizes: Counter[str] = Counter()
    for line in table.splitlines():
        name, _kind, _address, size = line.split()
        sizes[name.partition(".")[0]] += int(size)
    return sizes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for option in ("harness", "suite", "compiler", "level", "kernels",
                   "row-time", "output"):
        parser.add_argument("--" + option, required=True)
    parser.add_argument("builds", nargs="+", metavar="NAME=LIBRARY")
    args = parser.parse_args()
    libraries = dict(build.split("=", 1) for build in args.builds)
    output = Path(args.output)
    output.unlink(missing_ok=True)

    print(f"checking and timing {args.suite}", flush=True)
    harness = subprocess.run(
        [args.harness, args.suite, args.kernels or ".", args.row_time,
         *libraries.values()],
        stdout=subprocess.PIPE, text=True, check=False)
    if harness.returncode != 0:
        sys.exit(f"{args.suite} failed, with status {harness.returncode}")

    sizes = {build: code_sizes(path) for build, path in libraries.items()}
    measurements = []
    for line in harness.stdout.splitlines():
        workload, kernel, symbol, *times = line.split("\t")
        for build, time in zip(libraries, times, strict=True):
            measurements.append(results.Measurement(
                args.suite, args.compiler, args.level, workload, kernel,
                symbol, build, float(time), sizes[build][symbol]))
    results.write(output, measurements)


if __name__ == "__main__":
    main()
