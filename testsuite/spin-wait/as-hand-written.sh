#!/bin/bash
# A wait compiles to the same object code as a hand-written asm.
# SPDX-License-Identifier: GPL-3.0-or-later

# { dg-do run }
. "${srcdir:?}/testsuite/lib/script.sh"

cat >lock.c <<'END'
long
lock (int *word, long a, long b, long c)
{
  while (__atomic_exchange_n (word, 1, __ATOMIC_ACQUIRE))
    while (__atomic_load_n (word, __ATOMIC_RELAXED))
      WAIT;
  return a * b + c;
}
END

flags=()
case $TARGET in
x86_64-* | i?86-*) instructions=(nop pause) ;;
aarch64*) instructions=(nop isb yield sb) flags=(-march=armv8.1-a+sb) ;;
*) instructions=(nop) ;;
esac

for level in -O0 -O2 -Os; do
  for instruction in none "${instructions[@]}"; do
    arguments=("spin-wait-inst=$instruction")
    text=
    if [[ $instruction != none ]]; then
      arguments+=(spin-wait-count=2)
      text="$instruction; $instruction"
    fi
    "$GCC" "${flags[@]}" $level -c lock.c -o by-hand.o \
      -DWAIT="__asm__ volatile (\"$text\" ::: \"memory\")"
    "$GCC" "${flags[@]}" $level -c lock.c -o builtin.o -fplugin="$PLUGIN" \
      "${arguments[@]/#/-fplugin-arg-rangesplit-}" -DWAIT='__builtin_spin_wait ()'
    check "$instruction at $level" cmp by-hand.o builtin.o
  done
done
