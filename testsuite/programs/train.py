"""Run each task of an instrumented build once, so that it writes its profile.

This is a process of its own, as the profile is written on exit.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import sys
from pathlib import Path

from timing import Library, load_installed


def main(path: str, *needs: str) -> None:
    for name in needs:
        load_installed(name)
    library = Library(Path(path))
    for task, _ in enumerate(library.tasks):
        library.nanoseconds(task)


if __name__ == "__main__":
    main(*sys.argv[1:])
