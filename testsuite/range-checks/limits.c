/* Checks whose index or length is negative, wraps or lies at the limit of its
   type.  An unsigned test is not two signed ones when the length is negative.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-fwrapv -fplugin-arg-rangesplit-stress" } */

#include "twin.h"

#define DEFINE(name, type, outside)                                            \
  KERNEL (name) (type lo, int n, type length)                                  \
  {                                                                            \
    u64 trace = 0;                                                             \
    type at = lo;                                                              \
    for (int i = 0; i < n; i++, at++)                                          \
      {                                                                        \
	RECORD (1, at);                                                        \
	if (outside)                                                           \
	  check_failed (trace);                                                \
      }                                                                        \
    return trace;                                                              \
  }

#define ALL(X)                                                                 \
  X (as_unsigned, int, (u32) at >= (u32) length)                               \
  X (two_sided, int, at < 0 || at >= length)                                   \
  X (sign_extended, int, (u64) at >= (u64) length)                             \
  X (zero_extended, u32, at >= (u64) length + 2)                               \
  X (inclusive, u64, at > length)                                              \
  X (last_index, u64, at > length - 1)                                         \
  X (whole_element, u64, at + 4 > length)                                      \
  X (scaled, u64, 8 * at >= length)                                            \
  X (signed_long, long, at >= length)                                          \
  X (falling, u32, length - at < 2)                                            \
  X (truncated, long, (u32) at >= (u64) length)                                \
  X (byte, u8, at >= length)

ALL (DEFINE)

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[range-checks\]} >=6 } } */

#ifndef TWIN
#define TWIN
#include "limits.c"

#define COMPARE(name, type, outside)                                           \
  SAME (name, (u64) start + x, n, (u64) end + y);

int
main (void)
{
  static const long limits[] = { 0, 1L << 31, 1L << 32, 1L << 61, LONG_MIN };
  static const long trips[] = { 0, 1, 2, 4, 9 };
  SWEEP_OVER (start, limits)
    SWEEP_OVER (end, limits)
      SWEEP (x, -4, 1)
	SWEEP (y, -2, 5)
	  SWEEP_OVER (n, trips)
	    {
	      ALL (COMPARE)
	    }
  EXPECT (failed_checks > 0);
}
#endif
