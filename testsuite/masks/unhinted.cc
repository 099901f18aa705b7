/* Masked loops as SIMD libraries write them, with no hint: the split point
   comes from the mask, and the main loop has none.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target avx512 } } */
/* { dg-options "-march=x86-64-v4" } */

#include <algorithm>
#include <immintrin.h>

#include "twin.h"

#ifndef TWIN
INLINE void
double_words (u32 *out, const u32 *in, __mmask16 live)
{
  __m512i x = _mm512_maskz_loadu_epi32 (live, in);
  _mm512_mask_storeu_epi32 (out, live, _mm512_add_epi32 (x, x));
}

INLINE u64
matches (const u8 *text, u8 wanted, __mmask64 live)
{
  return _mm512_mask_cmpeq_epi8_mask (
      live, _mm512_maskz_loadu_epi8 (live, text), _mm512_set1_epi8 (wanted));
}
#endif

#define DEFINE(name, counter, mask)                                            \
  KERNEL (name) (u32 * out, const u32 *in, counter n)                          \
  {                                                                            \
    for (counter i = 0; i < n; i += 16)                                        \
      double_words (out + i, in + i, mask);                                    \
    return 0;                                                                  \
  }

#define LIVE (n - i < 16 ? n - i : 16)
#define IOTA                                                                   \
  _mm512_set_epi32 (15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)

#define ALL(X)                                                                 \
  X (bzhi, size_t, _bzhi_u32 (~0u, LIVE))                                      \
  X (bzhi_of_255, u32, _bzhi_u32 (~0u, std::min (n - i, 255u)))                \
  X (shifted_one, long, (1u << LIVE) - 1)                                      \
  X (shifted_ones, int, 0xffff >> (16 - LIVE))                                 \
  X (shifted_zeros, size_t, ~(~0u << LIVE))                                    \
  X (branch, size_t, n - i < 16 ? (1u << (n - i)) - 1 : 0xffff)                \
  X (iota, int, _mm512_cmplt_epi32_mask (IOTA, _mm512_set1_epi32 (n - i)))     \
  X (clamped_iota, size_t,                                                     \
     _mm512_cmplt_epu32_mask (IOTA, _mm512_set1_epi32 (LIVE)))

ALL (DEFINE)

KERNEL (countdown) (u32 *out, const u32 *in, long n)
{
  for (; n > 0; n -= 16, in += 16, out += 16)
    double_words (out, in, _bzhi_u32 (~0u, std::min (n, 16L)));
  return n;
}

KERNEL (carried) (u32 *out, const u32 *in, size_t n)
{
  __mmask16 live = 0xffff;
  for (size_t i = 0; i < n; i += 16)
    {
      if (n - i < 16)
	live = _bzhi_u32 (~0u, n - i);
      double_words (out + i, in + i, live);
    }
  return live;
}

KERNEL (lambda) (u32 *out, const u32 *in, size_t n)
{
  auto mask_at = [n] (size_t i) -> __mmask16 {
    return (1u << std::min<size_t> (n - i, 16)) - 1;
  };
  for (size_t i = 0; i < n; i += 16)
    double_words (out + i, in + i, mask_at (i));
  return 0;
}

KERNEL (find_first) (const u8 *text, u8 wanted, size_t n)
{
  for (const u8 *at = text; n != 0;)
    {
      size_t live = n < 64 ? n : 64;
      if (u64 hits = matches (at, wanted, _bzhi_u64 (~0ull, live)))
	return at - text + _tzcnt_u64 (hits);
      at += live;
      n -= live;
    }
  return -1;
}

KERNEL (find_last) (const u8 *text, u8 wanted, size_t n)
{
  while (n != 0)
    {
      size_t live = n < 64 ? n : 64;
      n -= live;
      if (u64 hits = matches (text + n, wanted, _bzhi_u64 (~0ull, live)))
	return n + 63 - _lzcnt_u64 (hits);
    }
  return -1;
}

/* To GCC, a masked load may change the bound.  */

KERNEL (bound_in_memory) (const u8 *text, u8 wanted, const size_t &n)
{
  u64 count = 0;
  for (size_t i = 0; i < n; i += 64)
    count += _mm_popcnt_u64 (
	matches (text + i, wanted, _bzhi_u64 (~0ull, n - i < 64 ? n - i : 64)));
  return count;
}

/* To some versions of GCC, an intrinsic may throw.  */

KERNEL (with_destructor) (u32 *out, const u32 *in, size_t n)
{
  struct fence
  {
    ~fence () { asm volatile ("" ::: "memory"); }
  } at_exit;
  for (size_t i = 0; i < n; i += 16)
    {
      __mmask16 live = _bzhi_u32 (~0u, n - i < 16 ? n - i : 16);
      _mm512_mask_storeu_epi32 (
	  out + i, live,
	  _mm512_abs_epi32 (_mm512_maskz_loadu_epi32 (live, in + i)));
    }
  return 0;
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[masks\]} 15 } } */
/* { dg-final { scan-loop-not kernel_with_destructor {%k|bzhi} } } */
/* { dg-final { scan-loop-not kernel_bzhi {%k|bzhi} } } */
/* { dg-final { scan-loop-not kernel_bzhi_of_255 {%k|bzhi} } } */
/* { dg-final { scan-loop-not kernel_shifted_one {%k} } } */
/* { dg-final { scan-loop-not kernel_shifted_ones {%k} } } */
/* { dg-final { scan-loop-not kernel_shifted_zeros {%k} } } */
/* { dg-final { scan-loop-not kernel_branch {%k} } } */
/* { dg-final { scan-loop-not kernel_iota {%k} } } */
/* { dg-final { scan-loop-not kernel_clamped_iota {%k} } } */
/* { dg-final { scan-loop-not kernel_countdown {%k|bzhi} } } */
/* { dg-final { scan-loop-not kernel_carried {%k|bzhi} } } */
/* { dg-final { scan-loop-not kernel_lambda {%k} } } */
/* { dg-final { scan-loop-not kernel_find_first {\{%k|bzhi} } } */
/* { dg-final { scan-loop-not kernel_find_last {\{%k|bzhi} } } */
/* { dg-final { scan-loop-not kernel_bound_in_memory {\{%k|bzhi} } } */
/* { dg-final { count-loops kernel_bzhi 1 } } */

#ifndef TWIN
#define TWIN
#include "unhinted.cc"

#define COMPARE(name, ...)                                                     \
  SAME_MEMORY (name, AT_START (u32), AT_END (u32, n), n);                      \
  SAME_MEMORY (name, AT_END (u32, n), AT_START (u32), n);                      \
  SAME_MEMORY (name, AT_MIDDLE (u32) + 1, AT_MIDDLE (u32), n);

int
main ()
{
  SWEEP (n, 0, 300)
    {
      ALL (COMPARE)
      COMPARE (countdown)
      COMPARE (carried)
      COMPARE (lambda)
      COMPARE (with_destructor)
      SWEEP (wanted, 0, 15)
	{
	  SAME_MEMORY (find_first, AT_END (u8, n), wanted, n);
	  SAME_MEMORY (find_last, AT_START (u8), wanted, n);
	  SAME_MEMORY (find_last, AT_END (u8, n), wanted, n);
	  SAME_MEMORY (bound_in_memory, AT_END (u8, n), wanted, n);
	}
    }
}
#endif
