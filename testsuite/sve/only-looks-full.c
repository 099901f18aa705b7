/* Predicates that look full in the middle of the loop and are not.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target sve } } */
/* { dg-options "-march=armv8.2-a+sve -fplugin-arg-rangesplit-stress" } */

#include <arm_sve.h>

#include "twin.h"

#define DEFINE(name, step, predicate)                                          \
  KERNEL (name) (u8 * a, u64 lo, u64 n)                                        \
  {                                                                            \
    u64 trace = 0;                                                             \
    for (u64 i = lo; i < n; i += step)                                         \
      {                                                                        \
	svbool_t live = predicate;                                             \
	svst1 (live, a + (i - lo),                                             \
	       svadd_z (live, svld1 (live, a + (i - lo)), 7));                 \
	RECORD (1, svcntp_b8 (svptrue_b8 (), live));                           \
      }                                                                        \
    return trace;                                                              \
  }

#define ALL(X)                                                                 \
  X (plain, svcntb (), svwhilelt_b8 (i, n))                                    \
  X (coarse, svcntb (), svwhilelt_b32 (i, n))                                  \
  X (hinted_coarse, svcntb (),                                                 \
     __builtin_for_post_loop (n - i < svcntb ()) ? svwhilelt_b8 (i, n)         \
						 : svptrue_b16 ())             \
  X (short_step, svcntw (), svwhilelt_b8 (i, n))                               \
  X (fixed_step, 16, svwhilelt_b8 (i, n))                                      \
  X (long_step, svcntb () + 3, svwhilelt_b8 (i, n))                            \
  X (as_unsigned, svcntb (), svwhilelt_b8 ((u32) i, (u32) n))                  \
  X (as_int, svcntb (), svwhilelt_b8 ((int) i, (int) n))                       \
  X (as_long, svcntb (), svwhilelt_b8 ((long) i, (long) n))                    \
  X (inclusive, svcntb (), svwhilele_b8 (i + 1, n))                            \
  X (other_bound, svcntb (), svwhilelt_b8 (i, lo + 37))                        \
  X (power_of_two, svcntb (),                                                  \
     __builtin_for_post_loop (n - i < svcntb ()) ? svwhilelt_b8 (i, n)         \
						 : svptrue_pat_b8 (SV_POW2))

ALL (DEFINE)

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[masks\]} >=1 } } */

#ifndef TWIN
#define TWIN
#include "only-looks-full.c"

#define COMPARE(name, step, predicate)                                         \
  SAME_MEMORY (name, AT_MIDDLE (u8), lo, lo + length);

int
main (void)
{
  static const long limits[] = { 1L << 31, 1L << 32, LONG_MIN };
  SWEEP (vectors, 0, 3)
    SWEEP (beyond, 0, 2)
      {
	u64 length = vectors * svcntb () + beyond * (svcntb () - 1) / 2;
	u64 lo = 0;
	ALL (COMPARE)
	SWEEP_OVER (limit, limits)
	  SWEEP (halves, 1, 2)
	    {
	      lo = limit - halves * length / 2;
	      ALL (COMPARE)
	    }
      }
}
#endif
