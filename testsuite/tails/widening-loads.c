/* Narrow elements are widened as they are loaded.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target x86 } } */
/* { dg-options "-march=x86-64-v3 -ffp-contract=off" } */
/* { dg-option-sets "-O3" "-O3 -g" } */

#include "twin.h"
#include "prepared.h"

KERNEL (shorts) (u32 *y, const short *x, long n)
{
  for (long i = 0; i < n; i++)
    y[i] += x[i];
  return 0;
}

KERNEL (bytes) (u32 *y, const u8 *x, long n)
{
  for (long i = 0; i < n; i++)
    y[i] ^= x[i];
  return 0;
}

KERNEL (signed_bytes) (u64 *y, const signed char *x, long n)
{
  for (long i = 0; i < n; i++)
    y[i] += x[i];
  return 0;
}

/* The sign goes as far as 16 bits, and no further.  */
KERNEL (half_signed) (u32 *y, const signed char *x, long n)
{
  for (long i = 0; i < n; i++)
    y[i] += (unsigned short) x[i];
  return 0;
}

/* The store comes between the load and the widening.  */
KERNEL (drained) (u32 *y, unsigned short *x, long n)
{
  for (long i = 0; i < n; i++)
    {
      unsigned short old = x[i];
      x[i] = 7;
      y[i] += old;
    }
  return 0;
}

KERNEL (floats) (double *y, const float *x, long n)
{
  for (long i = 0; i < n; i++)
    y[i] = x[i] * 1.1;
  return 0;
}

KERNEL (to_floats) (float *y, const unsigned short *x, long n)
{
  for (long i = 0; i < n; i++)
    y[i] = x[i] * .25F;
  return 0;
}

KERNEL (to_doubles) (double *y, const signed char *x, long n)
{
  for (long i = 0; i < n; i++)
    y[i] = x[i];
  return 0;
}

/* The whole vector is needed as well.  */
KERNEL (copied_too) (u32 *y, short *z, const short *x, long n)
{
  for (long i = 0; i < n; i++)
    y[i] = z[i] = x[i];
  return 0;
}

/* { dg-final { scan-remark-times {widens its elements as it loads} >=7 } } */
/* { dg-final { scan-remark-not {(?n):7[67]:.*widens its elements} } } */

#ifndef TWIN
#define TWIN
#include "widening-loads.c"

int
main (void)
{
  SWEEP (n, 0, 140)
    {
      SAME_MEMORY (shorts, AT_START (u32), AT_END (short, n), n);
      SAME_MEMORY (bytes, AT_START (u32), AT_END (u8, n), n);
      SAME_MEMORY (bytes, AT_START (u32), AT_START (u8), n);
      SAME_MEMORY (signed_bytes, AT_START (u64), AT_END (signed char, n), n);
      SAME_MEMORY (half_signed, AT_START (u32), AT_END (signed char, n), n);
      SAME_MEMORY (drained, AT_START (u32), AT_END (unsigned short, n), n);
      SAME_MEMORY (to_floats, AT_START (float), AT_END (unsigned short, n), n);
      SAME_MEMORY (to_doubles, AT_START (double), AT_END (signed char, n), n);
      SAME_MEMORY (copied_too, AT_START (u32), AT_MIDDLE (short),
		   AT_END (short, n), n);
    }
  use_finite_floats ();
  SWEEP (n, 0, 70)
    SAME_MEMORY (floats, AT_START (double), AT_END (float, n), n);
}
#endif
