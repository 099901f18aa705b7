/* Unsigned indices that do wrap, in a sparse mapping of 4 GiB.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */
/* { dg-additional-options "-march=armv8.2-a+sve" { target sve } } */
/* { dg-option-sets "-O2" "-O3" } */

#include "twin.h"

KERNEL (offset) (u8 *a, u32 first, u32 stride, u32 n)
{
  for (u32 i = 0; i < n; i++)
    a[first + i] += i;
  return 0;
}

KERNEL (downwards) (u8 *a, u32 first, u32 stride, u32 n)
{
  for (u32 i = 0; i < n; i++)
    a[first - i] ^= 3;
  return 0;
}

KERNEL (strided) (u8 *a, u32 first, u32 stride, u32 n)
{
  for (u32 i = 0; i < n; i++)
    a[first + i * stride] += 5;
  return 0;
}

KERNEL (image) (u8 *a, u32 first, u32 stride, u32 n)
{
  for (u32 y = 0; y < stride; y++)
    for (u32 x = 0; x < n; x++)
      a[first + y * n + x] += y + 1;
  return 0;
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*advance evenly \[alias\]} >=3 } } */

#ifndef TWIN
#define TWIN
#include "wrapping.c"

enum
{
  reach = 512
};

typedef u64 kernel (u8 *, u32, u32, u32);

/* What RUN leaves at both ends of the index range, and just outside them.  */

UNOPTIMIZED static u64
ends_after (kernel *run, u8 *a, u32 first, u32 stride, u32 n)
{
  u64 trace = 0;
  run (a, first, stride, n);
  for (long end = 0; end <= 1L << 32; end += 1L << 32)
    for (long i = end - reach; i < end + reach; i++)
      RECORD (1, a[i]), a[i] = 0;
  return trace;
}

#define COMPARE(name)                                                          \
  EXPECT (ends_after (kernel_##name, a, first, stride, n)                      \
	  == ends_after (twin_##name, a, first, stride, n))

int
main (void)
{
  static const long firsts[] = { -100, -70, -33, -32, -1, 0, 31, 32, 69 };
  static const long lengths[] = { 0, 1, 32, 33, 70 };
  u8 *a = mmap (NULL, (1L << 32) + 2 * reach, PROT_READ | PROT_WRITE,
		MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  EXPECT (a != MAP_FAILED);
  a += reach;
  SWEEP_OVER (first, firsts)
    SWEEP_OVER (n, lengths)
      SWEEP (stride, 0, 2)
	{
	  COMPARE (offset);
	  COMPARE (downwards);
	  COMPARE (strided);
	  COMPARE (image);
	}
}
#endif
