/* Hinted SVE loops against guard pages.  At a vector length that is no power
   of two, n & -lanes is the wrong end for the main loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target sve } } */
/* { dg-options "-march=armv8.2-a+sve" } */

#include <arm_sve.h>

#include "twin.h"

#define DEFINE(name, counter, bits, is_short)                                  \
  KERNEL (name) (u##bits * out, const u##bits *in, counter n)                  \
  {                                                                            \
    counter lanes = svcntb () / sizeof *in, i;                                 \
    for (i = 0; i < n; i += lanes)                                             \
      {                                                                        \
	svbool_t live = svptrue_b##bits ();                                    \
	if (__builtin_for_post_loop (is_short))                                \
	  live = svwhilelt_b##bits (i, n);                                     \
	svst1 (live, out + i, svadd_m (live, svld1 (live, in + i), 7));        \
      }                                                                        \
    return i;                                                                  \
  }

#define ALL(X)                                                                 \
  X (words, long, 32, n - i < lanes)                                           \
  X (bytes, u64, 8, n - i < lanes)                                             \
  X (shorts, int, 16, i + lanes > n)                                           \
  X (longs, u32, 64, n - i <= lanes)

ALL (DEFINE)

KERNEL (sum) (const u32 *in, long n)
{
  svuint32_t sum = svdup_u32 (1);
  for (long lanes = svcntw (); n > 0; n -= lanes, in += lanes)
    {
      svbool_t live = __builtin_for_post_loop (n < lanes)
			  ? svwhilelt_b32 (0L, n)
			  : svptrue_b32 ();
      sum = svadd_m (live, sum, svorr_z (live, svld1 (live, in), 1));
    }
  return svaddv (svptrue_b32 (), sum);
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[hints\]} 5 } } */
/* { dg-final { scan-loop-not kernel_words {while|/m} } } */
/* { dg-final { scan-loop-not kernel_bytes {while|/m} } } */
/* { dg-final { scan-loop-not kernel_shorts {while|/m} } } */
/* { dg-final { scan-loop-not kernel_longs {while|/m} } } */
/* { dg-final { scan-loop-not kernel_sum {while|/m} } } */
/* { dg-final { scan-function-not kernel_words {[su]div} } } */
/* { dg-final { scan-function-not kernel_bytes {[su]div} } } */
/* { dg-final { count-loops kernel_words 1 } } */

#ifndef TWIN
#define TWIN
#include "hinted.c"

#define COMPARE(name, counter, bits, is_short)                                 \
  SWEEP (n, 0, 3 * svcntb () / sizeof (u##bits) + 1)                           \
    {                                                                          \
      SAME_MEMORY (name, AT_START (u##bits), AT_END (u##bits, n), n);          \
      SAME_MEMORY (name, AT_END (u##bits, n), AT_START (u##bits), n);          \
    }

int
main (void)
{
  ALL (COMPARE)
  SWEEP (n, 0, 3 * svcntw () + 1)
    SAME_MEMORY (sum, AT_END (u32, n), n);
}
#endif
