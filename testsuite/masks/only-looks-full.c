/* Masks that look full in the middle of the loop and are not.  These kernels
   skip elements, and must go on skipping the same ones.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target avx512 } } */
/* { dg-options "-march=x86-64-v4 -fplugin-arg-rangesplit-stress" } */

#include <immintrin.h>

#include "twin.h"

#define DEFINE(name, bits, step, mask)                                         \
  KERNEL (name) (u##bits * a, u64 n)                                           \
  {                                                                            \
    u64 trace = 0;                                                             \
    for (u64 i = 0; i < n; i += step)                                          \
      {                                                                        \
	_mm512_mask_storeu_epi##bits (a + i, mask, _mm512_set1_epi32 (i));     \
	RECORD (1, i);                                                         \
      }                                                                        \
    return trace;                                                              \
  }

#define LIVE(limit) (n - i < limit ? n - i : limit)

/* BZHI reads only the low 8 bits of its index: at 256 the mask is empty.  */
#define ALL(X)                                                                 \
  X (unclamped, 32, 16, _bzhi_u32 (~0u, n - i))                                \
  X (unclamped_64, 8, 64, _bzhi_u64 (~0ull, n - i))                            \
  X (hinted_unclamped, 32, 16,                                                 \
     __builtin_for_post_loop (n - i < 16) ? (1u << (n - i)) - 1                \
					  : _bzhi_u32 (~0u, n - i))            \
  X (clamped_to_256, 32, 16, _bzhi_u32 (~0u, LIVE (256)))                      \
  X (clamped_short, 32, 16, _bzhi_u32 (~0u, LIVE (15)))                        \
  X (holed, 32, 16, _bzhi_u32 (0xfeff, LIVE (16)))                             \
  X (narrow_mask, 32, 16, (__mmask8) _bzhi_u32 (~0u, LIVE (16)))               \
  X (half_mask, 8, 64, _bzhi_u32 (~0u, LIVE (64)))                             \
  X (narrow_count, 32, 16,                                                     \
     _bzhi_u32 (~0u, (u8) (n - i) < 16 ? (u8) (n - i) : 16))                   \
  X (shift_wraps, 32, 16, (1u << ((n - i) & 31)) - 1)                          \
  X (short_step, 32, 5, _bzhi_u32 (~0u, LIVE (16)))                            \
  X (long_step, 32, 20, _bzhi_u32 (~0u, LIVE (16)))                            \
  X (byte_compare, 32, 16,                                                     \
     _mm_cmplt_epi8_mask (                                                     \
	 _mm_set_epi64x (0x0f0e0d0c0b0a0908, 0x0706050403020100),              \
	 _mm_set1_epi8 (n - i)))

ALL (DEFINE)

/* The low 16 bits are all ones from n - i == 16 on; the value is not.  */

KERNEL (value_kept) (u32 *a, u64 n)
{
  u64 trace = 0;
  for (u64 i = 0; i < n; i += 16)
    {
      u32 bits = _bzhi_u32 (~0u, LIVE (32));
      _mm512_mask_storeu_epi32 (a + i, bits, _mm512_set1_epi32 (i));
      RECORD (1, bits);
    }
  return trace;
}

/* The rare arm comes in the middle, and its mask stays.  */

KERNEL (stays_partial) (u32 *a, u64 n)
{
  __mmask16 live = 0xffff;
  for (u64 i = 0; i + 16 <= n; i += 16)
    {
      if (i == 32)
	live = 0xf0f;
      _mm512_mask_storeu_epi32 (a + i, live, _mm512_set1_epi32 (i));
    }
  return live;
}

/* A masked store shortens the bound.  */

KERNEL (bound_overwritten) (u32 *a, u32 *n, u32 first)
{
  u32 i;
  *n = first;
  for (i = 0; i < *n; i += 16)
    _mm512_mask_storeu_epi32 (a + i, _bzhi_u32 (~0u, *n - i < 16 ? *n - i : 16),
			      _mm512_set1_epi32 (53));
  return i;
}

/* { dg-final { scan-remark {(?n)optimized: rangesplit: .*\[masks\]} } } */

#ifndef TWIN
#define TWIN
#include "only-looks-full.c"

#define COMPARE(name, bits, step, mask)                                        \
  SAME_MEMORY (name, AT_END (u##bits, n), n);

int
main (void)
{
  SWEEP (n, 0, 600)
    {
      ALL (COMPARE)
      SAME_MEMORY (value_kept, AT_END (u32, n), n);
      SAME_MEMORY (stays_partial, AT_END (u32, n), n);
      SAME_MEMORY (bound_overwritten, AT_START (u32), AT_START (u32) + 20, n);
    }
}
#endif
