/* Unrolled main loops and aligning pre-iterations give the same bits, at every
   misalignment and on both sides of the length at which they start.  Bodies
   that do not work lane by lane must not be shifted.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target avx512 } } */
/* { dg-options "-march=x86-64-v4 -ffp-contract=off" } */
/* { dg-option-sets "-fplugin-arg-rangesplit-unroll=4" "-fplugin-arg-rangesplit-align" } */
/* { dg-option-sets "-O3 -fplugin-arg-rangesplit-unroll=3 -fplugin-arg-rangesplit-align=32" } */

#include <immintrin.h>

#define ARENA_BYTES 8192
#include "twin.h"

#define DEFINE(name, mask, ...)                                                \
  KERNEL (name) (u32 * out, const u32 *in, size_t n)                           \
  {                                                                            \
    u64 trace = 0;                                                             \
    __m512 sum = _mm512_set1_ps (0.1f);                                        \
    for (size_t i = 0; i < n; i += 16)                                         \
      {                                                                        \
	__mmask16 live = mask;                                                 \
	__m512i x = _mm512_maskz_loadu_epi32 (live, in + i);                   \
	__VA_ARGS__;                                                           \
      }                                                                        \
    for (int lane = 0; lane < 16; lane++)                                      \
      RECORD (1, ((__v16si) sum)[lane]);                                       \
    return trace;                                                              \
  }

#define HINTED                                                                 \
  __builtin_for_post_loop (n - i < 16) ? (1u << (n - i)) - 1 : 0xffff
#define UNHINTED _bzhi_u32 (~0u, n - i < 16 ? n - i : 16)
#define STORE(value) _mm512_mask_storeu_epi32 (out + i, live, value)
#define NEGATIVE(value) _mm512_cmplt_epi32_mask (value, _mm512_setzero_si512 ())
#define ADD_TO_SUM(value)                                                      \
  sum = _mm512_mask_add_ps (sum, live, sum, _mm512_cvtepi32_ps (value))

#define ALL(X)                                                                 \
  X (hinted_map, HINTED, STORE (_mm512_add_epi32 (x, x)))                      \
  X (unhinted_map, UNHINTED, STORE (_mm512_add_epi32 (x, x)))                  \
  X (float_sum, HINTED, ADD_TO_SUM (x))                                        \
  X (running_sum, UNHINTED, ADD_TO_SUM (x), STORE (_mm512_castps_si512 (sum))) \
  X (uses_counter, HINTED,                                                     \
     STORE (_mm512_add_epi32 (x, _mm512_set1_epi32 (i))))                      \
  X (lane_constants, UNHINTED,                                                 \
     STORE (_mm512_add_epi32 (x, _mm512_set4_epi32 (1, 2, 3, 4))))             \
  X (crosses_lanes, HINTED, STORE (_mm512_alignr_epi32 (x, x, 1)))             \
  X (wider_lanes, UNHINTED, STORE (_mm512_add_epi64 (x, x)))                   \
  X (selects, HINTED, STORE (_mm512_mask_add_epi32 (x, NEGATIVE (x), x, x)))   \
  X (blends, UNHINTED,                                                         \
     STORE (_mm512_mask_blend_epi32 (                                          \
	 NEGATIVE (x) ^ _mm512_test_epi32_mask (x, x + x), x, x + x)))         \
  X (widens, HINTED,                                                           \
     STORE (_mm512_cvtepu8_epi32 (                                             \
	 _mm_maskz_loadu_epi8 (live, (const u8 *) in + i))))                   \
  X (shifts_mask, HINTED,                                                      \
     STORE (_mm512_mask_add_epi32 (x, NEGATIVE (x) >> 1, x, x)))               \
  X (other_mask, HINTED, STORE (_mm512_mask_add_epi8 (x, NEGATIVE (x), x, x))) \
  X (fixed_mask, HINTED,                                                       \
     STORE (_mm512_mask_add_epi32 (x, NEGATIVE (x) & 0x1234, x, x)))           \
  X (leaves_early, HINTED, if ((NEGATIVE (x) & 0x3f) == 0x3f) return i)        \
  X (sums_masks, HINTED, STORE (x), trace += NEGATIVE (x))                     \
  X (uses_mask, HINTED, STORE (x), RECORD (2, live))

ALL (DEFINE)

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[hints\]} >=5 } } */
/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[masks\]} >=4 } } */
/* { dg-final { scan-function-times kernel_hinted_map vpaddd|vpslld >=6 { target set:-fplugin-arg-rangesplit-unroll=4 } } } */
/* { dg-final { scan-function-times kernel_unhinted_map vpaddd|vpslld >=6 { target set:-fplugin-arg-rangesplit-unroll=4 } } } */
/* { dg-final { scan-function-times kernel_leaves_early vpcmp|vpmovd2m >=6 { target set:-fplugin-arg-rangesplit-unroll=4 } } } */
/* { dg-final { scan-function-times kernel_hinted_map {\)\{%k} >=2 { target set:-fplugin-arg-rangesplit-align } } } */
/* { dg-final { scan-function-times kernel_unhinted_map {\)\{%k} >=2 { target set:-fplugin-arg-rangesplit-align } } } */
/* { dg-final { scan-function-times kernel_selects {\)\{%k} >=3 { target set:-fplugin-arg-rangesplit-align } } } */
/* { dg-final { scan-function-times kernel_blends {\)\{%k} >=3 { target set:-fplugin-arg-rangesplit-align } } } */
/* { dg-final { scan-function-times kernel_widens {\)\{%k} >=3 { target set:-fplugin-arg-rangesplit-align } } } */
/* { dg-final { scan-remark {missed: rangesplit: } { target set:-fplugin-arg-rangesplit-align } } } */

#ifndef TWIN
#define TWIN
#include "unroll-and-align.c"

/* Apart, in place, and overlapping by less than a vector either way.  */
#define COMPARE(name, ...)                                                     \
  SAME_MEMORY (name, AT_START (u32) + shift, AT_END (u32, n), n);              \
  SAME_MEMORY (name, AT_END (u32, n), AT_START (u32) + shift, n);              \
  SAME_MEMORY (name, AT_END (u32, n), AT_END (u32, n + shift), n);             \
  SAME_MEMORY (name, AT_END (u32, n + shift), AT_END (u32, n), n);

int
main (void)
{
  static const long starts[] = { 0, 17, 55, 120, 248, 300, 505 };
  static const long shifts[] = { 0, 1, 7, 8, 15 };
  SWEEP_OVER (start, starts)
    SWEEP (n, start, start + 16)
      SWEEP_OVER (shift, shifts)
	{
	  ALL (COMPARE)
	}
}
#endif
