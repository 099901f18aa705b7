"""The whole programs, and how each is compiled.

SPDX-License-Identifier: GPL-3.0-or-later
"""

from dataclasses import dataclass, field
from pathlib import Path

DRIVERS = Path(__file__).resolve().parent / "drivers"


@dataclass(frozen=True)
class Program:
    name: str
    # The files that are measured, and a driver that is not, if it is apart.
    sources: list[Path]
    driver: Path | None = None
    flags: list[str] = field(default_factory=list)


def catalogue(zlib: Path) -> list[Program]:
    """The programs, given the folder of zlib's sources."""
    stb = ["image", "image_write", "image_resize", "dxt", "truetype"]
    compression = ["adler32", "compress", "crc32", "deflate", "inffast",
                   "inflate", "inftrees", "trees", "uncompr", "zutil"]
    return [
        Program("stb", [Path(f"/usr/include/stb/stb_{part}.h") for part in stb],
                DRIVERS / "stb.c",
                ["-xc", "-include", "string.h",
                 *(f"-DSTB_{part.upper()}_IMPLEMENTATION" for part in stb)]),
        Program("zlib", [zlib / f"{part}.c" for part in compression],
                DRIVERS / "zlib.c"),
        Program("Eigen", [DRIVERS / "eigen.cc"], flags=["-DNDEBUG"]),
        Program("nanoflann", [DRIVERS / "nanoflann.cc"],
                flags=["-D_GLIBCXX_ASSERTIONS"])]
