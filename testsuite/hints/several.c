/* Several hints in a loop, and hints on several comparisons.  However many
   there are, the loop has three pieces, which may be empty but never overlap.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

#include "twin.h"

KERNEL (both_ends) (int n, int first, int last)
{
  u64 trace = 0;
  for (int i = 0; i < n; i++)
    {
      BRANCH (__builtin_for_pre_loop (i < first), i);
      BRANCH (__builtin_for_post_loop (i >= last), i);
    }
  return trace;
}

KERNEL (either) (int n, int j, int k)
{
  u64 trace = 0;
  for (int i = 0; i < n; i++)
    BRANCH (__builtin_for_post_loop (i >= j || n - i < k), i);
  return trace;
}

KERNEL (both) (int n, int j, int k)
{
  u64 trace = 0;
  for (int i = 0; i < n; i++)
    BRANCH (__builtin_for_post_loop (i >= j && i > k), i);
  return trace;
}

KERNEL (chained) (int n, int j, int k)
{
  u64 trace = 0;
  for (int i = 0; i < n; i++)
    if (__builtin_for_pre_loop (i < j))
      RECORD (1, i);
    else if (__builtin_for_post_loop (i > k))
      RECORD (2, i);
    else
      RECORD (3, i);
  return trace;
}

/* The hint's value is data, and decides no branch.  */

KERNEL (as_value) (int n, int j, int k)
{
  u64 trace = 0;
  for (int i = 0; i < n; i++)
    RECORD (__builtin_for_pre_loop (i < j),
	    i * __builtin_for_post_loop (i > k));
  return trace;
}

#define TWO_HINTS(c)                                                           \
  (trace += __builtin_for_pre_loop (i < j + c)                                 \
	    + 2 * __builtin_for_post_loop (i >= k - c),                        \
   trace *= 5)

KERNEL (sixteen) (int n, int j, int k)
{
  u64 trace = 0;
  for (int i = 0; i < n; i++)
    {
      TWO_HINTS (0);
      TWO_HINTS (1);
      TWO_HINTS (2);
      TWO_HINTS (3);
      TWO_HINTS (-1);
      TWO_HINTS (-2);
      TWO_HINTS (-3);
      TWO_HINTS (-4);
    }
  return trace;
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[hints\]} 6 } } */
/* { dg-final { count-loops kernel_sixteen <=3 } } */

#ifndef TWIN
#define TWIN
#include "several.c"

int
main (void)
{
  SWEEP (n, 0, 14)
    SWEEP (j, -4, 15)
      SWEEP (k, -1, 18)
	{
	  SAME (both_ends, n, j, k);
	  SAME (either, n, j, k);
	  SAME (both, n, j, k);
	  SAME (chained, n, j, k);
	  SAME (as_value, n, j, k);
	  SAME (sixteen, n, j, k);
	}
}
#endif
