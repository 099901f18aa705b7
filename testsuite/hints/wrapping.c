/* Conditions and counters that look monotonic but wrap.  Where such a loop is
   split at all, its main loop must stop short of the wrap.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-fwrapv -fplugin-arg-rangesplit-stress" } */

#include "twin.h"

#define DEFINE(name, type, step, hint)                                         \
  KERNEL (name) (type lo, type n, type m)                                      \
  {                                                                            \
    u64 trace = 0;                                                             \
    type i;                                                                    \
    for (i = lo; i != n; i += step)                                            \
      BRANCH (hint, i);                                                        \
    return RECORD (3, i);                                                      \
  }

#define ALL(X)                                                                 \
  X (byte_up, u8, 1, __builtin_for_post_loop (i >= m))                         \
  X (byte_by_three, u8, 3, __builtin_for_pre_loop (i < m))                     \
  X (byte_down, u8, -1, __builtin_for_post_loop (i < m))                       \
  X (signed_byte, int8_t, 1, __builtin_for_post_loop (i > m))                  \
  X (unsigned_up, u32, 1, __builtin_for_post_loop (i >= m))                    \
  X (unsigned_ahead, u32, 1, __builtin_for_post_loop (i + 4 > m))              \
  X (unsigned_behind, u64, 1, __builtin_for_pre_loop (i - 4 < m))              \
  X (unsigned_distance, u32, 1, __builtin_for_post_loop (m - i < 4))           \
  X (signed_up, int, 1, __builtin_for_pre_loop (i < m))                        \
  X (signed_ahead, long, 1, __builtin_for_post_loop (i + 4 > m))               \
  X (scaled, u32, 1, __builtin_for_post_loop (i * 0x30000000 > m))             \
  X (truncated, long, 1, __builtin_for_post_loop ((int) i >= (int) m))         \
  X (truncated_to_byte, int, 1, __builtin_for_pre_loop ((u8) i < (u8) m))      \
  X (widened, u32, 1, __builtin_for_post_loop ((u64) i + 2 > m))               \
  X (sign_changed, int, 1, __builtin_for_post_loop ((u32) i > (u32) m))

ALL (DEFINE)

/* The step jumps over the bound and wraps, so the loop goes round again.  */

KERNEL (overshoot) (u8 lo, u8 n)
{
  u64 trace = 0;
  for (u8 i = lo; i < n; i += 7)
    BRANCH (__builtin_for_post_loop (n - i < 7), i);
  return trace;
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[hints\]} >=4 } } */

#ifndef TWIN
#define TWIN
#include "wrapping.c"

#define COMPARE(name, type, step, hint)                                        \
  SAME (name, lo, lo + trips * step, lo + m);

int
main (void)
{
  static const long limits[] = { 0, 1 << 7, 1L << 31, 1L << 32, LONG_MIN };
  SWEEP_OVER (limit, limits)
    SWEEP (before, -2, 7)
      SWEEP (trips, 0, 10)
	SWEEP (m, -4, 12)
	  {
	    long lo = limit - before;
	    ALL (COMPARE)
	  }

  SWEEP (lo, 0, 14)
    SWEEP (n, 240, 255)
      SAME (overshoot, lo, n);
}
#endif
