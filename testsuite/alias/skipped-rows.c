/* An index that would overflow in the rows that are skipped says nothing of
   where the other rows lie.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-rangesplit-stress" } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */

#include "twin.h"

#define DEFINE(name, index)                                                    \
  KERNEL (name) (u32 * d, const u32 *s, int p, int q, int step, int rows,      \
		 int n)                                                        \
  {                                                                            \
    for (int row = 0; row < rows; row++, p += step)                            \
      if (p < 1000)                                                            \
	for (int i = 0; i < n; i++)                                            \
	  d[i] = s[index] + 1;                                                 \
    return 0;                                                                  \
  }

#define ALL(X)                                                                 \
  X (offset, i + p * q)                                                        \
  X (strided, (i + p) * q)                                                     \
  X (doubled, (i + p) * 2)

ALL (DEFINE)

/* { dg-final { scan-remark {(?n)optimized: rangesplit: vectorized behind} } } */

#ifndef TWIN
#define TWIN
#include "skipped-rows.c"

#define COMPARE(name, ...)                                                     \
  SAME_MEMORY (name, AT_START (u32) + shift, AT_START (u32), 1 << 30, 2,       \
	       -(1 << 25), 33, 100);

int
main (void)
{
  SWEEP (shift, 0, 30)
    {
      ALL (COMPARE)
    }
}
#endif
