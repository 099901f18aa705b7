/* Vector loops put their lanes in order only where that matters.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-ffp-contract=off" } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */
/* { dg-option-sets "-O2" "-O3 -g" } */

#include "twin.h"
#include "prepared.h"

KERNEL (backwards) (float *y, const float *x, int n)
{
  for (int i = n - 1; i >= 0; i--)
    y[i] += x[i] * .5F;
  return 0;
}

/* The counter is in order, so the loaded lanes must be.  */
KERNEL (backwards_with_counter) (u32 *y, const u32 *x, int n)
{
  for (int i = n - 1; i >= 0; i--)
    y[i] = (x[i] > y[i] ? x[i] - y[i] : 7) + i;
  return 0;
}

KERNEL (pairs) (u32 *y, const u32 *x, long n)
{
  for (long i = 0; i < n; i++)
    y[i] = x[2 * i] * 3 - x[2 * i + 1];
  return 0;
}

KERNEL (fours) (u32 *y, const u32 *x, long n)
{
  for (long i = 0; i < n; i++)
    y[i] = (x[4 * i] > x[4 * i + 3] ? x[4 * i + 1] : x[4 * i + 2]) + x[4 * i];
  return 0;
}

KERNEL (wide_pairs) (u64 *y, const u64 *x, const u64 *z, long n)
{
  for (long i = 0; i < n; i++)
    y[i] = (x[2 * i] - x[2 * i + 1]) ^ z[i];
  return 0;
}

/* Each shuffle here is needed.  */
KERNEL (reversed) (u32 *y, const u32 *x, long n)
{
  for (long i = 0; i < n; i++)
    y[i] = x[n - 1 - i] + 1;
  return 0;
}

/* { dg-final { scan-remark-times {shuffles its lanes only where} >=3 { target x86 } } } */
/* { dg-final { scan-remark-not {(?n):5[12]:.*shuffles its lanes} } } */
/* { dg-final { scan-function-not kernel_backwards {vperm[dp][s ]?\s} { target x86 } } } */

#ifndef TWIN
#define TWIN
#include "shuffles.c"

int
main (void)
{
  SWEEP (n, 0, 70)
    {
      SAME_MEMORY (backwards_with_counter, AT_END (u32, n), AT_START (u32), n);
      SAME_MEMORY (pairs, AT_START (u32), AT_END (u32, 2 * n), n);
      SAME_MEMORY (pairs, AT_START (u32), AT_START (u32), n);
      SAME_MEMORY (fours, AT_START (u32), AT_END (u32, 4 * n), n);
      SAME_MEMORY (wide_pairs, AT_START (u64), AT_END (u64, 2 * n),
		   AT_MIDDLE (u64), n);
      SAME_MEMORY (reversed, AT_START (u32), AT_END (u32, n), n);
    }
  use_finite_floats ();
  SWEEP (n, 0, 70)
    SWEEP (distance, -9, 9)
      SAME_MEMORY (backwards, AT_MIDDLE (float) + distance, AT_MIDDLE (float),
		   n);
}
#endif
