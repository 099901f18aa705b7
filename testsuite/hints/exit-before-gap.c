/* A main loop that skips elements and may leave early.  A vector would read the
   gap after its last element, counting on an iteration that does not come.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O3 -fwrapv" } */
/* { dg-additional-options "-march=x86-64-v3" { target avx2 } } */
/* { dg-additional-options "-fplugin-arg-rangesplit-disable=range-checks" } */

#include "twin.h"

KERNEL (every_fourth) (u32 *a, const u32 *b, u16 length)
{
  for (int i = 0, left = 64, chunk; left != 0; left -= chunk, i += chunk)
    {
      chunk = __builtin_for_post_loop (left <= 2) ? left : 2;
      if (2 * i > length - 1)
	check_failed (i);
      a[i] += b[2 * i] + 68;
    }
  return 0;
}

#ifndef TWIN
#define TWIN
#include "exit-before-gap.c"

int
main (void)
{
  SWEEP (length, 0, 130)
    SAME_MEMORY (every_fourth, AT_START (u32), AT_END (u32, length), length);
  EXPECT (failed_checks > 0);
}
#endif

/* { dg-final { scan-remark {split into main loop and post-loop} } } */
