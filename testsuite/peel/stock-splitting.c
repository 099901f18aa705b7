/* A loop that has lost its check is not handed to GCC's loop splitting, which
   would repeat a do-while loop that ought to run once.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O3" } */

#include "twin.h"

KERNEL (once) (const u64 *b, int n, u64 k, long length, u64 offset, int rows)
{
  u64 trace = 0, i = 0;
  do
    {
      RECORD (36, b[i]);
      if (offset >= (u64) length)
	break;
      RECORD (14, b[offset]);
      for (int turn = 0; turn < rows; turn++)
	BRANCH (i <= k, i);
    }
  while (++i < (u64) n);
  return trace;
}

/* Later versions move the check themselves.  */
/* { dg-final { scan-remark {(?n)optimized: rangesplit: .*\[peel\]} { target gcc<14 } } } */

#ifndef TWIN
#define TWIN
#include "stock-splitting.c"

int
main (void)
{
  SWEEP (n, 0, 5)
    SWEEP (k, 0, 5)
      SAME_MEMORY (once, AT_START (u64), n, k, 9, 0, 3);
}
#endif
