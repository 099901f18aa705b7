/* Generic tuning and Neoverse V1 split a WHILELT loop, at scalable and at fixed
   vector lengths.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target sve } } */
/* { dg-option-sets "-march=armv8.2-a+sve" "-mcpu=neoverse-v1" } */
/* { dg-option-sets "-march=armv8.2-a+sve -msve-vector-bits=256" } */

#include <arm_sve.h>

void
saxpy (float *y, const float *x, float scale, uint64_t n)
{
  for (uint64_t i = 0; i < n; i += svcntw ())
    {
      svbool_t live = svwhilelt_b32 (i, n);
      svst1 (live, y + i,
	     svmla_x (live, svld1 (live, y + i), svld1 (live, x + i), scale));
    }
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[masks\]} 1 } } */
/* { dg-final { scan-loop-not saxpy {while|ptest} } } */
/* { dg-final { scan-function-not saxpy {[su]div} } } */
/* { dg-final { count-loops saxpy 1 } } */
