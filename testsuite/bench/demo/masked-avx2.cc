/* A masked AVX2 loop, written once.  The hint moves the partial vector into a
   post-loop, and the main loop gets plain loads and stores.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "examples.h"
#include <immintrin.h>
#include <rangesplit.h>

void
BUILD::scale (float *out, const float *in, float factor, size_t n)
{
  __m256i lanes = _mm256_setr_epi32 (0, 1, 2, 3, 4, 5, 6, 7);
  for (size_t i = 0; i < n; i += 8)
    {
      __m256i live = _mm256_set1_epi32 (-1);
      if (RANGESPLIT_FOR_POST_LOOP (n - i < 8))
	live = _mm256_cmpgt_epi32 (_mm256_set1_epi32 (int (n - i)), lanes);
      __m256 v = _mm256_maskload_ps (in + i, live);
      _mm256_maskstore_ps (out + i, live, v * factor);
    }
}
