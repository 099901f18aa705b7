#!/bin/bash
# max-growth holds for the bytes that come out, and goes to the hottest loop.
# SPDX-License-Identifier: GPL-3.0-or-later
# { dg-do run }

# shellcheck source=testsuite/lib/script.sh
. "${srcdir:?}/testsuite/lib/script.sh"

checked_loop() {
  echo "for (long i = 0; i < n; i++) { if (i + $1 >= m) abort (); y[i] += x[i + $1]; }"
}

{
  echo 'void abort (void); void f (int *y, int *x, long n, long m, long rows) {'
  for offset in {1..60}; do checked_loop "$offset"; done
  echo "for (long r = 0; r < rows; r++, y += n) $(checked_loop 0) }"
} >many.c

text_size() {
  "$GCC" "$@" -c -o text.o && size text.o | awk 'END { print $1 }'
}

# Usage: grows_within PERCENT FILE FLAGS...
grows_within() {
  local percent=$1 stock ours
  shift
  stock=$(text_size "$@") &&
    ours=$(text_size "$@" -fplugin="$PLUGIN" -fplugin-arg-rangesplit-max-growth="$percent") &&
    ((ours > stock && 10000 * ours <= 115 * (100 + percent) * stock))
}

for percent in 100 150; do
  check "the text grows, by at most $percent%" grows_within "$percent" many.c -O2
done

# Usage: gains_at_most BYTES FILE FLAGS...
gains_at_most() {
  local budget=$1 stock ours
  shift
  stock=$(text_size "$@") && ours=$(text_size "$@" -fplugin="$PLUGIN") &&
    ((ours > stock && 100 * (ours - stock) <= 115 * budget))
}

{
  echo 'static inline float unit (float x) { return x < 0 ? 0 : x > 1 ? 1 : x; }'
  echo 'void f (unsigned char *y, const float *x, long n, int kind) { switch (kind) {'
  for scale in {251..254}; do
    echo "case $scale: for (long i = 0; i < n; i++) y[i] = unit (x[i]) * $scale + 0.5; break;"
  done
  echo '} }'
} >clamps.c
# Later versions make a selection of one half of the clamp.
if [[ $TARGET == x86_64* && $("$GCC" -dumpversion) == 1[12]* ]]; then
  check "the vector code of clamps counts" gains_at_most 2000 clamps.c -O2 -march=x86-64-v3
fi
check_prints "the last loop, which is the hottest, is split" 'many.c:62:.*range-checks' \
  "$GCC" -O2 -fplugin="$PLUGIN" -fopt-info-loop-optimized -c many.c
