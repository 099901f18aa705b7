"""Compile each C and C++ example of the manual with the plugin.

{ dg-do run }

An example is a whole translation unit, less the usual headers.  A fragment
follows a comment that gives the head of a function to put it in:
<!-- within: void f (int *a, int n) -->.  Options follow <!-- options: ... -->.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import os
import re
import subprocess
from pathlib import Path

EXAMPLE = re.compile(
    r"^((?:[ ]*<!--[^\n]*-->\n+)*)[ ]*```(c|c\+\+|cpp)\n(.*?)^[ ]*```", re.M | re.S
)

# What an example mentions, the target that has it, its header and its option.
EXTENSIONS = [
    (r"\b(_mm\d*_|__mmask|__m\d|immintrin)", "x86_64", "immintrin.h", "-march=x86-64-v4"),
    (r"\b(sv(bool_t|cnt|whilelt|ptrue|ld1)|arm_sve)", "aarch64", "arm_sve.h",
     "-march=armv8.2-a+sve"),
]
C_HEADERS = ["stdbool.h", "stddef.h", "stdint.h", "stdlib.h", "rangesplit.h"]
CXX_NAMES = {"vector": "vector", "span": "span", "atomic": "atomic", "min": "algorithm"}


def compile_example(page: Path, line: int, notes: str, language: str, code: str) -> str:
    """Return the verdict on the example whose code starts at LINE of PAGE."""
    headers = list(C_HEADERS)
    options = []
    for mention, target, header, option in EXTENSIONS:
        if re.search(mention, code):
            if not os.environ["TARGET"].startswith(target):
                return "UNSUPPORTED"
            headers.append(header)
            options.append(option)
    if language == "c":
        command = [os.environ["GCC"], "-xc", "-Werror=implicit-function-declaration"]
    else:
        command = [os.environ["GXX"], "-xc++", "-std=c++20"]
        headers += [header for name, header in CXX_NAMES.items() if f"std::{name}" in code]

    source = f'#line {line} "{page}"\n{code}'
    for key, value in re.findall(r"<!-- (within|options): (.*?) -->", notes):
        if key == "within":
            source = f"{value} {{\n{source}}}\n"
        else:
            options += value.split()
    source = "".join(f"#include <{header}>\n" for header in headers) + source

    command += [f"-fplugin={os.environ['PLUGIN']}", "-fchecking=2", "-O2", *options,
                f"-I{os.environ['srcdir']}/plugin/include", "-c", "-", "-o", "example.o"]
    result = subprocess.run(command, input=source, text=True, check=False)
    if result.returncode == 0:
        return "PASS"
    print("Put <!-- within: void f (PARAMETERS) --> before a block that is a fragment.")
    return "FAIL"


def main() -> None:
    top = Path(os.environ["srcdir"])
    examples = 0
    for page in sorted([*top.glob("README.md"), *top.glob("docs/*.md")]):
        text = page.read_text(encoding="utf-8")
        for example in EXAMPLE.finditer(text):
            line = text.count("\n", 0, example.start(3)) + 1
            verdict = compile_example(page, line, *example.groups())
            print(f"{verdict}: {page.relative_to(top)}:{line}", flush=True)
            examples += 1
    if examples == 0:
        raise SystemExit("the manual has no examples")


main()
