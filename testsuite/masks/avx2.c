/* AVX2's masked loads and stores become plain ones in the main loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target avx2 } } */
/* { dg-options "-march=x86-64-v3" } */

#include <immintrin.h>

#include "twin.h"

#define FIRST_WORDS(count)                                                     \
  _mm256_cmpgt_epi32 (_mm256_set1_epi32 (count),                               \
		      _mm256_setr_epi32 (0, 1, 2, 3, 4, 5, 6, 7))
#define FIRST_LONGS(count)                                                     \
  _mm256_cmpgt_epi64 (_mm256_set1_epi64x (count),                              \
		      _mm256_setr_epi64x (0, 1, 2, 3))

KERNEL (words) (int *out, const int *in, int n)
{
  for (int i = 0; i < n; i += 8)
    {
      __m256i live = __builtin_for_post_loop (n - i < 8)
			 ? FIRST_WORDS (n - i)
			 : _mm256_set1_epi32 (-1);
      __m256i x = _mm256_maskload_epi32 (in + i, live);
      _mm256_maskstore_epi32 (out + i, live, _mm256_add_epi32 (x, x));
    }
  return 0;
}

KERNEL (doubles) (double *out, const double *in, long n)
{
  for (long i = 0; i < n; i += 4)
    {
      __m256i live = __builtin_for_post_loop (n - i < 4)
			 ? FIRST_LONGS (n - i)
			 : _mm256_set1_epi64x (-1);
      __m256d x = _mm256_maskload_pd (in + i, live);
      _mm256_maskstore_pd (out + i, live,
			   _mm256_xor_pd (x, _mm256_set1_pd (3)));
    }
  return 0;
}

/* Only the sign bit of each lane counts, so INT_MIN is full...  */

KERNEL (sign_bits) (float *out, const float *in, int n)
{
  for (int i = 0; i < n; i += 4)
    {
      __m128i live = __builtin_for_post_loop (n - i < 4)
			 ? _mm256_castsi256_si128 (FIRST_WORDS (n - i))
			 : _mm_set1_epi32 (INT_MIN);
      _mm_maskstore_ps (
	  out + i, live,
	  _mm_xor_ps (_mm_maskload_ps (in + i, live), _mm_set1_ps (3)));
    }
  return 0;
}

/* ... and INT_MAX is empty.  */

KERNEL (no_sign_bits) (int *out, int n)
{
  for (int i = 0; i < n; i += 8)
    {
      __m256i live
	  = __builtin_for_post_loop (n - i < 8)
		? FIRST_WORDS (n - i)
		: _mm256_setr_epi32 (-1, -1, INT_MAX, -1, -1, 1, -1, -1);
      _mm256_maskstore_epi32 (out + i, live, _mm256_set1_epi32 (i));
    }
  return 0;
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[hints\]} 4 } } */
/* { dg-final { scan-loop-not kernel_words maskmov } } */
/* { dg-final { scan-loop-not kernel_doubles maskmov } } */
/* { dg-final { scan-loop-not kernel_sign_bits maskmov } } */
/* { dg-final { scan-loop kernel_no_sign_bits maskmov } } */

#ifndef TWIN
#define TWIN
#include "avx2.c"

#define COMPARE(name, type)                                                    \
  SAME_MEMORY (name, AT_START (type), AT_END (type, n), n);                    \
  SAME_MEMORY (name, AT_END (type, n), AT_START (type), n)

int
main (void)
{
  SWEEP (n, 0, 70)
    {
      COMPARE (words, int);
      COMPARE (doubles, double);
      COMPARE (sign_bits, float);
      SAME_MEMORY (no_sign_bits, AT_END (int, n), n);
    }
}
#endif
