"""Build and run a batch, and narrow each failure down to one kernel.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import re
import shlex
import shutil
import subprocess
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Sequence

from batches import Batch, Case

HERE = Path(__file__).resolve().parent
SECONDS_PER_COMMAND = 600

# The most failures of one batch that are worth a reproducer each.
MAX_REPRODUCERS = 4

REFERENCE_FLAGS = [
    "-O0", "-DREFERENCE", "-fsanitize-undefined-trap-on-error",
    "-fsanitize=signed-integer-overflow,shift,integer-divide-by-zero"]
AUDIT_FLAGS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]

REMARK = re.compile(
    r"^kernels\.c:(\d+):\d+: optimized: +rangesplit: .*\[([a-z, -]+)\]$", re.M)


@dataclass(frozen=True)
class Toolchain:
    gcc: str
    # Without a plugin the optimized builds are stock GCC's.
    plugin: Path | None
    driver_object: Path
    # The command that runs the target's programs, if the host cannot.
    emulator: str | None
    # Whether sanitizers watch the second optimized build.
    audit: bool = False

    def _compile(self, batch: Batch, variant: str,
                 flags: list[str]) -> list[str]:
        return [self.gcc, "-pipe", "-w", f"-I{HERE}", f"-DVARIANT={variant}",
                *batch.language_flags, *flags, "-c", "kernels.c",
                "-o", f"{variant}.o"]

    def _optimized(self, batch: Batch, *arguments: str) -> list[str]:
        if self.audit:
            # At -O3, stock GCC miscompiles some loops over unions.
            return [*batch.optimization_flags, "-O2"]
        if not self.plugin:
            return batch.optimization_flags
        return [*batch.optimization_flags, "-fopt-info-loop-optimized",
                f"-fplugin={self.plugin}",
                *(f"-fplugin-arg-rangesplit-{argument}"
                  for argument in [*batch.plugin_arguments, *arguments])]

    def commands(self, batch: Batch) -> list[list[str]]:
        """The commands that build BATCH and run it on its inputs."""
        audit = AUDIT_FLAGS if self.audit else []
        link = [self.gcc, *audit, *(["-static"] if self.emulator else []),
                str(self.driver_object), "reference.o", "plain.o", "stress.o",
                "-o", "kernels"]
        runs = [["./kernels"]]
        if self.emulator:
            runs = [[self.emulator, "-cpu",
                     f"max,sve-default-vector-length={length}", "./kernels"]
                    for length in batch.vector_lengths or [16]]
        return [self._compile(batch, "reference", REFERENCE_FLAGS),
                self._compile(batch, "plain", self._optimized(batch)),
                self._compile(batch, "stress",
                              self._optimized(batch, "stress") + audit),
                link, *runs]


@dataclass(frozen=True)
class Trial:
    """What the commands of a batch printed, and why they stopped early."""

    output: str
    error: str | None


@dataclass(frozen=True)
class Failure:
    summary: str
    reproducer: Path
    # Whether the kernel fails without the plugin too.
    in_stock_gcc: bool


@dataclass
class Report:
    """Counts of loops: by family, or for `features` by the remarks' tag."""

    generated: Counter[str] = field(default_factory=Counter)
    compared: Counter[str] = field(default_factory=Counter)
    changed: Counter[str] = field(default_factory=Counter)
    features: Counter[str] = field(default_factory=Counter)
    inputs: Counter[str] = field(default_factory=Counter)
    failures: list[Failure] = field(default_factory=list)

    def add(self, other: "Report") -> None:
        self.generated += other.generated
        self.compared += other.compared
        self.changed += other.changed
        self.features += other.features
        self.inputs += other.inputs
        self.failures += other.failures


def _error_line(output: str, status: int) -> str:
    found = re.search(r"(?:^differs \w+ |error: )(.*)", output, re.M)
    return found[1] if found else f"exit status {status}"


