/* A masked AVX-512 loop, written once.  The hint moves the partial vector into
   a post-loop, and the main loop loses its mask.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "examples.h"
#include <immintrin.h>
#include <rangesplit.h>

void
BUILD::to_lower (uint8_t *out, const uint8_t *text, size_t n)
{
  for (size_t i = 0; i < n; i += 64)
    {
      __mmask64 live = RANGESPLIT_FOR_POST_LOOP (n - i < 64)
			   ? (1ULL << (n - i)) - 1
			   : ~0ULL;
      __m512i v = _mm512_maskz_loadu_epi8 (live, text + i);
      __m512i letter = _mm512_sub_epi8 (v, _mm512_set1_epi8 ('A'));
      __mmask64 upper = _mm512_cmplt_epu8_mask (letter, _mm512_set1_epi8 (26));
      v = _mm512_mask_add_epi8 (v, upper, v, _mm512_set1_epi8 ('a' - 'A'));
      _mm512_mask_storeu_epi8 (out + i, live, v);
    }
}
