/* A loop that only the plugin makes vectorizable keeps the sign of a zero sum,
   and raises no exception in lanes past its end.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target { x86 || sve } } } */
/* { dg-options "-ffp-contract=off -fplugin-arg-rangesplit-stress" } */
/* { dg-option-sets "-march=x86-64-v3" "-O3 -march=x86-64-v4" { target x86 } } */
/* { dg-option-sets "-march=armv8.2-a+sve" "-O3 -march=armv8.2-a+sve" { target sve } } */

#include <fenv.h>

#include "twin.h"

#define DEFINE(name, ...)                                                      \
  KERNEL (name) (float *d, const float *a, size_t size, size_t n)              \
  {                                                                            \
    float sum = -0.0f;                                                         \
    feclearexcept (FE_ALL_EXCEPT);                                             \
    for (size_t i = 0; i < n; i++)                                             \
      {                                                                        \
	if (i >= size)                                                         \
	  check_failed (i);                                                    \
	__VA_ARGS__;                                                           \
      }                                                                        \
    d[-1] = sum;                                                               \
    return fetestexcept (FE_ALL_EXCEPT);                                       \
  }

#define ALL(X)                                                                 \
  X (sum_of_none, if (a[i] > 9) sum += a[i])                                   \
  X (scaled, d[i] = a[i] * __builtin_inff ())                                  \
  X (reciprocal, d[i] = 1 / a[i])

ALL (DEFINE)

/* { dg-final { scan-remark-times {(?n)optimized: .*\[range-checks\]} 3 } } */
/* { dg-final { scan-remark-times {loop vectorized} >=2 } } */

#ifndef TWIN
#define TWIN
#include "floating-point.c"

#define COMPARE(name, ...)                                                     \
  SAME_MEMORY (name, AT_START (float) + 1, twos, 40, n);

int
main (void)
{
  float twos[40];
  SWEEP (i, 0, COUNT (twos) - 1)
    twos[i] = 2;
  SWEEP (n, 0, 41)
    {
      ALL (COMPARE)
    }
}
#endif
