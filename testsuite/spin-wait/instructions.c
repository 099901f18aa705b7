/* Each instruction and count, from the command line and from the attribute.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do assemble } */
/* { dg-options "-fplugin-arg-rangesplit-spin-wait-count=5 -fplugin-arg-rangesplit-spin-wait-inst=Nop" } */
/* { dg-option-sets "-O1" "-Og" "-Os" "-O3 -x c++" "-O2 -fcompare-debug" } */

#define OPTIONS(...) __attribute__ ((rangesplit (__VA_ARGS__)))
#define INLINE __attribute__ ((always_inline)) static inline
#define WAITER(name, ...)                                                      \
  __VA_ARGS__ void name (void)                                                 \
  {                                                                            \
    __builtin_spin_wait ();                                                    \
  }

WAITER (command_line);
WAITER (new_count, OPTIONS ("spin-wait-count=99"));
WAITER (count_is_reset, OPTIONS ("spin-wait-inst=nop"));
WAITER (count_first, OPTIONS ("spin-wait-count=3", "spin-wait-inst=nop"));
WAITER (nothing, OPTIONS ("spin-wait-inst=none"));

/* { dg-final { scan-function-times command_line {\tnop} 5 } } */
/* { dg-final { scan-function-times new_count {\tnop} 99 } } */
/* { dg-final { scan-function-times count_is_reset {\tnop} 1 } } */
/* { dg-final { scan-function-times count_first {\tnop} 3 } } */
/* { dg-final { scan-function-not nothing {\t(nop|pause|yield)} } } */

WAITER (two, OPTIONS ("spin-wait-count=2") INLINE);
WAITER (seven, OPTIONS ("spin-wait-count=7") INLINE);

/* These two must not be taken for identical functions.  */

OPTIONS ("spin-wait-count=10") void inlines_two (void)
{
  two ();
  __builtin_spin_wait ();
}

OPTIONS ("spin-wait-count=10") void inlines_seven (void)
{
  seven ();
  __builtin_spin_wait ();
}

/* { dg-final { scan-function-times inlines_two {\tnop} 12 } } */
/* { dg-final { scan-function-times inlines_seven {\tnop} 17 } } */
