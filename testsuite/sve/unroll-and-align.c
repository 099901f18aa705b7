/* Unrolling gives the same bits at any vector length, and aligning is refused.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target sve } } */
/* { dg-options "-march=armv8.2-a+sve" } */
/* { dg-option-sets "-fplugin-arg-rangesplit-unroll=4" "-fplugin-arg-rangesplit-align" } */

#include <arm_sve.h>

#define ARENA_BYTES 12288
#include "twin.h"

#define DEFINE(name, ...)                                                      \
  KERNEL (name) (u32 * out, const u32 *in, u64 n)                              \
  {                                                                            \
    svfloat32_t sum = svdup_f32 (0.1f);                                        \
    for (u64 i = 0; i < n; i += svcntw ())                                     \
      {                                                                        \
	svbool_t live = svwhilelt_b32 (i, n);                                  \
	svuint32_t x = svld1 (live, in + i);                                   \
	__VA_ARGS__;                                                           \
      }                                                                        \
    return svadda (svptrue_b32 (), 0, sum);                                    \
  }

#define ALL(X)                                                                 \
  X (map, svst1 (live, out + i, svmul_x (live, x, x)))                         \
  X (float_sum, sum = svadd_m (live, sum, svcvt_f32_x (live, x)))              \
  X (crosses_lanes, svst1 (live, out + i, svrev (x)))                          \
  X (lane_numbers, svst1 (live, out + i, svadd_x (live, x, svindex_u32 (0, 1))))

ALL (DEFINE)

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[masks\]} >=4 } } */
/* { dg-final { scan-function-times kernel_map st1w >=6 { target set:-fplugin-arg-rangesplit-unroll=4 } } } */
/* { dg-final { scan-remark {not aligned: } { target set:-fplugin-arg-rangesplit-align } } } */

#ifndef TWIN
#define TWIN
#include "unroll-and-align.c"

#define COMPARE(name, ...)                                                     \
  SAME_MEMORY (name, AT_START (u32) + shift, AT_END (u32, n), n);              \
  SAME_MEMORY (name, AT_END (u32, n), AT_END (u32, n + shift), n);

int
main (void)
{
  static const long counts[] = { 1, 4, 5, 16, 19, 23 };
  SWEEP_OVER (vectors, counts)
    SWEEP (beyond, -1, 1)
      SWEEP (shift, 0, 1)
	{
	  u64 n = vectors * svcntw () + beyond;
	  ALL (COMPARE)
	}
}
#endif
