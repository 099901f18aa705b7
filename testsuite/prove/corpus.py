"""The sources whose loops are proved, and getting their records.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import json
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SUITE = Path(__file__).resolve().parent.parent
TOPICS = ["hints", "conditions", "range-checks", "alias", "stretches", "nests", "scans"]
LOOPS_PER_BATCH = 25

Record = dict[str, Any]


@dataclass(frozen=True)
class Source:
    path: Path
    flags: tuple[str, ...]
    # What tells it from files of the same name, if not its folder.
    tag: str = ""


def own_sources() -> list[Source]:
    """A few loops that have every kind of bound and overlap test, under one cost
    model or the other: which it takes depends on the target."""
    return [Source(SUITE / "prove" / "kinds.c",
                   ("-O3", f"-fvect-cost-model={model}", "-fplugin-arg-rangesplit-stress"), model)
            for model in ("dynamic", "unlimited")]


def suite_sources() -> list[Source]:
    """The run tests of TOPICS that suit any target, with their plain options."""
    sources = []
    for path in sorted(path for topic in TOPICS for path in (SUITE / topic).glob("*.c*")):
        text = path.read_text(encoding="utf-8")
        if "-do run }" in text and "-require-" not in text:
            options = re.findall(r'-options "([^"]*)" }', text)
            sources.append(Source(path, tuple(" ".join(options).split())))
    return sources


def fuzz_sources(folder: Path, seed: int, loops: int) -> list[Source]:
    """Have the fuzzer's generators write about LOOPS loops into FOLDER."""
    listing = subprocess.check_output(
        [sys.executable, "-B", SUITE / "fuzz" / "sources.py", folder, str(seed),
         str(-(-loops // LOOPS_PER_BATCH)), str(LOOPS_PER_BATCH)], text=True)
    return [Source(Path(path), (*flags, f"-I{SUITE / 'fuzz'}", "-DVARIANT=stress",
                                "-fplugin-arg-rangesplit-stress"))
            for path, *flags in json.loads(listing)]


def record(gcc: str, recorder: Path, folder: Path, source: Source) -> Path:
    """Compile SOURCE, and return the file of its records."""
    records = folder / f"{source.tag or source.path.parent.name}-{source.path.name}.records"
    records.write_text("", encoding="utf-8")
    done = subprocess.run(
        [gcc, "-O2", "-w", f"-fplugin={recorder}", f"-I{SUITE / 'include'}",
         f"-I{SUITE.parent / 'plugin' / 'include'}", *source.flags,
         "-S", source.path, "-o", records.with_suffix(".s")],
        env={**os.environ, "RANGESPLIT_RECORDS": str(records)},
        capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"prove: cannot compile {source.path}\n{done.stderr}")
    return records


def read_records(path: Path) -> list[Record]:
    records = [json.loads(line) for line in
               dict.fromkeys(path.read_text(encoding="utf-8").splitlines())]
    return [{**each, "place": f"{path.stem}: {each['place']}"} for each in records]
