"""Plain text tables.

SPDX-License-Identifier: GPL-3.0-or-later
"""

from typing import Container


def print_table(lines: list[list[str]], left: Container[int] = (0,)) -> None:
    """Print LINES, with the columns in LEFT flush left and the rest right."""
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = (cell.ljust(width) if i in left else cell.rjust(width)
                 for i, (cell, width) in enumerate(zip(line, widths)))
        print("  ".join(cells).rstrip())
    print()
