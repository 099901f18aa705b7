/* Floats that are clamped and then converted raise the same flags as vectors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */

#include <fenv.h>

#include "twin.h"

KERNEL (to_bytes) (u8 *out, const float *in, long n)
{
  for (long i = 0; i < n; i++)
    out[i] = (u8) (in[i] <= 0 ? 0 : in[i] >= 255 ? 255 : in[i]);
  return 0;
}

KERNEL (scaled) (u8 *out, const float *in, long n)
{
  for (long i = 0; i < n; i++)
    out[i] = in[i] < 0 ? 0 : in[i] > 1 ? 255 : (int) (in[i] * 255 + .5);
  return 0;
}

/* No stand-in passes through this without a flag.  */
KERNEL (inexact) (u8 *out, const float *in, long n)
{
  for (long i = 0; i < n; i++)
    out[i] = in[i] < 0 ? 0 : in[i] > 1 ? 255 : (int) (in[i] * 255 + .3F);
  return 0;
}

/* { dg-final { scan-remark-times {converts its floats after their clamps} 2 { target gcc==12 } } } */
/* { dg-final { scan-remark {loop vectorized} { target { x86 && gcc==12 } } } } */

#ifndef TWIN
#define TWIN
#include "clamps.c"

int
main (void)
{
  static const float whole[] = { -1e30F, -0.5F, 0, 7, 254, 255, 255.5F, 1e30F };
  float in[100];
  for (int i = 0; i < COUNT (in); i++)
    in[i] = whole[i * 5 % COUNT (whole)];
  SWEEP (n, 0, COUNT (in))
    {
      feclearexcept (FE_ALL_EXCEPT);
      SAME_MEMORY (to_bytes, AT_END (u8, n), in, n);
      EXPECT (!fetestexcept (FE_ALL_EXCEPT));
    }

  static const float unit[] = { -1e30F, -0.25F, 0.5F, 1.1F, 1e30F };
  for (int i = 0; i < COUNT (in); i++)
    in[i] = unit[i * 3 % COUNT (unit)];
  SWEEP (n, 0, COUNT (in))
    {
      feclearexcept (FE_ALL_EXCEPT);
      SAME_MEMORY (scaled, AT_END (u8, n), in, n);
      EXPECT (!fetestexcept (FE_ALL_EXCEPT));
      SAME_MEMORY (inexact, AT_END (u8, n), in, n);
    }
}
#endif
