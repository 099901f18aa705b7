#!/bin/bash
# Settings stay with their functions through link-time optimization.
# SPDX-License-Identifier: GPL-3.0-or-later

# { dg-do run }
# { dg-require-effective-target lto }
. "${srcdir:?}/testsuite/lib/script.sh"

argument=-fplugin-arg-rangesplit
flags=(-O2 -flto -fchecking=2 -fplugin="$PLUGIN")

# unit NAME FLAG...: compile a function that has a hint and a wait.
unit() {
  echo "int $1 (int x)
	{ __builtin_spin_wait (); return __builtin_for_post_loop (x); }" >"$1.c"
  "$GCC" "${flags[@]}" "${@:2}" -c "$1.c"
}

unit loud $argument-unused-hint=warn \
  $argument-spin-wait-inst=nop $argument-spin-wait-count=11
unit quiet $argument-unused-hint=ignore \
  $argument-spin-wait-inst=nop $argument-spin-wait-count=30
unit plain
cat >member.cc <<'END'
struct s { bool b; s (int x) : b (__builtin_for_pre_loop (x)) {} };
extern "C" int member (int x) { return s (x).b; }
END
"$GCC" "${flags[@]}" $argument-unused-hint=warn -c member.cc
cat >main.c <<'END'
int loud (int), quiet (int), plain (int), member (int);
int main (int argc, char **argv)
{ return loud (argc) + quiet (argc + 1) + plain (argc - 1) + member (argc + 2) != 3; }
END
"$GCC" -O2 -flto -c main.c

link() {
  "$GCC" "${flags[@]}" "$@" -save-temps main.o loud.o quiet.o plain.o member.o \
    -o program
}

nops() {
  cat program.ltrans*.s | grep -c -w nop
}

check_prints "a setting survives inlining" '^loud.c:.*unused hint' link
check_prints "also in a constructor" '^member.cc:.*unused hint' link
check_omits "and does not spread" '^(quiet|plain).c:.*unused hint' link
check_prints "each wait keeps its count" '^41$' nops
# shellcheck disable=SC2086
check "the program is right" $RUN ./program

overrides=("$argument-unused-hint=warn" "$argument-spin-wait-inst=nop"
  "$argument-spin-wait-count=50"
  --param ggc-min-expand=0 --param ggc-min-heapsize=0)
check_prints "the link supplies what was not given" '^plain.c:.*unused hint' \
  link "${overrides[@]}"
check_omits "but overrides nothing" '^quiet.c:.*unused hint' \
  link "${overrides[@]}"
check_prints "and likewise for waits" '^91$' nops
check_prints "settings cross partitions" '^loud.c:.*unused hint' \
  link -flto=1 -flto-partition=max -fno-inline -g
