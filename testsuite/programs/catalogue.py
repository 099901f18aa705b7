"""The whole programs, and how each is compiled.

SPDX-License-Identifier: GPL-3.0-or-later
"""

from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path

DRIVERS = Path(__file__).resolve().parent / "drivers"
HEADERS = Path("/usr/include")
HARDENING = "-D_GLIBCXX_ASSERTIONS"
# For libraries that do not compile as C++20, the default from GCC 16 on.
CXX17 = "-std=gnu++17"


class Group(Enum):
    """The sets of programs that the report sums up."""

    REFERENCE = "reference"
    OTHER = "other"
    # The plugin is not tuned on these, so that they show what carries over.
    HELD_OUT = "held out"


@dataclass(frozen=True)
class Program:
    name: str
    group: Group
    # The files that are measured, and a driver that is not, if it is apart.
    sources: list[Path]
    driver: Path | None = None
    flags: list[str] = field(default_factory=list)
    # Whether it is also built with HARDENING.
    hardened: bool = False
    # Installed shared libraries that it calls, named as for -l.
    needs: list[str] = field(default_factory=list)


def _stb(name: str, group: Group, parts: list[str]) -> Program:
    return Program(
        name, group, [HEADERS / f"stb/stb_{part}.h" for part in parts],
        DRIVERS / f"{name}.c",
        ["-xc", "-include", "string.h",
         *(f"-DSTB_{part.upper()}_IMPLEMENTATION" for part in parts)])


def catalogue(zlib: Path) -> list[Program]:
    """The programs, given the folder of zlib's sources."""
    compression = ["adler32", "compress", "crc32", "deflate", "inffast",
                   "inflate", "inftrees", "trees", "uncompr", "zutil"]
    return [
        Program("Boost", Group.REFERENCE, [DRIVERS / "boost.cc"],
                flags=[CXX17], hardened=True),
        Program("CImg", Group.REFERENCE, [DRIVERS / "cimg.cc"]),
        _stb("stb", Group.REFERENCE,
             ["image", "image_write", "image_resize", "vorbis"]),

        _stb("stb-textures", Group.OTHER, ["dxt", "truetype"]),
        Program("zlib", Group.OTHER,
                [zlib / f"{part}.c" for part in compression],
                DRIVERS / "zlib.c"),
        Program("Eigen", Group.OTHER, [DRIVERS / "eigen.cc"],
                flags=["-DNDEBUG"]),
        Program("nanoflann", Group.OTHER, [DRIVERS / "nanoflann.cc"],
                hardened=True),
        Program("utfcpp", Group.OTHER, [DRIVERS / "utfcpp.cc"], hardened=True),
        Program("RapidJSON", Group.OTHER, [DRIVERS / "rapidjson.cc"],
                flags=["-DNDEBUG"], hardened=True),
        Program("STK", Group.OTHER, [DRIVERS / "stk.cc"], hardened=True,
                needs=["stk"]),
        Program("TinyEXR", Group.OTHER, [HEADERS / "tinyexr.h"],
                DRIVERS / "tinyexr.c", ["-xc++", "-DTINYEXR_IMPLEMENTATION"],
                hardened=True, needs=["z"]),
        Program("Armadillo", Group.OTHER, [DRIVERS / "armadillo.cc"],
                hardened=True),
        Program("websocketpp", Group.OTHER, [DRIVERS / "websocketpp.cc"],
                flags=[CXX17], hardened=True),

        Program("VIGRA", Group.HELD_OUT, [DRIVERS / "held-out/vigra.cc"],
                flags=["-DNDEBUG"], hardened=True),
        Program("Gmm++", Group.HELD_OUT, [DRIVERS / "held-out/gmm.cc"],
                flags=["-DNDEBUG"], hardened=True)]
