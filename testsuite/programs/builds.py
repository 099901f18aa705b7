"""Build a program with and without the plugin, and measure what that costs.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import hashlib
import json
import os
import subprocess
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path

from catalogue import DRIVERS, HEADERS, Program

# Bytes ahead of the code.  Each build is linked once for each, since where a
# loop lies in its cache line can matter more than what the plugin did.
PLACEMENTS = (0, 16, 32, 48)

PROFILED = "-fprofile-use"


@dataclass(frozen=True)
class Toolchain:
    gcc: str
    gxx: str
    flags: list[str]
    plugin_flags: list[str]
    placements: tuple[int, ...]
    # Whether a build without the plugin may come from an earlier run.
    reuses_stock: bool
    # Another compiler, which is then measured in place of the plugin.
    peer: str | None = None

    def compile(self, source: Path, output: Path, *flags: str) -> list[str]:
        # Fused multiplications would round differently from build to build.
        # A compiler with a system root of its own must be shown the libraries.
        return [self.gcc, "-ffp-contract=off", *self.flags, "-fPIC",
                "-fno-semantic-interposition", "-idirafter", str(HEADERS),
                "-w", *flags, "-c", str(source), "-o", str(output)]


@dataclass(eq=False)
class Build:
    """One program, as one compiler makes it."""

    folder: Path
    sources: list[Path]
    flags: list[str]
    compiler: str
    # One for each placement.
    libraries: list[Path] = field(default_factory=list)
    seconds: float = 0
    peak_memory: int = 0

    def object_for(self, source: Path) -> Path:
        return self.folder / f"{source.stem}.o"

    @property
    def objects(self) -> list[Path]:
        return [self.object_for(source) for source in self.sources]

    def text_size(self) -> int:
        files = self.libraries[:1] if "-flto" in self.flags else self.objects
        table = subprocess.check_output(["size", "-A", *files], text=True)
        return sum(int(line.split()[1]) for line in table.splitlines()
                   if line.startswith(".text"))


def _compile_together(toolchain: Toolchain, source: Path,
                      builds: list[Build]) -> None:
    """The compilers share one core, so that both meet the same noise."""
    core = str(min(os.sched_getaffinity(0)))
    processes = []
    for build in builds:
        processes.append(os.posix_spawnp("taskset", [
            "taskset", "--cpu-list", core, build.compiler,
            *toolchain.compile(source, build.object_for(source), *build.flags)[1:]],
            os.environ))
    for build, process in zip(builds, processes):
        _, status, usage = os.wait4(process, 0)
        if status != 0:
            sys.exit(f"programs: cannot compile {source}")
        build.seconds += usage.ru_utime + usage.ru_stime
        build.peak_memory = max(build.peak_memory, usage.ru_maxrss)


def _link(toolchain: Toolchain, build: Build, support: list[Path]) -> None:
    for placement in toolchain.placements:
        build.libraries.append(build.folder / f"at-{placement}.so")
        subprocess.run(
            [toolchain.gxx, "-shared", "-Wl,-Bsymbolic,-z,noexecstack",
             *(flag for flag in build.flags if flag.startswith("-f")),
             "-xassembler", "-", "-xnone", *build.objects, *support, "-o",
             build.libraries[-1]],
            input=f".balign 64\n.fill {placement}\n", text=True, check=True)


def _recipe(toolchain: Toolchain, program: Program, build: Build) -> str:
    """A digest of the commands and sources of BUILD, without system headers."""
    commands = [toolchain.compile(source, build.object_for(source), *build.flags)
                for source in program.sources]
    texts = [file.read_bytes()
             for file in [*program.sources, DRIVERS / "tasks.h"]]
    return hashlib.sha256(repr([commands, texts]).encode()).hexdigest()


def _compile(toolchain: Toolchain, program: Program, stock: Build,
             changed: Build) -> None:
    """Compile both builds, or take STOCK and its costs from an earlier run."""
    recipe = _recipe(toolchain, program, stock)
    record = stock.folder / "costs.json"
    earlier = json.loads(record.read_text()) if record.exists() else {}
    builds = [changed]
    if toolchain.reuses_stock and recipe in earlier:
        stock.seconds, stock.peak_memory = earlier[recipe]
    else:
        record.unlink(missing_ok=True)
        builds.append(stock)
    for source in program.sources:
        _compile_together(toolchain, source, builds)
    record.write_text(json.dumps({recipe: [stock.seconds, stock.peak_memory]}))


def _train(toolchain: Toolchain, program: Program, build: Build,
           support: list[Path]) -> None:
    """Leave a profile of all tasks beside each of BUILD's objects."""
    trainer = replace(toolchain, placements=PLACEMENTS[:1], flags=[
        flag for flag in toolchain.flags if flag != PROFILED])
    trainee = replace(build, flags=[*build.flags, "-fprofile-generate"],
                      libraries=[])
    for source in program.sources:
        build.object_for(source).with_suffix(".gcda").unlink(missing_ok=True)
        _compile_together(trainer, source, [trainee])
    _link(trainer, trainee, support)
    subprocess.run([sys.executable, "-B", Path(__file__).with_name("train.py"),
                    trainee.libraries[0], *program.needs], check=True)


def build_both(toolchain: Toolchain, program: Program, flags: list[str],
               folder: Path) -> tuple[Build, Build]:
    """PROGRAM with FLAGS besides its own: without the plugin, and with it."""
    flags = [*program.flags, *flags, *["-flto"] * ("-flto" in toolchain.flags)]
    stock = Build(folder / "stock", program.sources, flags, toolchain.gcc)
    changed = (Build(folder / "peer", program.sources, flags, toolchain.peer)
               if toolchain.peer else
               Build(folder / "plugin", program.sources,
                     [*flags, *toolchain.plugin_flags], toolchain.gcc))
    for build in stock, changed:
        build.folder.mkdir(parents=True, exist_ok=True)

    support = []
    for source in filter(None, [DRIVERS / "tasks.c", program.driver]):
        support.append(folder / f"{source.stem}.o")
        subprocess.run(toolchain.compile(source, support[-1]), check=True)
    if PROFILED in toolchain.flags:
        toolchain = replace(toolchain, reuses_stock=False)
        for build in stock, changed:
            _train(toolchain, program, build, support)
    _compile(toolchain, program, stock, changed)
    for build in stock, changed:
        _link(toolchain, build, support)
    return stock, changed
