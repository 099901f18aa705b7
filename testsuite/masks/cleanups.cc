/* Before GCC 14, the comparison that makes a mask may throw into a clean-up.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target avx512 } } */
/* { dg-options "-march=x86-64-v4" } */
/* { dg-option-sets "" "-fnon-call-exceptions" } */

#include <immintrin.h>

#include "twin.h"

KERNEL (sum_of_indices) (int n)
{
  struct witness
  {
    ~witness () { asm volatile (""); }
  } scope;
  __m512i lanes = _mm512_setr_epi32 (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
				     13, 14, 15);
  __m512i sum = _mm512_setzero_si512 ();
  for (int i = 0; i < n; i += 16)
    {
      __mmask16 live
	  = _mm512_cmplt_epi32_mask (lanes, _mm512_set1_epi32 (n - i));
      sum = _mm512_mask_add_epi32 (sum, live, sum, _mm512_set1_epi32 (i));
    }
  return _mm512_reduce_add_epi32 (sum);
}

/* { dg-final { scan-remark {(?n)optimized: rangesplit: .*\[masks\]} { target { ! set:-fnon-call-exceptions } } } } */

#ifndef TWIN
#define TWIN
#include "cleanups.cc"

int
main ()
{
  SWEEP (n, 0, 70)
    SAME (sum_of_indices, n);
}
#endif
