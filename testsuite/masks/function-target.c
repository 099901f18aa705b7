/* A function's own target attribute is enough for its masks to be seen.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target avx512 } } */

#include <immintrin.h>

__attribute__ ((target ("avx512f,avx512bw,bmi2"))) void
increment (char *bytes, unsigned long n)
{
  for (unsigned long i = 0; i < n; i += 64)
    {
      __mmask64 live = _bzhi_u64 (~0ull, n - i < 64 ? n - i : 64);
      __m512i x = _mm512_maskz_loadu_epi8 (live, bytes + i);
      _mm512_mask_storeu_epi8 (bytes + i, live,
			       _mm512_add_epi8 (x, _mm512_set1_epi8 (1)));
    }
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[masks\]} 1 } } */
/* { dg-final { scan-loop-not increment {%k|bzhi} } } */
/* { dg-final { count-loops increment 1 } } */
