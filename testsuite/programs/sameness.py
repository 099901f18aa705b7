"""Check that the plugin changes code only where it says so.

Remarks and dumps must change nothing, limit=0 must give stock GCC's code, and
so must each function that has no "optimized" remark.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import argparse
import gzip
import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Iterator

from catalogue import HARDENING, catalogue

TOP = Path(__file__).resolve().parents[2]

# With -fipa-ra and -fipa-modref a caller's code depends on that of its callees.
COMMON_FLAGS = ["-S", "-w", "-fno-ipa-ra", "-fno-ipa-modref", f"-I{TOP}",
                f"-I{TOP}/plugin/include"]
TALKATIVE = ["-fopt-info-all=remarks.txt", "-fsave-optimization-record",
             "-fdump-tree-vect-details", "-fplugin-arg-rangesplit-dump"]

# The libraries' files that are checked, to keep the run short.
PROGRAMS = "stb", "stb-textures", "zlib", "Eigen", "nanoflann"
LEFT_OUT = "stb_vorbis"

FUNCTION = re.compile(
    r"^\t\.type\t(\S+), [@%]function\n(.*?)^\t\.size\t\1, ", re.M | re.S)


@dataclass(frozen=True)
class Unit:
    source: Path
    flags: list[str]
    # Stock GCC reads a hint as its argument, so it compiles another program.
    hinted: bool = False


def functions_in(assembly: str) -> dict[str, str]:
    """Each function's text, with its labels numbered from zero."""
    def renumbered(text: str) -> str:
        numbers: dict[str, int] = {}
        return re.sub(
            r"\.L\w+",
            lambda label: f".L{numbers.setdefault(label[0], len(numbers))}",
            text)

    return {name: renumbered(text)
            for name, text in FUNCTION.findall(assembly)}


def optimized_functions(folder: Path) -> set[str]:
    """Those that the optimization record in FOLDER says were changed."""
    record = next(folder.glob("*.opt-record.json.gz"))
    return {remark["function"].lstrip("*")
            for remark in json.loads(gzip.decompress(record.read_bytes()))[2]
            if remark["kind"] == "success"
            and "rangesplit: " in str(remark["message"])}


def differing(first: str, second: str, excused: set[str]) -> list[str]:
    ours, theirs = functions_in(first), functions_in(second)
    if not ours:
        return ["no function was found"]
    return sorted(name for name in ours.keys() | theirs.keys()
                  if ours.get(name) != theirs.get(name)
                  and name.removesuffix(".cold") not in excused)


def check(gcc: str, plugin: Path, unit: Unit) -> dict[str, list[str]]:
    """The functions of UNIT that break each promise."""
    with TemporaryDirectory() as folder:
        def assembly(*flags: str) -> str:
            subprocess.run([gcc, *COMMON_FLAGS, *flags, *unit.flags,
                            unit.source, "-o", "out.s"],
                           cwd=folder, check=True)
            return Path(folder, "out.s").read_text(errors="replace")

        load = f"-fplugin={plugin}"
        quiet = assembly(load)
        broken = {"remarks and dumps change nothing":
                  differing(quiet, assembly(load, *TALKATIVE), set())}
        if not unit.hinted:
            excused = optimized_functions(Path(folder))
            stock = assembly()
            if "rangesplit: inlined" in Path(folder, "remarks.txt").read_text(
                    errors="replace"):
                # A helper that nothing calls any more is not emitted.
                excused |= functions_in(stock).keys() - functions_in(quiet).keys()
            changed = differing(stock, quiet, excused)
            if changed:
                # -fgcse orders constants by labels that other functions shift.
                still = differing(assembly("-fno-gcse"),
                                  assembly(load, "-fno-gcse"), excused)
                changed = [name for name in changed if name in still]
            broken["what has no remark is stock's"] = changed
            broken["limit=0 gives stock's code"] = differing(
                stock, assembly(load, "-fplugin-arg-rangesplit-limit=0"),
                set())
        return broken


def library_units(zlib: Path, flags: list[str]) -> Iterator[Unit]:
    for program in catalogue(zlib):
        if program.name in PROGRAMS:
            hardening = [HARDENING] if program.hardened else []
            yield from (Unit(source, [*flags, *program.flags, *hardening])
                        for source in program.sources
                        if source.stem != LEFT_OUT)


def units(options: argparse.Namespace) -> Iterator[Unit]:
    machine = subprocess.check_output([options.gcc, "-dumpmachine"], text=True)
    x86 = machine.startswith("x86_64")
    narrow, wide = (("-march=x86-64-v3", "-march=x86-64-v4") if x86
                    else ("-march=armv8-a", "-march=armv8.2-a+sve"))
    builds = [["-O2", narrow], ["-O3", wide]]
    if options.zlib:
        builds += [["-O2", wide], ["-O3", narrow]]

    kernels = TOP / "testsuite/bench/kernels"
    for flags in builds:
        hardened = [*flags, "-std=c++20", HARDENING]
        for name in "alias", "checks", "tails":
            yield Unit(kernels / f"{name}.cc", hardened)
        if x86 and wide in flags:
            yield Unit(kernels / "shapes.cc", hardened)
            yield Unit(kernels / "write-once.cc", hardened, hinted=True)
        yield from (unit for unit in library_units(options.zlib or Path(), flags)
                    if options.zlib or unit.source.stem == "stb_dxt")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--gcc", required=True)
    parser.add_argument("--plugin", type=Path, required=True)
    parser.add_argument("--zlib", type=Path,
                        help="its sources; with them, check more programs")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()

    def results(unit: Unit) -> list[str]:
        title = f"{unit.source.name} {' '.join(unit.flags[:2])}"
        if not unit.source.exists():
            return [f"UNSUPPORTED: {title}"]
        return [f"FAIL: {title}: {promise}, but for {' '.join(names)}"
                if names else f"PASS: {title}: {promise}"
                for promise, names
                in check(options.gcc, options.plugin, unit).items()]

    verdicts = []
    with ThreadPoolExecutor(options.jobs) as pool:
        for lines in pool.map(results, units(options)):
            print(*lines, sep="\n", flush=True)
            verdicts += [line[:4] for line in lines]
    print(f"{verdicts.count('PASS')} passed, {verdicts.count('FAIL')} failed")
    sys.exit("FAIL" in verdicts)


if __name__ == "__main__":
    main()
