/* GCC gives the count of a loop over set bits as a call.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-option-sets "-O2" "-O3" } */

#include "twin.h"

KERNEL (row_for_each_bit) (u32 *a, long w, unsigned long bits)
{
  /* { dg-optimized {runs as one loop} "" "" .+1 } */
  for (; bits; bits &= bits - 1, a += w)
    for (long x = 0; x < w; x++)
      a[x]++;
  return 0;
}

KERNEL (bits_in_each_row) (u32 *out, const long *size, long h, unsigned bits)
{
  for (long y = 0; y < h; y++)
    for (unsigned long rest = bits; rest; rest &= rest - 1)
      {
	*out++ = y;
	if (y >= *size)
	  check_failed (y);
      }
  for (long y = 0; y < h; y++)
    for (unsigned rest = bits; rest; rest >>= 1)
      {
	*out++ = y;
	if (y + 1 >= *size)
	  check_failed (y);
      }
  return 0;
}

#ifndef TWIN
#define TWIN
#include "bit-counts.c"

int
main (void)
{
  SWEEP (bits, 0, 70)
    SWEEP (n, 0, 9)
      {
	long size = 6;
	SAME_MEMORY (row_for_each_bit,
		     AT_END (u32, n * __builtin_popcount (bits)), n, bits);
	SAME_MEMORY (bits_in_each_row, AT_START (u32), &size, n, bits);
      }
}
#endif
