/* A post-loop may start so near the end of its counter's type that a step,
   which it never takes, would overflow. SPDX-License-Identifier:
   GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-fplugin-arg-rangesplit-stress" } */
/* { dg-option-sets "-O2" "-O3" } */

#include "twin.h"

KERNEL (sevens) (u32 *a, const u32 *b, const u32 *q, int lo, int n, int m)
{
  u64 hash = 0;
  int i;
  for (i = lo;; i += 7)
    {
      if (!q)
	check_failed (hash + (u64) i * 21);
      hash = (hash ^ *q) * 31;
      hash = (hash ^ i) * 33;
      if (m - i <= 2 && i != m)
	break;
      a[i - lo] += b[i - lo] + 96;
      if (i == n)
	break;
    }
  return hash ^ i;
}

/* { dg-final { scan-remark {optimized: rangesplit: split} } } */

#ifndef TWIN
#define TWIN
#include "last-step-overflows.c"

int
main (void)
{
  SWEEP (steps, 0, 20)
    SWEEP (room, 0, 8)
      {
	int n = INT_MAX - room;
	SAME_MEMORY (sevens, AT_START (u32), AT_MIDDLE (u32), AT_END (u32, 1),
		     n - 7 * steps, n, INT_MAX);
      }
}
#endif
