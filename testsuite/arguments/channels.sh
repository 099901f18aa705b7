#!/bin/bash
# The plugin reports through GCC's own channels, and only when asked.
# SPDX-License-Identifier: GPL-3.0-or-later

# { dg-do run }
. "${srcdir:?}/testsuite/lib/script.sh"

cat >k.c <<'END'
int f (int x) { return __builtin_for_post_loop (x); }
__attribute__ ((rangesplit ("no-dump")))
int undumped (int x) { return __builtin_for_post_loop (x > 1); }
int g (int x) { return __builtin_for_post_loop (x > 2); }
END
remark='rangesplit: the hint is not inside a loop \[hints\]'
compile=("$GCC" -fplugin="$PLUGIN" -O2 -S k.c)

check_omits "silent by default" . "${compile[@]}"
check_omits "no dump files by default" rangesplit ls
check_prints "-fopt-info" "^k.c:1:24: missed: $remark\$" \
  "${compile[@]}" -fopt-info-loop-missed
check_omits "-fopt-info of another kind" rangesplit \
  "${compile[@]}" -fopt-info-loop-optimized
check_prints "-ftime-report" '^ rangesplit_stray +:' "${compile[@]}" -ftime-report

"${compile[@]}" -fsave-optimization-record
check_prints "-fsave-optimization-record" 'the hint is not inside a loop' \
  gzip -dc ./*.opt-record.json.gz

"${compile[@]}" -fplugin-arg-rangesplit-dump
check_prints "dump writes the remarks" "k.c:1:24: .*$remark" cat ./*_stray
check_prints "of every function" '^;; Function g ' cat ./*_stray
check_omits "but one that declines" undumped cat ./*_stray
check_prints "and covers RTL" '^;; Function f ' cat ./*r.rangesplit_spin_wait

# A wait with an unknown instruction stands in for a bug.
cat >crash.c <<'END'
void __rangesplit_spin_wait (unsigned);
void f (void) { __rangesplit_spin_wait (0x7f0001); }
END
check_fails "a crash is attributed to the plugin" \
  'rangesplit [0-9.]+ crashed in its pass rangesplit_spin_wait' \
  "$GCC" -fplugin="$PLUGIN" -S crash.c
