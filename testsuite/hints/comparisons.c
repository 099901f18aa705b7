/* Every comparison against every form of loop, at every small bound and with
   no trips at all.  A split point that is one step off shows here.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

#include "twin.h"

#define DEFINE(name, head, foot, hint)                                         \
  KERNEL (name) (int lo, int n, int m)                                         \
  {                                                                            \
    u64 trace = 0;                                                             \
    int i;                                                                     \
    head                                                                       \
    {                                                                          \
      BRANCH (hint, i);                                                        \
    }                                                                          \
    foot;                                                                      \
    return RECORD (3, i);                                                      \
  }

#define RISING(X, name, hint)                                                  \
  X (name##_below, for (i = lo; i < n; i++), , hint)                           \
  X (name##_up_to, for (i = lo; i <= n; i += 3), , hint)                       \
  X (name##_until, for (i = lo; i != lo + 2 * (n & 63); i += 2), , hint)       \
  X (name##_do, i = lo; do, while (i++ < n), hint)                             \
  X (name##_goto, i = lo; again:, if (++i < n) goto again, hint)

#define FALLING(X, name, hint)                                                 \
  X (name##_down_to, for (i = n; i >= lo; i -= 2), , hint)                     \
  X (name##_while, i = n; while (i-- > lo), , hint)

#define ALL(X)                                                                 \
  RISING (X, less, __builtin_for_pre_loop (i < m))                             \
  RISING (X, at_most, __builtin_for_post_loop (m <= i))                        \
  RISING (X, greater, !__builtin_for_post_loop (i + 1 > m))                    \
  RISING (X, at_least, __builtin_for_pre_loop (m - i >= 2))                    \
  RISING (X, equal, __builtin_for_post_loop (i == m))                          \
  FALLING (X, less, __builtin_for_post_loop (i < m))                           \
  FALLING (X, at_most, __builtin_for_pre_loop (m <= i))                        \
  FALLING (X, at_least, __builtin_for_post_loop (m - i >= 2))                  \
  FALLING (X, equal, __builtin_for_post_loop (i == m))

ALL (DEFINE)

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[hints\]} 33 } } */

#ifndef TWIN
#define TWIN
#include "comparisons.c"

#define COMPARE(name, head, foot, hint) SAME (name, lo, n, m);

int
main (void)
{
  SWEEP (lo, -2, 2)
    SWEEP (n, -3, 12)
      SWEEP (m, -5, 15)
	{
	  ALL (COMPARE)
	}
}
#endif
