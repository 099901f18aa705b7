#!/bin/bash
# <rangesplit.h> in Clang, for each target that it has a pause for.
# { dg-do run { target system_gcc } }
# { dg-require-effective-target program:clang-22 }
# SPDX-License-Identifier: GPL-3.0-or-later

# shellcheck source=testsuite/lib/script.sh
. "${srcdir:?}/testsuite/lib/script.sh"

strict=(-O2 -Wall -Wextra -pedantic -Wundef -Werror -I"$srcdir/plugin/include")

works() {
  "$@" "${strict[@]}" "$srcdir/testsuite/header/usage.c" -o usage && timeout 20 ./usage
}

check "C99" works clang-22 -std=c99
check "C++11" works clang-22 -xc++ -std=c++11

echo 'void relax (void) { RANGESPLIT_SPIN_WAIT (); }' >relax.c
while read -r target instruction; do
  check_prints "$target" "$instruction" clang-22 --target="$target" "${strict[@]}" \
    -include rangesplit.h -S relax.c -o -
done <<'END'
x86_64-linux-gnu pause
x86_64-windows-msvc pause
aarch64-linux-gnu yield
armv7-linux-gnueabihf yield
powerpc64le-linux-gnu mr.27, 27|or.27, 27, 27
riscv64-linux-gnu insn i 15, 0, zero, zero, 16|pause|fence
END
