/* A window that is kept in an object goes into registers, and is then loaded
   again from its stream.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-ffp-contract=off" } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */
/* { dg-option-sets "-O2" "-O3" } */

#include "twin.h"

KERNEL (filter) (u32 *past, u32 *out, const u32 *in, int n)
{
  /* { dg-optimized {loads again what was passed along} "" { target gcc>=12 } .+1 } */
  for (int i = 0; i < n; i++)
    {
      u32 now = in[i];
      out[i] = now + 3 * past[0] + 5 * past[1];
      past[1] = past[0];
      past[0] = now;
    }
  return 0;
}

/* What is passed along here has not been loaded.  */
KERNEL (feedback) (u32 *past, u32 *out, const u32 *in, int n)
{
  for (int i = 0; i < n; i++)
    {
      u32 now = in[i] + 3 * past[0] + 5 * past[1];
      out[i] = now;
      past[1] = past[0];
      past[0] = now;
    }
  return 0;
}

/* { dg-final { scan-remark-times {loads again what was passed along} <=1 } } */

#ifndef TWIN
#define TWIN
#include "windows-in-memory.c"

int
main (void)
{
  SWEEP (n, 0, 45)
    {
      SAME_MEMORY (filter, AT_MIDDLE (u32), AT_START (u32), AT_END (u32, n), n);
      SAME_MEMORY (filter, AT_MIDDLE (u32), AT_END (u32, n), AT_START (u32), n);
      SAME_MEMORY (feedback, AT_MIDDLE (u32), AT_END (u32, n), AT_START (u32),
		   n);
      SWEEP (distance, -9, n + 1)
	{
	  SAME_MEMORY (filter, AT_START (u32), AT_MIDDLE (u32) + distance,
		       AT_MIDDLE (u32), n);
	  SAME_MEMORY (filter, AT_MIDDLE (u32) + distance, AT_MIDDLE (u32),
		       AT_START (u32), n);
	  SAME_MEMORY (filter, AT_MIDDLE (u32) + distance, AT_START (u32),
		       AT_MIDDLE (u32), n);
	}
    }
}
#endif
