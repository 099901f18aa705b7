/* Loads whose addresses are spelt differently, and lie side by side, are one
   stream.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */
/* { dg-option-sets "-O2" "-O3" } */

#include "twin.h"

KERNEL (neighbours) (u32 *d, const u32 *a, long x, long y, long z, long n)
{
  /* { dg-optimized {behind 1 overlap test} "" { target x86 } .+1 } */
  for (long i = 0; i < n; i++)
    d[i] = (a + x)[y + z + i] + 3 * (a + z)[x + y + i + 1];
  return 0;
}

#ifndef TWIN
#define TWIN
#include "two-spellings.c"

int
main (void)
{
  SWEEP (n, 0, 40)
    SWEEP (distance, -10, 20)
      SAME_MEMORY (neighbours, AT_MIDDLE (u32) + distance, AT_MIDDLE (u32), 1,
		   2, 3, n);
}
#endif
