/* No shuffle comes between a product and the sum that it is fused with.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target x86 } } */
/* { dg-options "-march=x86-64-v3 -ffp-contract=fast" } */

#include "twin.h"

KERNEL (
    negated) (float *d, const float *a, const float *b, const float *c, int n)
{
  for (int i = 0; i < n; i++)
    d[i] = -(a[n - 1 - i] * b[n - 1 - i]) - c[i];
  return 0;
}

KERNEL (plain) (float *d, const float *a, const float *b, const float *c, int n)
{
  for (int i = 0; i < n; i++)
    d[i] = a[n - 1 - i] * b[n - 1 - i] + c[i];
  return 0;
}

int
main (void)
{
  enum
  {
    length = 43
  };
  float a[length], c[length], d[length];
  for (int i = 0; i < length; i++)
    a[i] = 1 + 0x1p-12F, c[i] = -1 - 0x1p-11F;
  kernel_negated (d, a, a, c, length);
  SWEEP (i, 0, length - 1)
    EXPECT (d[i] == -0x1p-24F);
  kernel_plain (d, a, a, c, length);
  SWEEP (i, 0, length - 1)
    EXPECT (d[i] == 0x1p-24F);
}
