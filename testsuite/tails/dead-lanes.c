/* What is known of the values in live lanes need not hold in the others.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target avx512 } } */
/* { dg-options "-O3 -march=x86-64-v4 -fplugin-arg-rangesplit-stress" } */
/* { dg-option-sets "" "-fplugin-arg-rangesplit-align" } */

#include "twin.h"

#define DEFINE(name, ...)                                                      \
  KERNEL (name) (const int *x, const int *y, int centre, int n)                \
  {                                                                            \
    int sum = 0;                                                               \
    for (int i = 0; i < n; i++)                                                \
      {                                                                        \
	int d = x[i] - centre;                                                 \
	sum += (__VA_ARGS__);                                                  \
      }                                                                        \
    return sum;                                                                \
  }

#define ALL(X)                                                                 \
  X (square, d *d < y[i])                                                      \
  X (magnitude, __builtin_abs (d * 40000 - 147483648) < y[i])                  \
  X (absorbed, d *y[i])

ALL (DEFINE)

/* { dg-final { scan-remark-times {ends with (a|one of GCC's) masked} 3 } } */

#ifndef TWIN
#define TWIN
#include "dead-lanes.c"

#define COMPARE(name, ...) SAME (name, x, y, 50000, n);

int
main (void)
{
  static int x[70], y[70];
  for (int i = 0; i < 70; i++)
    {
      x[i] = 50000 + i;
      y[i] = 10;
    }
  SWEEP (n, 0, 70)
    {
      ALL (COMPARE)
    }
}
#endif
