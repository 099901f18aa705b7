"""Build a program with and without the plugin, and measure what that costs.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import os
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

from catalogue import DRIVERS, Program

# Bytes ahead of the code.  Each build is linked once for each, since where a
# loop lies in its cache line can matter more than what the plugin did.
PLACEMENTS = (0, 16, 32, 48)


@dataclass(frozen=True)
class Toolchain:
    gcc: str
    gxx: str
    flags: list[str]
    plugin: Path

    def compile(self, source: Path, output: Path, *flags: str) -> list[str]:
        return [self.gcc, *self.flags, "-fPIC", "-fno-semantic-interposition",
                "-w", *flags, "-c", str(source), "-o", str(output)]


@dataclass
class Build:
    """One program, as one compiler makes it."""

    folder: Path
    flags: list[str]
    objects: list[Path] = field(default_factory=list)
    seconds: float = 0
    peak_memory: int = 0

    def text_size(self) -> int:
        table = subprocess.check_output(["size", "-A", *self.objects],
                                        text=True)
        return sum(int(line.split()[1]) for line in table.splitlines()
                   if line.startswith(".text"))

    def library(self, placement: int) -> Path:
        return self.folder / f"at-{placement}.so"


def _compile_together(toolchain: Toolchain, source: Path,
                      builds: list[Build]) -> None:
    """The compilers share one core, so that both meet the same noise."""
    core = str(min(os.sched_getaffinity(0)))
    processes = []
    for build in builds:
        build.objects.append(build.folder / f"{source.stem}.o")
        processes.append(os.posix_spawnp("taskset", [
            "taskset", "--cpu-list", core,
            *toolchain.compile(source, build.objects[-1], *build.flags)],
            os.environ))
    for build, process in zip(builds, processes):
        _, status, usage = os.wait4(process, 0)
        if status != 0:
            sys.exit(f"programs: cannot compile {source}")
        build.seconds += usage.ru_utime + usage.ru_stime
        build.peak_memory = max(build.peak_memory, usage.ru_maxrss)


def _link(toolchain: Toolchain, build: Build, support: list[Path]) -> None:
    for placement in PLACEMENTS:
        subprocess.run(
            [toolchain.gxx, "-shared", "-Wl,-Bsymbolic,-z,noexecstack",
             "-xassembler", "-", "-xnone", *build.objects, *support, "-o",
             build.library(placement)],
            input=f".balign 64\n.fill {placement}\n", text=True, check=True)


def build_both(toolchain: Toolchain, program: Program,
               folder: Path) -> tuple[Build, Build]:
    """PROGRAM without the plugin, and with it."""
    stock = Build(folder / "stock", program.flags)
    changed = Build(folder / "plugin",
                    [*program.flags, f"-fplugin={toolchain.plugin}"])
    for build in stock, changed:
        build.folder.mkdir(parents=True, exist_ok=True)
    for source in program.sources:
        _compile_together(toolchain, source, [stock, changed])

    support = []
    for source in filter(None, [DRIVERS / "tasks.c", program.driver]):
        support.append(folder / f"{source.stem}.o")
        subprocess.run(toolchain.compile(source, support[-1], f"-I{DRIVERS}"),
                       check=True)
    for build in stock, changed:
        _link(toolchain, build, support)
    return stock, changed
