/* Edge conditions, minima and remainders whose operands are negative, wrap, or
   pass the modulus more than once, in loops that do not start at zero.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-fwrapv -fplugin-arg-rangesplit-stress" } */

#include "twin.h"

#define DEFINE(name, type, step, expression)                                   \
  KERNEL (name) (type lo, type n, type m)                                      \
  {                                                                            \
    u64 trace = 0;                                                             \
    for (type i = lo; i != n; i += step)                                       \
      {                                                                        \
	u64 value = expression;                                                \
	RECORD (3, 5 * value);                                                 \
      }                                                                        \
    return trace;                                                              \
  }

#define ALL(X)                                                                 \
  X (is_zero, int, 1, BRANCH (i == 0, i))                                      \
  X (is_last, u32, 1, BRANCH (i == n - 1, i))                                  \
  X (stepped_over, long, 2, BRANCH (i == m, i))                                \
  X (is_not, int, -1, BRANCH (i != m, i))                                      \
  X (below, u8, 1, BRANCH (i < m, i))                                          \
  X (window, u32, 1, BRANCH (i - m < 3, i))                                    \
  X (minimum, int, 1, i + 1 < m ? i + 1 : m)                                   \
  X (maximum, u64, 1, i - 1 > m ? i - 1 : m)                                   \
  X (falling_minimum, long, -3, i < m ? i : m)                                 \
  X (remainder, int, 1, (i + 1) % m)                                           \
  X (unsigned_remainder, u32, 1, (i + 1) % m)                                  \
  X (previous, u32, 1, (i + m - 1) % m)                                        \
  X (signed_previous, long, 1, (i + m - 1) % m)                                \
  X (falling_remainder, int, -2, i % m)

ALL (DEFINE)

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[conditions\]} >=6 } } */

#ifndef TWIN
#define TWIN
#include "limits.c"

/* No remainder is defined for a modulus of 0, and not every one for -1.  */
#define COMPARE(name, type, step, expression)                                  \
  if ((type) m != 0 && (type) m != (type) - 1)                                 \
    SAME (name, lo, lo + trips * step, m);

int
main (void)
{
  static const long limits[] = { 0, 1L << 31, 1L << 32, LONG_MIN };
  static const long lengths[] = { 0, 1, 2, 3, 6, 11 };
  SWEEP_OVER (limit, limits)
    SWEEP (x, -4, 2)
      SWEEP_OVER (trips, lengths)
	SWEEP (near, 0, 1)
	  SWEEP (y, -4, 6)
	    {
	      long lo = limit + x, m = near * limit + y;
	      ALL (COMPARE)
	    }
}
#endif
