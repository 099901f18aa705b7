/* Tests that are made once for a nest, with rows that drift into each other.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */
/* { dg-additional-options "-march=armv8.2-a+sve" { target sve } } */
/* { dg-option-sets "-O2" "-O3" } */

#include "twin.h"

KERNEL (same_stride) (u32 *d, const u32 *a, long s, long t, int w, int h)
{
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      d[y * s + x] = a[y * s + x] * 3 + 1;
  return 0;
}

KERNEL (two_strides) (u32 *d, const u32 *a, long s, long t, int w, int h)
{
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      d[y * s + x] = a[y * t + x] * 3 + 1;
  return 0;
}

KERNEL (one_row) (u32 *d, const u32 *a, long s, long t, int w, int h)
{
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      d[y * s + x] += a[x];
  return 0;
}

/* The store has one test with both loads, but not for the whole nest.  */
KERNEL (
    two_loads) (u32 *d, const u32 *a, long s, u8 *restrict out, long w, long h)
{
  for (long y = 0; y < h; y++)
    for (long x = 0; x < w; x++)
      {
	d[y * s + x] = a[y * 100 + x] + 1;
	out[x] = a[y * 100 + x + 32];
      }
  return 0;
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*ahead of the nest \[alias\]} >=3 } } */

#ifndef TWIN
#define TWIN
#include "nests.c"

#define COMPARE(name)                                                          \
  SAME_MEMORY (name, AT_MIDDLE (u32), AT_MIDDLE (u32) + distance, s, 21, 19, 3)

int
main (void)
{
  static const long strides[] = { -25, 0, 5, 19, 21, 30 };
  SWEEP_OVER (s, strides)
    SWEEP (distance, -115, 85)
      {
	COMPARE (same_stride);
	COMPARE (two_strides);
	COMPARE (one_row);
	SAME_MEMORY (two_loads, AT_MIDDLE (u32) + distance, AT_MIDDLE (u32),
		     100 + s, AT_START (u8), 16, 2);
      }
}
#endif
