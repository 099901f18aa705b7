/* A store may give memory a new type.  So a load and a later store of another
   type may meet, and the load must be neither delayed nor repeated.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-option-sets "-O2" "-O3" } */
/* { dg-option-sets "-O3 -march=x86-64-v3" { target x86 } } */

#include "twin.h"

KERNEL (convert) (int *d, const float *s, long n)
{
  for (long i = 0; i < n; i++)
    d[i] = (int) s[i];
  return 0;
}

KERNEL (narrow) (short *d, const float *s, long n)
{
  for (long i = 0; i < n; i++)
    d[i] = (short) s[i];
  return 0;
}

/* The last iteration overwrites the factor.  */
KERNEL (scale) (int *d, const float *factor, long n)
{
  for (long i = 0; i < n; i++)
    d[i] = (int) (*factor * (float) (int) i);
  return 0;
}

/* { dg-final { scan-remark {ends with an overlapping vector.*if its streams are apart} { target set:-O3 } } } */

#ifndef TWIN
#define TWIN
#include "retyping.c"

UNOPTIMIZED static void *
floats (long n)
{
  float *all = AT_END (float, n);
  for (long i = 0; i < n; i++)
    all[i] = (float) i + 2.5F;
  return all;
}

int
main (void)
{
  SWEEP (n, 1, 70)
    {
      SAME_MEMORY (convert, AT_END (int, n), floats (n), n);
      SAME_MEMORY (narrow, AT_END (short, 2 * n), floats (n), n);
      SAME_MEMORY (scale, AT_END (int, n), floats (1), n);
    }
}
#endif
