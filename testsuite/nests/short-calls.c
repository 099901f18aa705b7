/* Runs that are too short to pay for a peel, for a call or for converting after
   a clamp keep the user's code.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-ffp-contract=off" } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */

#include "twin.h"
#include "prepared.h"

KERNEL (
    filter) (u32 *y, const u32 *x, const u32 *h, long n, long taps, const long *size)
{
  for (long i = 0; i < n; i++)
    /* { dg-optimized {short runs take a plain copy \[peel} "" "" .+1 } */
    for (long k = 0; k < taps; k++)
      {
	u32 product = h[k] * x[i + k];
	y[i] += product;
	if (i >= *size)
	  check_failed (i);
      }
  return 0;
}

KERNEL (to_bytes) (u8 *y, const float *x, int n)
{
  /* { dg-optimized {short runs take a plain copy \[alias} "" { target { x86 && gcc<=12 } } .+1 } */
  for (int i = 0; i < n; i++)
    y[i] = (x[i] < 0 ? 0 : (x[i] > 1 ? 1 : x[i])) * 255;
  return 0;
}

KERNEL (clear) (u32 *y, size_t size, size_t n)
{
  /* { dg-optimized {main loop and post-loop \[range-checks} "" "" .+1 } */
  for (size_t i = 0; i < n; i++)
    {
      if (i >= size)
	check_failed (i);
      y[i] = 0;
    }
  return 0;
}

/* { dg-final { scan-function kernel_clear memset } } */
/* { dg-final { scan-function kernel_clear {\tmovl\t\$0, -?\d*\(} { target x86 } } } */

#ifndef TWIN
#define TWIN
#include "short-calls.c"

int
main (void)
{
  SWEEP (n, 0, 40)
    SWEEP (lacking, 0, 1)
      {
	SAME_MEMORY (clear, AT_END (u32, n - lacking), n ? n - lacking : 0, n);
	SWEEP (taps, 0, 9)
	  SAME_MEMORY (filter, AT_START (u32), AT_END (u32, n + taps - 1),
		       AT_MIDDLE (u32), n, taps, &(long){ n - lacking });
      }
  use_finite_floats ();
  SWEEP (n, 0, 70)
    SAME_MEMORY (to_bytes, AT_START (u8), AT_END (float, n), n);
}
#endif
