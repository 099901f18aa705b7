/* A zero that the user adds makes +0.0 of -0.0, unlike the one that
   if-conversion adds to a sum.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O3 -fno-tree-pre -fno-trapping-math" } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */

#include "twin.h"

KERNEL (stored) (float *restrict a, const float *y, const int *on, int n)
{
  for (int i = 0; i < n; i++)
    {
      if (on[i])
	a[i] = 0;
      a[i] += y[i];
    }
  return 0;
}

KERNEL (named) (float *restrict a, const float *y, const int *on, int n)
{
  for (int i = 0; i < n; i++)
    {
      float loaded = a[i];
      /* NOLINTNEXTLINE(bugprone-reserved-identifier) */
      float _ifc_ = on[i] ? 0 : loaded;
      a[i] = y[i] + _ifc_;
    }
  return 0;
}

/* { dg-final { scan-remark-times {loop vectorized} >=2 } } */

#ifndef TWIN
#define TWIN
#include "written-zeros.c"

int
main (void)
{
  static float zeros[64];
  static int on[64];
  for (int i = 0; i < 64; i++)
    {
      zeros[i] = -0.0F;
      on[i] = 1;
    }
  SAME_MEMORY (stored, AT_START (float), zeros, on, 64);
  SAME_MEMORY (named, AT_START (float), zeros, on, 64);
}
#endif
