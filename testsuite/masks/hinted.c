/* The usual ways to write a hinted tail mask, with the data against guard
   pages.  A full mask in the last iteration faults or stores too much, and the
   main loop has no mask at all.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target avx512 } } */
/* { dg-options "-march=x86-64-v4" } */

#include <immintrin.h>

#include "twin.h"

/* Double N elements of BITS bits, with the intrinsics that start with MM.  */
#define DEFINE(name, counter, mm, bits, lanes, mask)                           \
  KERNEL (name) (u##bits * out, const u##bits *in, counter n)                  \
  {                                                                            \
    for (counter i = 0; i < n; i += lanes)                                     \
      {                                                                        \
	u64 live = mask;                                                       \
	__auto_type x = mm##_maskz_loadu_epi##bits (live, in + i);             \
	mm##_mask_storeu_epi##bits (out + i, live, mm##_add_epi##bits (x, x)); \
      }                                                                        \
    return 0;                                                                  \
  }

#define TAIL(lanes)                                                            \
  (__builtin_for_post_loop (n - i < lanes) ? (1ull << (n - i)) - 1             \
					   : ~0ull >> (64 - lanes))

#define ALL(X)                                                                 \
  X (words, int, _mm512, 32, 16, TAIL (16))                                    \
  X (bytes, size_t, _mm512, 8, 64, TAIL (64))                                  \
  X (shorts, u32, _mm512, 16, 32, TAIL (32))                                   \
  X (longs, long, _mm512, 64, 8, TAIL (8))                                     \
  X (bytes_256, size_t, _mm256, 8, 32, TAIL (32))                              \
  X (longs_256, int, _mm256, 64, 4, TAIL (4))                                  \
  X (words_128, int, _mm, 32, 4, TAIL (4))                                     \
  X (longs_128, size_t, _mm, 64, 2, TAIL (2))                                  \
  X (looking_ahead, size_t, _mm512, 32, 16,                                    \
     __builtin_for_post_loop (i + 16 > n) ? 0xffff >> (i + 16 - n) : 0xffff)   \
  X (last_even_if_full, u32, _mm512, 32, 16,                                   \
     __builtin_for_post_loop (n - i <= 16) ? (1u << (n - i)) - 1 : 0xffff)

ALL (DEFINE)

/* Four lanes of an 8-bit mask: 0x0f is full here.  */

KERNEL (doubles_256) (double *out, double value, int n)
{
  for (int i = 0; i < n; i += 4)
    _mm256_mask_storeu_pd (out + i, TAIL (4), _mm256_set1_pd (value));
  return 0;
}

KERNEL (dot) (const u8 *a, const u8 *b, size_t n)
{
  __m512 sum = _mm512_set1_ps (0.1f);
  for (size_t i = 0; i < n; i += 16)
    {
      __mmask16 live = TAIL (16);
      __m512i x = _mm512_cvtepu8_epi32 (_mm_maskz_loadu_epi8 (live, a + i));
      __m512i y = _mm512_cvtepu8_epi32 (_mm_maskz_loadu_epi8 (live, b + i));
      sum = _mm512_mask3_fmadd_ps (_mm512_cvtepi32_ps (x),
				   _mm512_cvtepi32_ps (y), sum, live);
    }
  return _mm512_reduce_add_ps (sum) * 1024;
}

KERNEL (find) (const u8 *text, u8 wanted, size_t n)
{
  for (size_t i = 0; i < n; i += 64)
    {
      __mmask64 live = TAIL (64);
      __m512i x = _mm512_maskz_loadu_epi8 (live, text + i);
      u64 hits
	  = _mm512_mask_cmpeq_epi8_mask (live, x, _mm512_set1_epi8 (wanted));
      if (hits)
	return i + _tzcnt_u64 (hits);
    }
  return n;
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[hints\]} 13 } } */
/* { dg-final { scan-loop-not kernel_words {%k} } } */
/* { dg-final { scan-loop-not kernel_bytes {%k} } } */
/* { dg-final { scan-loop-not kernel_shorts {%k} } } */
/* { dg-final { scan-loop-not kernel_longs {%k} } } */
/* { dg-final { scan-loop-not kernel_bytes_256 {%k} } } */
/* { dg-final { scan-loop-not kernel_longs_256 {%k} } } */
/* { dg-final { scan-loop-not kernel_words_128 {%k} } } */
/* { dg-final { scan-loop-not kernel_longs_128 {%k} } } */
/* { dg-final { scan-loop-not kernel_looking_ahead {%k} } } */
/* { dg-final { scan-loop-not kernel_last_even_if_full {%k} } } */
/* { dg-final { scan-loop-not kernel_doubles_256 {%k} } } */
/* { dg-final { scan-loop-not kernel_dot {%k} } } */
/* { dg-final { scan-loop-not kernel_find {\{%k} } } */
/* { dg-final { scan-loop-times kernel_words {\tj[a-z]+\t} 1 } } */
/* { dg-final { scan-loop-times kernel_bytes {\tj[a-z]+\t} 1 } } */
/* { dg-final { count-loops kernel_words 1 } } */
/* { dg-final { count-loops kernel_bytes 1 } } */
/* { dg-final { count-loops kernel_dot 1 } } */

#ifndef TWIN
#define TWIN
#include "hinted.c"

#define COMPARE(name, counter, mm, bits, lanes, mask)                          \
  SAME_MEMORY (name, AT_START (u##bits), AT_END (u##bits, n), n);              \
  SAME_MEMORY (name, AT_END (u##bits, n), AT_START (u##bits), n);              \
  SAME_MEMORY (name, AT_MIDDLE (u##bits) + 1, AT_MIDDLE (u##bits), n);

int
main (void)
{
  SWEEP (n, 0, 254)
    {
      ALL (COMPARE)
      SAME_MEMORY (doubles_256, AT_END (double, n), 1.5, n);
      SAME_MEMORY (dot, AT_START (u8), AT_END (u8, n), n);
      SWEEP (wanted, 0, 15)
	SAME_MEMORY (find, AT_END (u8, n), wanted, n);
    }
}
#endif
