/* A first element that is a NaN raises its flag although it meets only itself.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

#include <fenv.h>

#include "twin.h"

KERNEL (search) (const float *a, int n)
{
  float first = a[0];
  int i = 0;
  /* { dg-optimized {\[scans\]} "" "" .+1 } */
  while (i < n && !(a[i] < first))
    i++;
  return i;
}

KERNEL (edge) (float *out, const float *a, int n)
{
  float first = a[0];
  /* { dg-optimized {\[conditions\]} "" { target gcc==12 } .+1 } */
  for (int i = 0; i < n; i++)
    out[i] = a[i] < first ? 1 : i > 0 ? a[i - 1] : 2;
  return 0;
}

KERNEL (reloaded) (float *out, const float *a, int n)
{
  /* { dg-missed {compares a float with itself} "" { target gcc==12 } .+1 } */
  for (int i = 0; i < n; i++)
    out[i] = a[i] < a[0] ? 1 : i > 0 ? a[i - 1] : 2;
  return 0;
}

#ifndef TWIN
#define TWIN
#include "self-comparison.c"

#define RAISES(call)                                                           \
  (feclearexcept (FE_ALL_EXCEPT), call, fetestexcept (FE_INVALID))

int
main (void)
{
  float nan = __builtin_nanf (""), out;
  /* GCC 11 has lost this one before any plugin sees the loop.  */
  EXPECT (RAISES (kernel_search (&nan, 1)) || __GNUC__ == 11);
  EXPECT (RAISES (kernel_edge (&out, &nan, 1)));
  EXPECT (RAISES (kernel_reloaded (&out, &nan, 1)));
}
#endif
