/* Counters next to the limits of their types.  The source never overflows, but
   a bound such as m - 1, m + 1 or n - 16 would.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

#include "twin.h"

KERNEL (up) (int lo, int n, int m)
{
  u64 trace = 0;
  for (int i = lo; i < n; i++)
    BRANCH (__builtin_for_post_loop (i > m), i);
  return trace;
}

KERNEL (down) (int lo, int n, int m)
{
  u64 trace = 0;
  for (int i = n; i > lo; i--)
    BRANCH (__builtin_for_post_loop (i < m), i);
  return trace;
}

KERNEL (remaining) (int lo, int n)
{
  u64 trace = 0;
  for (int i = lo; i < n; i++)
    BRANCH (__builtin_for_post_loop (n - i < 4), i);
  return trace;
}

/* The last iteration may have i == INT_MAX, and does not step past it.  */

KERNEL (inclusive) (int lo, int n, int m)
{
  u64 trace = 0;
  for (int i = lo;; i++)
    {
      BRANCH (__builtin_for_pre_loop (i <= m), i);
      if (i == n)
	return trace;
    }
}

/* The distance n - lo does not fit in an int.  */

KERNEL (long_way) (int lo, int n, int m)
{
  u64 trace = 0;
  for (int i = lo; i < n; i += 1 << 26)
    BRANCH (__builtin_for_post_loop (i >= m), i);
  return trace;
}

KERNEL (wider_bound) (int lo, int n, long m)
{
  u64 trace = 0;
  for (int i = lo; i < n; i++)
    BRANCH (__builtin_for_post_loop (i + 5L >= m), i);
  return trace;
}

KERNEL (up_long) (long lo, long n, long m)
{
  u64 trace = 0;
  for (long i = lo; i < n; i += 3)
    BRANCH (__builtin_for_post_loop (i > m), i);
  return trace;
}

KERNEL (up_unsigned) (u64 lo, u64 n, u64 m)
{
  u64 trace = 0;
  for (u64 i = lo; i < n; i++)
    BRANCH (__builtin_for_pre_loop (i <= m), i);
  return trace;
}

/* Up to 256 trips, which is one more than the counter can hold.  */

KERNEL (every_byte) (u8 last, u8 m)
{
  u64 trace = 0;
  u8 i = 0;
  do
    BRANCH (__builtin_for_post_loop (i > m), i);
  while (i++ != last);
  return trace;
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[hints\]} 9 } } */

#ifndef TWIN
#define TWIN
#include "limits.c"

static void
compare_near (long base, long long_base)
{
  static const long far[]
      = { INT_MIN, INT_MIN + 1, -1,	  0,	   INT_MAX - 1,
	  INT_MAX, LONG_MIN,	LONG_MAX, 1L << 32 };
  SWEEP (x, 0, 10)
    SWEEP (y, 0, 10)
      SWEEP (z, -COUNT (far), 10)
	{
	  int lo = base + x, n = base + y;
	  long m = z < 0 ? far[-z - 1] : base + z;
	  long long_m = z < 0 ? m : long_base + z;
	  SAME (up, lo, n, m);
	  SAME (down, lo, n, m);
	  SAME (remaining, lo, n);
	  SAME (wider_bound, lo, n, m);
	  SAME (up_long, long_base + x, long_base + y, long_m);
	  SAME (up_unsigned, long_base + x, long_base + y, long_m);
	  if (lo <= n)
	    SAME (inclusive, lo, n, m);
	}
}

int
main (void)
{
  compare_near (INT_MIN, LONG_MIN);
  compare_near (-5, -11);
  compare_near (INT_MAX - 10, LONG_MAX - 12);

  SWEEP (x, 0, 2)
    SWEEP (y, 0, 2)
      SWEEP (step, -32, 31)
	SWEEP (beyond, 0, 2)
	  SAME (long_way, INT_MIN + x, INT_MAX - (1 << 26) - y,
		step * (1 << 26) + beyond);

  SWEEP (last, 253, 255)
    SWEEP (m, 0, 255)
      SAME (every_byte, last, m);
}
#endif
