/* An index that is clamped for a run-time number of first iterations: the main
   loop is what comes after those.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */
/* { dg-option-sets "-O2" "-O3" } */

#include "twin.h"

KERNEL (delayed) (u32 *out, const u32 *in, int n, int delay)
{
  /* { dg-optimized {split into pre-loop(,| and) main loop} "" "" .+1 } */
  for (int i = 0; i < n; i++)
    {
      int from = i - delay;
      out[i] += in[from > 0 ? from : 0];
    }
  return 0;
}

#ifndef TWIN
#define TWIN
#include "late-interior.c"

int
main (void)
{
  SWEEP (n, 0, 50)
    SWEEP (delay, 0, n + 1)
      {
	SAME_MEMORY (delayed, AT_END (u32, n), AT_START (u32), n, delay);
	SAME_MEMORY (delayed, AT_MIDDLE (u32), AT_MIDDLE (u32), n, delay);
      }
}
#endif
