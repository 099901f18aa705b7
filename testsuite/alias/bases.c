/* The distance between two streams is exact, however their bases were computed.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */
/* { dg-additional-options "-march=armv8.2-a+sve" { target sve } } */
/* { dg-option-sets "-O2" "-O3" } */

#include "twin.h"

#define DEFINE(name, type, offset)                                             \
  KERNEL (name) (u32 * d, const u32 *s, u32 position, int n)                   \
  {                                                                            \
    type shift = offset;                                                       \
    d += shift;                                                                \
    for (int i = 0; i < n; i++)                                                \
      d[i] = s[i] + 1;                                                         \
    return 0;                                                                  \
  }

#define ALL(X)                                                                 \
  X (wraps_as_signed, int, position - 2147483647U)                             \
  X (wraps_as_unsigned, u32, position + 2147483660U)                           \
  X (narrowed, signed char, position + 257)                                    \
  X (doubled, int, position * 2 + 1)

ALL (DEFINE)

/* Where the stride is 1, the index into the table runs backwards and wraps.  */
KERNEL (
    falling_index) (u32 *restrict y, const u32 *x, const u8 *table, int stride,
	       long n)
{
  int j = 10;
  for (long i = 0; i < n; i++)
    {
      y[i] = x[i * stride] + table[(u8) j];
      j += stride - 2;
    }
  return 0;
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*overlap test.*\[alias\]} >=4 } } */

#ifndef TWIN
#define TWIN
#include "bases.c"

#define COMPARE(name, ...)                                                     \
  SAME_MEMORY (name, AT_MIDDLE (u32), AT_MIDDLE (u32), 0x80000000 + delta, 100);

int
main (void)
{
  SWEEP (stride, 0, 3)
    SAME_MEMORY (falling_index, AT_END (u32, 100), AT_START (u32),
		 AT_MIDDLE (u8), stride, 100);
  SWEEP (delta, -12, 12)
    {
      ALL (COMPARE)
    }
}
#endif
