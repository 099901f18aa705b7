/* A loop whose hint is not used still passes the gate.  GCC 12 for SVE gets the
   selection wrong in the form that the hint has left it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-rangesplit-unused-hint=ignore" } */
/* { dg-additional-options "-march=armv8.2-a+sve" { target aarch64 } } */

#include "twin.h"

KERNEL (every_other) (u64 *a, const u64 *b, u64 first, u64 end, u64 edge)
{
  /* { dg-missed {kept scalar: vector code is not tested} "" { target aarch64 } .+1 } */
  for (u64 i = first; i < end; i += 2)
    a[i - first]
	+= (u32) (__builtin_for_post_loop (i < edge) ? 7 : b[i - first]) + 32;
  return 0;
}

#ifndef TWIN
#define TWIN
#include "unused-hint.c"

int
main (void)
{
  SWEEP (n, 0, 40)
    SWEEP (edge, 0, n)
      SAME_MEMORY (every_other, AT_START (u64), AT_MIDDLE (u64), 5, 5 + n,
		   5 + edge);
}
#endif
