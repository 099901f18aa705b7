/* Hints that are wrong, or whose bound only looks invariant.  They may cost
   speed, never the result.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-fplugin-arg-rangesplit-stress" } */

#include "twin.h"

#define DEFINE(name, hint)                                                     \
  KERNEL (name) (const u8 *a, int n, int m)                                    \
  {                                                                            \
    u64 trace = 0;                                                             \
    for (int i = 0; i < n; i++)                                                \
      BRANCH (hint, i + a[i]);                                                 \
    return trace;                                                              \
  }

#define ALL(X)                                                                 \
  X (post_first, __builtin_for_post_loop (i < m))                              \
  X (pre_last, __builtin_for_pre_loop (i >= m))                                \
  X (all_but_one, __builtin_for_pre_loop (i != m))                             \
  X (always, __builtin_for_post_loop (1))                                      \
  X (never, __builtin_for_pre_loop (0))                                        \
  X (invariant, __builtin_for_post_loop (m & 1))                               \
  X (window, __builtin_for_post_loop ((u32) (i - m) < 4))                      \
  X (both_ends, __builtin_for_post_loop (i < 2 || i >= m))                     \
  X (contradictory,                                                            \
     __builtin_for_post_loop (i >= m) | __builtin_for_pre_loop (i >= m))       \
  X (hint_of_hint, __builtin_for_post_loop (!__builtin_for_pre_loop (i < m)))

ALL (DEFINE)

/* The loop stores over its bound.  */

KERNEL (overwritten) (int *a, int n, int *m, int first)
{
  u64 trace = 0;
  *m = first;
  for (int i = 0; i < n; i++)
    {
      BRANCH (__builtin_for_post_loop (i >= *m), i);
      a[i] = i + 3;
    }
  return trace;
}

/* The rare arm moves the bound, and so returns to the common arm.  */

KERNEL (refill) (int n, int m)
{
  u64 trace = 0;
  for (int i = 0; i < n; i++)
    if (__builtin_for_post_loop (i >= m))
      {
	RECORD (1, i);
	m = i + 4;
      }
    else
      RECORD (2, i);
  return trace;
}

/* The rare arm moves the counter.  */

KERNEL (restart) (int n, int m)
{
  u64 trace = 0;
  for (int i = 0, laps = 2; i < n; i++)
    if (__builtin_for_post_loop (i >= m) && laps)
      {
	RECORD (1, i);
	laps--;
	i = -1;
      }
    else
      RECORD (2, i);
  return trace;
}

/* The bound cannot be computed ahead of the loop: where the hint is never
   reached, that would divide by zero and read through a null pointer.  */

KERNEL (guarded_bound) (int n, int from, int divisor, const int *p)
{
  u64 trace = 0;
  for (int i = 0; i < n; i++)
    if (i > from)
      BRANCH (__builtin_for_post_loop (i >= n / divisor + *p), i);
  return trace;
}

/* { dg-final { scan-remark {(?n)rangesplit: .*\[hints\]} } } */

#ifndef TWIN
#define TWIN
#include "lies.c"

#define COMPARE(name, hint) SAME_MEMORY (name, AT_END (u8, n), n, m);

int
main (void)
{
  static const int small = -1;
  SWEEP (n, 0, 24)
    SWEEP (m, -2, 26)
      {
	ALL (COMPARE)
	SAME (refill, n, m);
	SAME (restart, n, m);
	SWEEP (at, 0, 5)
	  SAME_MEMORY (overwritten, AT_START (int), n, AT_START (int) + 3 * at,
		       m);
	if (m >= n - 1)
	  SAME (guarded_bound, n, m, 0, NULL);
	else
	  SAME (guarded_bound, n, m, 2, &small);
      }
}
#endif