def _try(toolchain: Toolchain, batch: Batch) -> Trial:
    output, inputs = "", batch.inputs()
    with TemporaryDirectory(prefix="rangesplit-fuzz-") as folder:
        Path(folder, "kernels.c").write_text(batch.source())
        for command in toolchain.commands(batch):
            done = subprocess.run(
                ["timeout", str(SECONDS_PER_COMMAND), *command], cwd=folder,
                input=inputs if command[-1] == "./kernels" else "", text=True,
                stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
            output += done.stdout
            if done.returncode != 0:
                return Trial(output, _error_line(done.stdout, done.returncode))
    return Trial(output, None)


def _features_by_kernel(batch: Batch, output: str) -> dict[str, set[str]]:
    owners = [""]
    for line in batch.source().splitlines():
        start = re.match(r"KERNEL \((\w+)\)", line)
        owners.append(start[1] if start else owners[-1])
    features: dict[str, set[str]] = {}
    for number, tags in REMARK.findall(output):
        features.setdefault(owners[int(number)], set()).update(
            tags.replace(",", " ").split())
    return features


def _count(batch: Batch, trial: Trial, report: Report) -> None:
    """Add to REPORT the loops that TRIAL compared on some input."""
    features = _features_by_kernel(batch, trial.output)
    inputs = dict(re.findall(r"^ran (\w+) (\d+)$", trial.output, re.M))
    for case in batch.cases:
        if int(inputs.get(case.name, 0)) > 0:
            report.compared[case.family] += 1
            report.inputs[case.family] += int(inputs[case.name])
            report.changed[case.family] += case.name in features
            report.features.update(features.get(case.name, ()))


def _write_reproducer(toolchain: Toolchain, batch: Batch, trial: Trial,
                      folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "kernels.c").write_text(batch.source())
    (folder / "inputs").write_text(batch.inputs())
    (folder / "log").write_text(trial.output)
    shutil.copy(HERE / "kernel.h", folder)
    script = folder / "run.sh"
    script.write_text("\n".join([
        "#!/bin/sh -ex", 'cd "$(dirname "$0")"',
        *(shlex.join(command) + (" < inputs" if command[-1] == "./kernels"
                                 else "")
          for command in toolchain.commands(batch)), ""]))
    script.chmod(0o755)
    return script


def _suspects(batch: Batch, trial: Trial) -> list[Sequence[Case]]:
    """Smaller sets of kernels, among which to look for TRIAL's failure."""
    names = re.findall(r"^differs (\w+)", trial.output, re.M)
    if names:
        return [[case] for case in batch.cases if case.name in names]
    names = re.findall(r"In function .[a-z]+_(k\d+)", trial.output)
    crashed = [case for case in batch.cases if case.name in names]
    others = [case for case in batch.cases if case.name not in names]
    if crashed and others:
        return [crashed, others]
    half = len(batch.cases) // 2
    return [batch.cases[:half], batch.cases[half:]]


def _narrow(toolchain: Toolchain, batch: Batch, trial: Trial, folder: Path,
            report: Report) -> None:
    """Add to REPORT the smallest parts of BATCH that fail as in TRIAL."""
    known = len(report.failures)
    if len(batch.cases) > 1:
        for cases in _suspects(batch, trial):
            if len(report.failures) >= MAX_REPRODUCERS:
                return
            part = replace(batch, cases=cases)
            retrial = _try(toolchain, part)
            if retrial.error:
                _narrow(toolchain, part, retrial, folder, report)
            elif not re.search(r"^ran ", trial.output, re.M):
                _count(part, retrial, report)
    if len(report.failures) == known:
        case = batch.cases[0]
        stock = replace(toolchain, plugin=None)
        report.failures.append(Failure(
            f"{case.family}: {trial.error}",
            _write_reproducer(toolchain, batch, trial,
                              folder / f"{batch.name}-{case.name}"),
            bool(toolchain.plugin and _try(stock, batch).error)))


def run_batch(toolchain: Toolchain, batch: Batch, folder: Path) -> Report:
    """Test BATCH, leaving reproducers under FOLDER."""
    report = Report(Counter(case.family for case in batch.cases))
    trial = _try(toolchain, batch)
    _count(batch, trial, report)
    if trial.error:
        _narrow(toolchain, batch, trial, folder, report)
    return report
