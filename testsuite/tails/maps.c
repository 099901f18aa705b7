/* Each ending at every length up to four vectors, against guard pages on both
   sides, and with outputs that overlap their inputs.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target { x86 || sve } } } */
/* { dg-options "-O3 -ffp-contract=off" } */
/* { dg-option-sets "-march=x86-64" "-march=x86-64-v3" { target x86 } } */
/* { dg-option-sets "-march=x86-64-v4 -mprefer-vector-width=512" { target x86 } } */
/* { dg-option-sets "-march=x86-64-v4 -fplugin-arg-rangesplit-tail=masked" { target x86 } } */
/* { dg-option-sets "-march=x86-64-v4 -fplugin-arg-rangesplit-tail=unmasked -fplugin-arg-rangesplit-align" { target x86 } } */
/* { dg-option-sets "-march=x86-64-v4 -fplugin-arg-rangesplit-stress -fplugin-arg-rangesplit-align" { target x86 } } */
/* { dg-option-sets "-march=armv8-a" "-march=armv8.2-a+sve -fplugin-arg-rangesplit-tail=masked" { target sve } } */

#include "twin.h"

#define DEFINE(name, to, from, qualifier, ...)                                 \
  KERNEL (name) (to * qualifier d, const from *qualifier a, long n)            \
  {                                                                            \
    for (long i = 0; i < n; i++)                                               \
      __VA_ARGS__;                                                             \
    return 0;                                                                  \
  }

#define APART(X)                                                               \
  X (words, u32, u32, restrict, d[i] = 3 * a[i] + 1)                           \
  X (bytes, u8, u8, restrict, d[i] = (a[i] + 7) >> 1)                          \
  X (widened, float, int16_t, restrict, d[i] = a[i] * 0.25f)                   \
  X (clamped, u8, int, restrict, d[i] = a[i] < 0 ? 0 : a[i] >> 23)             \
  X (counted, u32, u32, restrict, d[i] = a[i] + (u32) i)                       \
  X (conditional, u32, u32, restrict, if (a[i] & 1) d[i] = a[i] >> 1)          \
  X (updated, u32, u32, restrict, d[i] += a[i])                                \
  X (reversed, u32, u32, restrict, d[i] = a[n - 1 - i])

#define OVERLAPPING(X)                                                         \
  X (any_words, u32, u32, , d[i] = 3 * a[i] + 1)                               \
  X (any_bytes, u8, u8, , d[i] = a[i] + 7)                                     \
  X (any_narrowed, u8, u16, , d[i] = a[i] >> 4)

APART (DEFINE)
OVERLAPPING (DEFINE)

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: ends with .*\[tails\]} >=3 } } */
/* { dg-final { scan-remark-times {ends with (a|one of GCC's) masked} >=6 { target set:-fplugin-arg-rangesplit-tail=masked } } } */
/* { dg-final { scan-remark-not {ends with (a|one of GCC's) masked} { target set:-fplugin-arg-rangesplit-tail=unmasked } } } */
/* { dg-final { scan-remark-times {aligned to (32|64) bytes} >=6 { target set:-fplugin-arg-rangesplit-align } } } */

#ifndef TWIN
#define TWIN
#include "maps.c"

#define COMPARE_APART(name, to, from, ...)                                     \
  SAME_MEMORY (name, AT_END (to, n), AT_START (from), n);                      \
  SAME_MEMORY (name, AT_START (to), AT_END (from, n), n);

#define COMPARE_OVERLAPPING(name, to, from, ...)                               \
  SAME_MEMORY (name, AT_MIDDLE (to) + distance, AT_MIDDLE (from), n);

int
main (void)
{
  static const long distances[] = { -64, -33, -8, -1, 0, 1, 8, 17, 32, 64, 70 };
  SWEEP (n, 0, 260)
    {
      APART (COMPARE_APART)
      OVERLAPPING (COMPARE_APART)
      SWEEP_OVER (distance, distances)
	if (n < 40 || n % 8 == 3)
	  {
	    OVERLAPPING (COMPARE_OVERLAPPING)
	  }
    }
}
#endif
