/* Windows whose own bounds are clamped, and periodic borders.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-ffp-contract=off" } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */
/* { dg-option-sets "-O2" "-O3" } */

#define ARENA_BYTES 8192
#include "twin.h"

#define LEAST(a, b) ((a) < (b) ? (a) : (b))
#define MOST(a, b) ((a) > (b) ? (a) : (b))

KERNEL (any_radius) (u32 *out, const u32 *in, int w, int r)
{
  /* { dg-optimized {window is inside the borders} "" { target gcc>=12 } .+1 } */
  for (int x = 0; x < w; x++)
    {
      u32 sum = 0;
      for (int u = MOST (0, x - r); u <= LEAST (w - 1, x + r); u++)
	sum = 3 * sum + in[u];
      out[x] = sum;
    }
  return 0;
}

KERNEL (five) (u32 *out, const u32 *in, int w)
{
  /* { dg-optimized {window is inside the borders} "" { target gcc>=12 } .+1 } */
  for (int x = 0; x < w; x++)
    {
      u32 sum = 0;
      int first = MOST (0, x - 2), end = LEAST (w, x + 3);
      for (int u = first; u < end; u++)
	sum += in[u];
      out[x] = sum + (end - first);
    }
  return 0;
}

KERNEL (periodic) (u32 *out, const u32 *in, int w, int r)
{
  /* { dg-optimized {window is inside the borders} "" { target gcc>=12 } .+1 } */
  for (int x = 0; x < w; x++)
    {
      u32 sum = 0;
      for (int i = -r; i <= r; i++)
	sum = 3 * sum + in[(x + i + w) % w];
      out[x] = sum;
    }
  return 0;
}

#ifndef TWIN
#define TWIN
#include "clamped-bounds.c"

int
main (void)
{
  SWEEP (w, 0, 50)
    {
      SAME_MEMORY (five, AT_START (u32), AT_END (u32, w), w);
      SAME_MEMORY (five, AT_END (u32, w), AT_START (u32), w);
      SWEEP (distance, -3, 3)
	SAME_MEMORY (five, AT_MIDDLE (u32) + distance, AT_MIDDLE (u32), w);
      SWEEP (r, -1, LEAST (w, 6))
	{
	  SAME_MEMORY (any_radius, AT_START (u32), AT_END (u32, w), w, r);
	  SAME_MEMORY (any_radius, AT_END (u32, w), AT_START (u32), w, r);
	  SAME_MEMORY (periodic, AT_START (u32), AT_END (u32, w), w, r);
	  SAME_MEMORY (periodic, AT_END (u32, w), AT_START (u32), w, r);
	}
    }
}
#endif
