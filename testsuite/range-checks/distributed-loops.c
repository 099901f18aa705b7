/* A cleaned loop that GCC may distribute behind an overlap test.  The part that
   stores an element must run before the part that reads it later.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O3" } */

#include "twin.h"

KERNEL (feed_forward) (u32 *p, u32 *q, long n, u64 size)
{
  u32 k = size;
  for (long i = 0; i < n; i++)
    {
      if ((u64) i >= size)
	check_failed (i);
      q[2 * i + 2] = k;
      p[2 * i + 7] = k + 2;
      u32 v = p[2 * i + 1] * 3 + p[2 * i];
      q[2 * i + 3] = v + 1;
      p[2 * i + 6] = v + 3;
    }
  return 0;
}

#ifndef TWIN
#define TWIN
#include "distributed-loops.c"

int
main (void)
{
  SWEEP (n, 0, 40)
    SAME_MEMORY (feed_forward, AT_START (u32), AT_MIDDLE (u32), n, 32);
}
#endif

/* { dg-final { scan-remark {(?n)optimized: .*\[range-checks\]} } } */
