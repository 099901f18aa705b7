/* Every way for a check to leave the loop.  The stores ahead of the failing
   check are made, those after it are not, and of two checks the first to fail
   is the one that reports.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */
/* { dg-option-sets "-O2" "-O3 -fcompare-debug" } */

#include "twin.h"

#define DEFINE(name, leave)                                                    \
  KERNEL (name) (u32 * a, size_t a_length, u32 *b, size_t b_length, size_t n)  \
  {                                                                            \
    u32 sum = 0;                                                               \
    size_t i;                                                                  \
    for (i = 0; i < n; i++)                                                    \
      {                                                                        \
	if (i >= a_length)                                                     \
	  leave;                                                               \
	sum += a[i]++;                                                         \
	if (i >= b_length)                                                     \
	  leave;                                                               \
	b[i] = i;                                                              \
      }                                                                        \
    return sum + (i << 32);                                                    \
  }

#define ALL(X)                                                                 \
  X (jumps, check_failed (sum + i))                                            \
  X (aborts, abort ())                                                         \
  X (traps, __builtin_trap ())                                                 \
  X (returns, return ~sum + i)                                                 \
  X (breaks, break)

ALL (DEFINE)

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[range-checks\]} >=5 } } */

#ifndef TWIN
#define TWIN
#include "endings.c"

#define COMPARE(name, leave)                                                   \
  SAME_MEMORY (name, AT_END (u32, a_length), a_length, AT_START (u32),         \
	       b_length, n);

int
main (void)
{
  expect_signal (SIGABRT);
  expect_signal (SIGILL);
  expect_signal (SIGTRAP);
  static const long sizes[] = { 0, 1, 2, 16, 17, 18, 41 };
  SWEEP_OVER (a_length, sizes)
    SWEEP_OVER (b_length, sizes)
      SWEEP_OVER (n, sizes)
	{
	  ALL (COMPARE)
	}
  EXPECT (failed_checks > 0);
}
#endif
