"""Check that docs/refusals.md has each reason that the source can give.

{ dg-do run }

SPDX-License-Identifier: GPL-3.0-or-later
"""

import os
import re
from pathlib import Path

STRING = r'"(?:[^"\\]|\\.)*"'
REFUSAL = re.compile(rf'\brefusal(?: \w+\s+=)?\s*\{{((?:[^;"]|{STRING})*)\}}')


def phrases_in(source: str) -> set[str]:
    """The literal parts of the refusals in SOURCE."""
    return {literal[1:-1].strip()
            for body in REFUSAL.findall(re.sub(r'"\s+"', "", source))
            for literal in re.findall(STRING, body)}


def main() -> None:
    top = Path(os.environ["srcdir"])
    page = (top / "docs/refusals.md").read_text(encoding="utf-8")
    phrases: set[str] = set()
    for source in top.glob("gimple-passes/**/*.cc"):
        phrases |= phrases_in(source.read_text(encoding="utf-8"))
    missing = sorted(phrase for phrase in phrases if phrase not in page)
    for phrase in missing:
        print(f"FAIL: docs/refusals.md lacks '{phrase}'")
    if missing or not phrases:
        raise SystemExit(1)


main()
