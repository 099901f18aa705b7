/* After "x - 1 >= 0" has failed, GCC 13 knows that x is 0, and folds x + 1.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O3" } */

#include "twin.h"
#include "prepared.h"

KERNEL (box) (u32 *out, const u32 *in, int w, int h)
{
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      {
	u32 sum = 0;
	for (int j = 0; j < 3; j++)
	  for (int i = 0; i < 3; i++)
	    {
	      int u = x + i - 1, v = y + j - 1;
	      if (u >= 0 && u < w && v >= 0 && v < h)
		sum += in[v * w + u];
	    }
	out[y * w + x] = sum;
      }
  return 0;
}

/* { dg-final { scan-remark {advances its counter alike} { target gcc==13 } } } */
/* { dg-final { scan-remark {optimized: .*vectorized} } } */

#ifndef TWIN
#define TWIN
#include "threaded-inequality.c"

int
main (void)
{
  SWEEP (w, 0, 40)
    SWEEP (h, 0, 4)
      SAME_MEMORY (box, AT_START (u32), AT_END (u32, w * h), w, h);
}
#endif
