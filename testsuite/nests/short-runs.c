/* Short runs of a loop that is split take a plain copy, and a loop that is sure
   to be short is not split.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-ffp-contract=off" } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */
/* { dg-additional-options "-O3" } */

#define ARENA_BYTES 8192
#include "twin.h"

KERNEL (one_row) (u32 *out, const u32 *in, int n)
{
  u32 before = in[0], here = before, after = before;
  // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions)
  for (int i = 0, j = 1; (j < n && (after = in[j], 1)) || i == --j; i++, j++)
    {
      out[i] = 3 * here - before - after;
      before = here;
      here = after;
    }
  return 0;
}

KERNEL (rows) (u32 *out, const u32 *in, const u32 *weights, int w, int h)
{
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      {
	u32 sum = 0;
	for (int j = 0; j < 3; j++)
	  for (int i = 0; i < 3; i++)
	    if (x + i > 0 && x + i <= w && y + j > 0 && y + j <= h)
	      sum += in[(y + j - 1) * w + x + i - 1] * weights[3 * j + i];
	out[y * w + x] = sum;
      }
  return 0;
}

KERNEL (up_to_three) (u32 *out, const u32 *in, long first, long size)
{
  /* { dg-missed {the loop makes too few iterations} "" "" .+1 } */
  for (long i = first; i < 3; i++)
    {
      if (i >= size)
	check_failed (i);
      out[i] = in[i] + 1;
    }
  return 0;
}

/* { dg-final { scan-remark-times {short runs take a plain copy} 2 { target gcc>=12 } } } */

#ifndef TWIN
#define TWIN
#include "short-runs.c"

int
main (void)
{
  SWEEP (w, 1, 30)
    {
      SAME_MEMORY (one_row, AT_START (u32), AT_END (u32, w), w);
      SAME_MEMORY (one_row, AT_END (u32, w), AT_START (u32), w);
      SAME_MEMORY (up_to_three, AT_MIDDLE (u32), AT_START (u32) + 40, 4 - w,
		   w % 5);
      SWEEP (h, 0, 4)
	{
	  long size = w * h;
	  SAME_MEMORY (rows, AT_START (u32), AT_END (u32, size),
		       AT_MIDDLE (u32), w, h);
	  SAME_MEMORY (rows, AT_END (u32, size), AT_START (u32),
		       AT_MIDDLE (u32), w, h);
	}
    }
}
#endif
