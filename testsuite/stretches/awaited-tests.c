/* Where a guard only waits for the counter, the user's loop runs just that
   long. SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-fplugin-arg-rangesplit-dump" } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */

#include "twin.h"

KERNEL (
    shifted) (u32 *out, const u32 *in, const int *shift, const u32 *mask, int n)
{
  /* { dg-optimized {\[stretches\]} "" "" .+1 } */
  for (int i = 0; i < n; i++)
    out[i] = i >= *shift ? in[i] | (in[i - *shift] & *mask) : in[i];
  return 0;
}

/* { dg-final { scan-dump rangesplit_split {A failed guard waits for} } } */

#ifndef TWIN
#define TWIN
#include "awaited-tests.c"

int
main (void)
{
  SWEEP (n, 0, 70)
    SWEEP (start, 0, n + 2)
      {
	int shift = start;
	SAME_MEMORY (shifted, AT_END (u32, n), AT_START (u32), &shift,
		     start < n ? AT_MIDDLE (u32) : NULL, n);
	SAME_MEMORY (shifted, AT_START (u32), AT_START (u32), &shift,
		     AT_START (u32) + 30, n);
      }
}
#endif
