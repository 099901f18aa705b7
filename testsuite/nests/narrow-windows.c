/* A window of run-time width is vectorized only where it is wide.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */
/* { dg-option-sets "-O3" "-O3 -fno-tree-vectorize" } */

#include "twin.h"

KERNEL (least) (u16 *out, const u16 *in, int w, int r)
{
  for (int x = 0; x < w; x++)
    {
      u16 found = UINT16_MAX;
      for (int u = x - r; u <= x + r; u++)
	{
	  u16 here = in[u < 0 ? 0 : (u >= w ? w - 1 : u)];
	  found = here < found ? here : found;
	}
      out[x] = found;
    }
  return 0;
}

/* { dg-final { scan-remark {window is inside the borders} { target gcc>=12 } } } */
/* { dg-final { scan-remark-times {narrow windows take a scalar copy} 1 { target { gcc>=12 && { ! set:-fno-tree-vectorize } } } } } */
/* { dg-final { scan-remark-not {narrow windows} { target set:-fno-tree-vectorize } } } */

#ifndef TWIN
#define TWIN
#include "narrow-windows.c"

int
main (void)
{
  SWEEP (w, 0, 60)
    SWEEP (r, -1, 20)
      {
	SAME_MEMORY (least, AT_START (u16), AT_END (u16, w), w, r);
	SAME_MEMORY (least, AT_END (u16, w), AT_START (u16), w, r);
	SAME_MEMORY (least, AT_MIDDLE (u16) + 1, AT_MIDDLE (u16), w, r);
      }
}
#endif
