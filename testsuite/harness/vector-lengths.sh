#!/bin/bash
# An SVE program runs at each vector length.
# { dg-do run { target sve } }
# SPDX-License-Identifier: GPL-3.0-or-later

# shellcheck source=testsuite/lib/script.sh
. "${srcdir:?}/testsuite/lib/script.sh"

mkdir -p suite/topic
sed 's/@/dg''-/' >suite/topic/length.c <<'END'
/* { @do run } */
/* { @options "-march=armv8.2-a+sve" } */
#include <arm_sve.h>
int main (void) { __builtin_printf ("%d bits\n", (int) svcntb () * 8); }
END
check "the test passes" env TEST_ROOT="$PWD/suite" RESULTS="$PWD/results" \
  TESTS= JOBS=1 bash "$srcdir/testsuite/lib/run-suite.sh"
for bits in 128 256 384 2048; do
  check "it ran at $bits bits" grep -x "$bits bits" results/rangesplit.log
done
