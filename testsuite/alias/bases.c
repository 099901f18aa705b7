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

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*overlap test.*\[alias\]} 4 } } */

#ifndef TWIN
#define TWIN
#include "bases.c"

#define COMPARE(name, ...)                                                     \
  SAME_MEMORY (name, AT_MIDDLE (u32), AT_MIDDLE (u32), 0x80000000 + delta, 100);

int
main (void)
{
  SWEEP (delta, -12, 12)
    {
      ALL (COMPARE)
    }
}
#endif
