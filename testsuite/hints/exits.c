/* Early exits from the pre-loop, the main loop and the post-loop, with values
   that are live afterwards.  An exit must skip the pieces that remain, and
   nothing may run twice where one piece hands over to the next.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-option-sets "-O2" "-O2 -fplugin-arg-rangesplit-unroll=4" } */

#include "twin.h"

KERNEL (leave) (int n, int m, int stop)
{
  u64 trace = 0;
  int i, previous = -1, last_in_main = -2;
  for (i = 0; i < n; previous = i++)
    {
      if (__builtin_for_pre_loop (i < 2))
	RECORD (4, i);
      if (i == stop)
	break;
      if (__builtin_for_post_loop (i >= m))
	RECORD (1, i);
      else
	last_in_main = i;
      if (i + 20 == stop)
	return RECORD (5, last_in_main);
    }
  RECORD (3, previous);
  RECORD (3, last_in_main);
  return RECORD (3, i);
}

KERNEL (skip) (const u8 *a, int n, int m)
{
  u64 trace = 0;
  for (int i = 0; i < n; i++)
    {
      if (a[i] & 1)
	continue;
      if (__builtin_for_post_loop (i >= m))
	{
	  RECORD (1, i);
	  continue;
	}
      RECORD (2, i);
    }
  return trace;
}

/* N is far beyond the buffer; only the sentinel ends the loop.  */

KERNEL (sentinel) (u8 *a, long length, long n, long m)
{
  u64 trace = 0;
  long i;
  a[length - 1] = 0;
  for (i = 0; i < n && a[i]; i++)
    BRANCH (__builtin_for_post_loop (i >= m), a[i]);
  return RECORD (3, i);
}

/* The loop's test has a side effect.  */

KERNEL (counting_test) (volatile u32 *tests, int n, int m)
{
  u64 trace = 0;
  for (int i = 0; ++*tests, i < n; i++)
    BRANCH (__builtin_for_post_loop (i >= m), *tests);
  return trace;
}

KERNEL (reductions) (const u8 *a, int n, int m)
{
  u32 sum = 0, largest = 0;
  float ordered = 0;
  for (int i = 0; i < n; i++)
    {
      u32 x = __builtin_for_post_loop (i >= m) ? 3 : a[i];
      sum += x;
      largest = x > largest ? x : largest;
      ordered = ordered / 2 + x;
    }
  return sum + ((u64) largest << 20) + ((u64) (ordered * 1024) << 32);
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: split.*\[hints\]} 5 } } */

#ifndef TWIN
#define TWIN
#include "exits.c"

int
main (void)
{
  SWEEP (n, 0, 18)
    SWEEP (m, -1, 19)
      SWEEP (stop, -1, 39)
	SAME (leave, n, m, stop);

  SWEEP (n, 0, 70)
    SWEEP (m, n - 20, n + 1)
      {
	SAME_MEMORY (skip, AT_END (u8, n), n, m);
	SAME_MEMORY (sentinel, AT_END (u8, n + 1), n + 1, LONG_MAX - n, m);
	SAME_MEMORY (counting_test, AT_START (u32), n, m);
	SAME_MEMORY (reductions, AT_END (u8, n), n, m);
      }
}
#endif
