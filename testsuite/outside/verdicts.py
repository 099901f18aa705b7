"""Build one outside program with the plugin, and judge what happens.

A program is linked and run only if the plugin changed one of its loops, and
built with stock GCC only if that is needed for a verdict.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import shlex
import shutil
import subprocess
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from suites import Program

SECONDS_TO_BUILD = 300
SECONDS_TO_RUN = 5
EMULATION_SLOWDOWN = 10
TIMED_OUT = 124

MODES: dict[str, list[str]] = {
    "plain": [],
    "hinted": ["-Dif(...)=if(__builtin_for_post_loop((__VA_ARGS__)))"]}


class Verdict(Enum):
    UNCHANGED = "unchanged"
    COMPILED = "compiled"
    AGREED = "agreed"
    UNUSABLE = "unusable"
    CRASHED = "crashed"
    DIFFERED = "differed"


FAILURES = (Verdict.CRASHED, Verdict.DIFFERED)


@dataclass(frozen=True)
class Toolchain:
    gcc: str
    flags: list[str]
    plugin: Path
    # The command that runs the target's programs; empty if the host can.
    emulator: list[str]


@dataclass(frozen=True)
class Result:
    program: Program
    mode: str
    verdict: Verdict
    changed_loops: int
    # Where a failure's files are kept.
    folder: Path | None


class Examination:
    """The builds and runs of one program, in a folder of its own."""

    def __init__(self, toolchain: Toolchain, program: Program,
                 folder: Path) -> None:
        self.toolchain = toolchain
        self.program = program
        self.folder = folder
        self.source = str(program.source)
        if isinstance(program.source, int):
            self.source = "random.c"
            subprocess.run(["csmith", "--seed", str(program.source),
                            "--output", self.source], cwd=folder, check=True)

    def _execute(self, seconds: int, *command: str) -> tuple[int, str]:
        """The status and output of COMMAND, which also go to the log."""
        done = subprocess.run(
            ["timeout", str(seconds), *command], cwd=self.folder, check=False,
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT, text=True, errors="replace")
        with (self.folder / "log").open("a") as log:
            log.write(f"$ {shlex.join(command)}\n{done.stdout}"
                      f"status {done.returncode}\n")
        return done.returncode, done.stdout

    def _compile(self, name: str, *flags: str) -> tuple[int, str]:
        # The tests are written in old C, which newer compilers reject.
        return self._execute(
            SECONDS_TO_BUILD, self.toolchain.gcc, "-pipe", "-w", "-std=gnu17",
            "-fpermissive", "-ffp-contract=off", *self.toolchain.flags,
            *self.program.flags, *flags, "-c", self.source, "-o", f"{name}.o")

    def _run(self, name: str, patience: int = 1) -> tuple[int, str]:
        """Link and run the build called NAME."""
        emulator = self.toolchain.emulator
        # Some tests call an undefined function where they expect the code to
        # be found dead, which a hint can put off.  A call that is made faults.
        linked = self._execute(
            SECONDS_TO_BUILD, self.toolchain.gcc, *self.program.flags,
            "-static" if emulator else "-no-pie", f"{name}.o", "-lm",
            "-Wl,--unresolved-symbols=ignore-all", "-o", name)
        if linked[0] != 0:
            return linked
        slowdown = EMULATION_SLOWDOWN if emulator else 1
        return self._execute(SECONDS_TO_RUN * slowdown * patience, *emulator,
                             f"./{name}")

    @cached_property
    def _stock_compiles(self) -> bool:
        return self._compile("stock", "-fchecking=2")[0] == 0

    @cached_property
    def _stock_output(self) -> str | None:
        """What the stock build prints, if it succeeds."""
        if not self._stock_compiles:
            return None
        status, output = self._run("stock")
        return output if status == 0 else None

    def _judge_compile_error(self, mode: str, messages: str) -> Verdict:
        if not self._stock_compiles:
            return Verdict.UNUSABLE
        # The macro itself breaks a few programs.
        if MODES[mode] and "internal compiler error" not in messages:
            if self._compile("macro", *MODES[mode], "-fsyntax-only",
                             "-D__builtin_for_post_loop=(_Bool)")[0] != 0:
                return Verdict.UNUSABLE
        return Verdict.CRASHED

    def _judge_run(self, mode: str) -> Verdict:
        if not self.program.checks_itself and self._stock_output is None:
            return Verdict.UNUSABLE
        status, output = self._run(mode)
        if status == 0 and self.program.checks_itself:
            return Verdict.AGREED
        if self._stock_output is None:
            return Verdict.UNUSABLE
        if status == TIMED_OUT:
            status, output = self._run(mode, patience=10)
        if status == 0 and (self.program.checks_itself
                            or output == self._stock_output):
            return Verdict.AGREED
        return Verdict.DIFFERED

    def judge(self, mode: str) -> tuple[Verdict, int]:
        """The verdict in MODE, and the number of loops that were changed."""
        status, messages = self._compile(
            mode, *MODES[mode], "-fchecking=2", "-fopt-info-loop-optimized",
            f"-fplugin={self.toolchain.plugin}",
            "-fplugin-arg-rangesplit-stress")
        if status != 0:
            return self._judge_compile_error(mode, messages), 0
        changed = len({line.partition(" optimized: ")[0]
                       for line in messages.splitlines()
                       if " optimized: " in line and "rangesplit: " in line})
        if changed == 0:
            return Verdict.UNCHANGED, 0
        if not self.program.runnable:
            return Verdict.COMPILED, changed
        return self._judge_run(mode), changed


def examine(toolchain: Toolchain, output: Path,
            program: Program) -> list[Result]:
    """Judge PROGRAM in each mode, keeping failures' files under OUTPUT."""
    results = []
    with TemporaryDirectory(prefix="rangesplit-outside-") as folder:
        examination = Examination(toolchain, program, Path(folder))
        for mode in MODES:
            verdict, changed = examination.judge(mode)
            kept = None
            if verdict in FAILURES:
                kept = output / program.suite / program.name
                shutil.copytree(folder, kept, dirs_exist_ok=True)
            results.append(Result(program, mode, verdict, changed, kept))
    return results
