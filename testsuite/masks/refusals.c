/* A mask that does not follow the counter gives nothing to split on.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target avx512 } } */
/* { dg-options "-march=x86-64-v4" } */

#include <immintrin.h>

void
from_data (int *a, const unsigned char *counts, long n)
{
  for (long i = 0; i < n; i++)
    _mm512_mask_storeu_epi32 (a + 16 * i, _bzhi_u32 (~0u, counts[i]),
			      _mm512_set1_epi32 (1));
}

void
volatile_bound (int *a, const volatile long *n)
{
  for (long i = 0, left; (left = *n - i) > 0; i += 16)
    _mm512_mask_storeu_epi32 (a + i, _bzhi_u32 (~0u, left < 16 ? left : 16),
			      _mm512_set1_epi32 (1));
}

void
invariant (int *a, __mmask16 live, long n)
{
  for (long i = 0; i < n; i += 16)
    _mm512_mask_storeu_epi32 (a + i, live, _mm512_set1_epi32 (1));
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[masks\]} 0 } } */
/* { dg-final { scan-remark-times {(?n)missed: rangesplit: .*\[masks\]} >=1 } } */
/* { dg-final { scan-loop from_data {\{%k} } } */
/* { dg-final { scan-loop volatile_bound {\{%k} } } */
/* { dg-final { scan-loop invariant {\{%k} } } */
