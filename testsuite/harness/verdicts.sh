#!/bin/bash
# The harness passes what is right and fails what is wrong or mistyped.
# { dg-do run }
# SPDX-License-Identifier: GPL-3.0-or-later

# shellcheck source=testsuite/lib/script.sh
. "${srcdir:?}/testsuite/lib/script.sh"

# Write the test NAME.c from the lines that follow, in which @ stands for the
# directives' prefix, so that they are not taken for this script's own.
write_test() {
  mkdir -p suite/topic
  printf '%s\n' "${@:2}" | sed 's/@/dg''-/g' >"suite/topic/$1.c"
}

run_suite() {
  TEST_ROOT=$PWD/suite RESULTS=$PWD/results TESTS=$1 JOBS=1 \
    bash "$srcdir/testsuite/lib/run-suite.sh"
}

compile='/* { @do compile } */'
run='/* { @do run } */'
loops='void g (void); void f (volatile int *p, int n) {
  if (__builtin_expect (n == 7, 0)) { for (int i = 0; i < *p; i++) g (); return; }
  for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) *p = 1234; }'

write_test good-loops "$compile" "$loops" \
  '/* { @final { count-loops f 2 } } */' \
  '/* { @final { scan-loop-not f {call|bl\t} } } */' \
  '/* { @final { scan-loop-times {f last} {call|bl\t} 1 } } */' \
  '/* { @final { count-loop-instructions f <=5 } } */' \
  '/* { @final { scan-function f 1234 { target { x86 || aarch64 } } } } */' \
  '/* { @final { scan-function f absent { target gcc<11 } } } */'
write_test good-sets "$run" '/* { @option-sets "-DN=1" "-DN=2 -x c++" } */' \
  'int main (void) { __builtin_printf ("n%d", N); return 0; }' \
  '/* { @output {n[12]} } */' '/* { @final { scan-function main printf } } */'
write_test good-shouldfail "$run" '/* { @shouldfail "aborts" } */' \
  'int main (void) { __builtin_abort (); }'
write_test good-diagnostics "$compile" '#warning careful' \
  '/* { @warning careful "" "" .-1 } */' \
  'int f (void) { return x; } /* { @error undeclared } */'
write_test good-remark "$compile" '/* { @options -O3 } */' 'int a[64];' \
  'void f (void) { for (int i = 0; i < 64; i++) a[i]++; } /* { @optimized vectorized } */'

write_test bad-exit "$run" 'int main (void) { return 1; }'
write_test bad-signal "$run" 'int main (void) { __builtin_trap (); }'
write_test bad-hang "$run" '/* { @shouldfail "hangs" } */' '/* { @timeout 2 } */' \
  'int main (void) { for (;;); }'
write_test bad-shouldfail "$run" '/* { @shouldfail "no" } */' 'int main (void) { }'
write_test bad-warning "$compile" '#warning unexpected'
write_test bad-kind "$compile" '#warning careful /* { @error careful } */'
write_test bad-space '/* { @do run} */' 'int main (void) { }'
write_test bad-second-space "$compile" '/* {@options "-O3" } */'
write_test bad-no-action 'int main (void) { }'
write_test bad-directive "$compile" '/* { @optoins "-O3" } */'
write_test bad-target '/* { @do compile { target x68 } } */'
write_test bad-scan-name "$compile" '/* { @final { scan-assembly f } } */'
write_test bad-scan-arguments "$compile" '/* { @final { scan-assembler-times f } } */'
write_test bad-scan "$compile" "$loops" '/* { @final { scan-loop-not f {\w} } } */'
write_test bad-function "$compile" "$loops" '/* { @final { scan-function-not h x } } */'
write_test bad-dump "$compile" '/* { @final { scan-dump-not vect x } } */'
write_test bad-file-name "$compile" '/* { @final { scan-assembler file-name } } */'

check_prints "right tests pass" '^21 passed, 0 failed$' run_suite good-
check_fails "an empty selection fails" '^FAIL: no test ran' run_suite absent
check_fails "wrong tests fail" '^[0-9]+ passed, [1-9][0-9]* failed$' run_suite bad-
for test in suite/topic/bad-*.c; do
  check "${test##*/} fails" \
    grep -E "^(FAIL|UNRESOLVED): ${test#suite/}" results/rangesplit.sum
done
