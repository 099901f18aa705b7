/* The undefined-behaviour sanitizer's own checks fail where they did: at the
   same iteration, after the same stores.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-fsanitize=bounds,null,signed-integer-overflow,integer-divide-by-zero -fsanitize-undefined-trap-on-error -fplugin-arg-rangesplit-stress" } */

#include "twin.h"

#ifndef TWIN
struct table
{
  u32 entries[24];
  u32 after;
};
#endif

KERNEL (bounds) (struct table *table, int n, int k)
{
  for (int i = 0; i < n; i++)
    table->entries[i + k] = i;
  return 0;
}

KERNEL (null) (u32 *a, const long *p, int n)
{
  for (int i = 0; i < n; i++)
    {
      a[i] = i;
      a[i + n] = *p;
    }
  return 0;
}

KERNEL (division) (u32 *a, int divisor, int n)
{
  for (int i = 0; i < n; i++)
    {
      a[i] = i;
      a[i + n] = 1000 / divisor;
    }
  return 0;
}

KERNEL (overflow) (u32 *a, int start, int n)
{
  for (int i = 0; i < n; i++)
    a[i] = __builtin_for_post_loop (n - i < 3) ? 0 : start + i;
  return 0;
}

/* { dg-final { scan-remark {(?n)optimized: rangesplit: .*\[peel\]} } } */

#ifndef TWIN
#define TWIN
#include "sanitize-undefined.c"

int
main (void)
{
  static const long seven = 7;
  expect_signal (SIGILL);
  expect_signal (SIGTRAP);
  SWEEP (n, 0, 28)
    SWEEP (k, -1, 2)
      {
	SAME_MEMORY (bounds, AT_MIDDLE (struct table), n, k);
	SAME_MEMORY (null, AT_START (u32), k ? &seven : NULL, n);
	SAME_MEMORY (division, AT_START (u32), k, n);
	SAME_MEMORY (overflow, AT_START (u32), INT_MAX - 10 - k, n);
      }
  EXPECT (failed_checks > 0);
}
#endif
