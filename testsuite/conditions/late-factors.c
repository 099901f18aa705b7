/* A factor that keeps its value only once a sum has stopped wrapping.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-option-sets "-O2" "-O3" } */

#include "twin.h"

KERNEL (scaled_bound) (u32 *d, int n, int s, long m)
{
  for (int i = 0; i < n; i++)
    {
      long w = (long) (u32) (i + s) - i;
      if (i >= 3 && i < w * m)
	d[i] = 1;
      else
	d[i] += 2;
    }
  return 0;
}

#ifndef TWIN
#define TWIN
#include "late-factors.c"

int
main (void)
{
  SWEEP (s, -4, 4)
    SWEEP (m, -50, 50)
      SAME_MEMORY (scaled_bound, AT_START (u32), 200, s, m);
}
#endif
