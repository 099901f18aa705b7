/* Streams at every byte distance, of equal and of mixed element sizes, forwards
   and backwards, and grouped.  Each form of overlap test is met on both sides
   of each of its bounds.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */
/* { dg-additional-options "-march=armv8.2-a+sve" { target sve } } */
/* { dg-option-sets "-O2 -fplugin-arg-rangesplit-stress" "-O3" } */

#include "twin.h"

#ifndef TWIN
typedef u16 loose16 __attribute__ ((aligned (1), may_alias));
typedef u32 loose32 __attribute__ ((aligned (1), may_alias));
#endif

#define DEFINE(name, to, from, ...)                                            \
  KERNEL (name) (u8 * first, u8 * second, long n)                              \
  {                                                                            \
    to *a = (to *) first;                                                      \
    from *b = (from *) second;                                                 \
    for (long i = 0; i < n; i++)                                               \
      {                                                                        \
	__VA_ARGS__;                                                           \
      }                                                                        \
    return 0;                                                                  \
  }

#define ALL(X)                                                                 \
  X (map, loose32, loose32, a[i] = 3 * b[i] + 1)                               \
  X (update, u8, u8, a[i] += b[i] ^ 5)                                         \
  X (store_first, loose32, loose32, a[i] = i, b[i] += 7)                       \
  X (both_ways, loose16, loose16, a[i] = b[i] + 1, b[i] = 3 * b[i] + a[i])     \
  X (backwards, loose32, loose32, a[-i] = b[-i] + 1)                           \
  X (reversed, loose32, loose32, a[i] = b[-i] + 1)                             \
  X (narrowing, u8, loose16, a[i] = (b[i] >> 4) + 1)                           \
  X (narrowing_back, u8, loose16, a[-i] = (b[-i] >> 4) + 1)                    \
  X (widening, loose32, u8, a[i] = 3 * b[i] + 1)                               \
  X (stencil, loose32, loose32, a[i] = b[i - 1] + b[i + 2])                    \
  X (fixed_source, loose32, loose32, a[i] += *b)                               \
  X (swapped_pairs, loose32, loose32, a[2 * i] = b[2 * i + 1] + 1,             \
     a[2 * i + 1] = b[2 * i] + 3)                                              \
  X (loaded_pairs, loose32, loose32, u32 x = b[2 * i]; u32 y = b[2 * i + 1];   \
     a[2 * i] = y + 1; a[2 * i + 1] = x + 3)

ALL (DEFINE)

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: vectorized behind .*\[alias\]} >=10 } } */

#ifndef TWIN
#define TWIN
#include "distances.c"

#define COMPARE(name, ...)                                                     \
  SAME_MEMORY (name, AT_MIDDLE (u8) + 1, AT_MIDDLE (u8) + 1 + distance, n);

int
main (void)
{
  static const long lengths[] = { 1, 9, 34 };
  SWEEP_OVER (n, lengths)
    SWEEP (distance, -4 * n - 20, 4 * n + 20)
      {
	ALL (COMPARE)
      }
}
#endif
