/* A hint that does not follow the counter splits nothing, and a remark says
   so.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

#include "twin.h"

#define DEFINE(name, condition)                                                \
  KERNEL (name) (const u8 *a, int n, int m, int *shared)                       \
  {                                                                            \
    u64 trace = 0;                                                             \
    *shared = m;                                                               \
    for (int i = 0; i < n; i++)                                                \
      BRANCH (__builtin_for_post_loop (condition), i + a[i]);                  \
    return trace;                                                              \
  }

#define ALL(X)                                                                 \
  X (odd, i & 1)                                                               \
  X (periodic, i % 5 < m)                                                      \
  X (square, (i - m) * (i - m) > 9)                                            \
  X (data, a[i] < 8 * m)                                                       \
  X (history, (trace >> 59) < (u64) m)                                         \
  X (volatile_bound, i >= *(volatile int *) shared)                            \
  X (atomic_bound, i >= __atomic_load_n (shared, __ATOMIC_RELAXED))

ALL (DEFINE)

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[hints\]} 0 } } */
/* { dg-final { scan-remark-times {(?n)missed: rangesplit: .*\[hints\]} >=7 } } */

#ifndef TWIN
#define TWIN
#include "refusals.c"

#define COMPARE(name, condition)                                               \
  SAME_MEMORY (name, AT_END (u8, n), n, m, AT_START (int));

int
main (void)
{
  SWEEP (n, 0, 20)
    SWEEP (m, -1, 21)
      {
	ALL (COMPARE)
      }
}
#endif
