#!/bin/bash
# Profile-guided builds work, and the plugin's output does not vary.
# SPDX-License-Identifier: GPL-3.0-or-later
# { dg-do run }

. "${srcdir:?}/testsuite/lib/script.sh"

compile() {
  $GCC -fplugin="$PLUGIN" -fchecking=2 -O3 -I"$srcdir/testsuite/include" \
    "$srcdir/testsuite/robustness/options.c" "$@"
}

run() {
  $RUN ./program
}

check "an instrumented build" compile -fprofile-generate -o program
check "it runs" run
check_prints "the profile guides a split" 'rangesplit: split' \
  compile -fprofile-use -Werror=missing-profile -fopt-info-loop-optimized -o program
check "that build runs" run

# The second compiler's objects lie at other addresses.
compile -S -o first.s
MALLOC_MMAP_THRESHOLD_=256 compile -S -o second.s --param ggc-min-heapsize=1
check "two builds are identical" cmp first.s second.s
