/* Sums that share several vectors lose none of them when the loop ends.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-option-sets "-O2" "-O3" } */
/* { dg-option-sets "-O2 -march=x86-64-v3" { target avx2 } } */
/* { dg-option-sets "-O2 -march=armv8.2-a+sve -mtune=neoverse-v1" { target sve } } */

#include "twin.h"

KERNEL (counts) (const int *b, const int *c, u64 n, u32 start, u64 size)
{
  u32 total = start, other = 1;
  for (long i = 0; i < n; i++)
    {
      if (i >= size)
	check_failed (i);
      total += b[3 * i + 1] < c[3 * i + 1];
      other += b[3 * i + 2] < c[3 * i + 2];
    }
  return total * 3ul + other;
}

/* { dg-final { scan-remark {\[range-checks\]} } } */

#ifndef TWIN
#define TWIN
#include "interleaved-sums.c"

int
main (void)
{
  SWEEP (n, 0, 70)
    SAME_MEMORY (counts, AT_START (int), AT_END (int, 3 * n), n, 5, 69);
}
#endif
