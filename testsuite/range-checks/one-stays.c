/* A check on data must stay.  The one on the counter goes all the same.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-option-sets "-O2" "-O3" } */

#include "twin.h"

KERNEL (
    scatter) (u32 *bins, size_t size, const u8 *at, const u32 *weights, size_t known,
	 size_t n)
{
  /* { dg-optimized {(simplified the whole loop|main loop).*range-checks} "" "" .+1 } */
  for (size_t i = 0; i < n; i++)
    {
      if (i >= known)
	check_failed (1);
      u32 weight = weights[i];
      if (at[i] >= size)
	check_failed (2);
      bins[at[i]] += (weight * 3) ^ 5;
    }
  return 0;
}

#ifndef TWIN
#define TWIN
#include "one-stays.c"

int
main (void)
{
  SWEEP (n, 0, 40)
    SWEEP (known, n > 2 ? n - 2 : 0, n + 1)
      SWEEP (size, 250, 256)
	SAME_MEMORY (scatter, AT_START (u32), size, AT_MIDDLE (u8),
		     AT_END (u32, known), known, n);
  EXPECT (failed_checks > 0);
}
#endif
