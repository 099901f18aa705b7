/* An aligned loop does not compute with lanes that it has not stored yet.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target avx512 } } */
/* { dg-options "-march=x86-64-v4 -fplugin-arg-rangesplit-align" } */

#include <fenv.h>
#include <immintrin.h>

#include "twin.h"

KERNEL (
    reciprocals) (float *copy, const float *x, float *out, const float *in, size_t n)
{
  feclearexcept (FE_ALL_EXCEPT);
  for (size_t i = 0; i < n; i += 16)
    {
      __mmask16 live = n - i < 16 ? (1U << (n - i)) - 1 : 0xffff;
      _mm512_mask_storeu_ps (copy + i, live,
			     _mm512_maskz_loadu_ps (live, x + i));
      __m512 loaded = _mm512_maskz_loadu_ps (live, in + i);
      _mm512_mask_storeu_ps (
	  out + i, live,
	  _mm512_maskz_div_ps (live, _mm512_set1_ps (1), loaded));
    }
  return fetestexcept (FE_ALL_EXCEPT);
}

/* { dg-final { scan-remark {aligned the main loop} } } */

#ifndef TWIN
#define TWIN
#include "forwarded-stores.c"

UNOPTIMIZED static float *
cleared (long shift)
{
  return (float *) memset (arena, 0, arena_size) + shift;
}

int
main (void)
{
  static float twos[400];
  for (int i = 0; i < 400; i++)
    twos[i] = 2;
  SWEEP (shift, 0, 15)
    SAME_MEMORY (reciprocals, cleared (shift), twos, AT_MIDDLE (float),
		 AT_START (float) + shift, 400);
}
#endif
