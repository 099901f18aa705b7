/* Loops that reach vectors only once their spelling is seen through.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-ffp-contract=off" } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */

#define ARENA_BYTES 8192
#include "twin.h"

KERNEL (view) (u32 *out, const u32 *in, long down, long across, long w, long h)
{
  for (long y = 0; y < h; y++)
    /* { dg-optimized {addresses advance evenly} "" "" .+1 } */
    for (long x = 0; x < w; x++)
      out[y * down + x * across] = in[y * down + x * across] + 1;
  return 0;
}

/* This runs down the columns.  */
KERNEL (columns) (u32 *out, const u32 *in, long w, long h)
{
  for (long x = 0; x < w; x++)
    for (long y = 0; y < h; y++)
      out[y * w + x] = in[y * w + x] + 1;
  return 0;
}

/* { dg-final { scan-remark-times {addresses advance evenly} 1 } } */

/* GCC 15 and later give this whole vectors by themselves.  */
KERNEL (unrolled_by_hand) (u64 *a, u64 key, size_t n)
{
  /* { dg-optimized {vectorized, as its streams cannot overlap} "" { target { x86 && gcc<15 } } .+1 } */
  for (size_t i = 0; i + 1 < n; i += 2)
    {
      a[i] ^= key;
      a[i + 1] ^= key;
    }
  return 0;
}

KERNEL (key_in_union) (u8 *a, u32 whole, size_t n)
{
  union
  {
    u32 whole;
    u8 bytes[4];
  } key = { whole };
  /* { dg-optimized {period of 4} "" "" .+1 } */
  for (size_t i = 0; i < n; i++)
    a[i] ^= key.bytes[i % 4];
  return 0;
}

/* { dg-final { scan-function kernel_key_in_union {vpxor.*ymm} { target { x86 && gcc>=12 } } } } */

#ifndef TWIN
#define TWIN
#include "plain-spellings.c"

int
main (void)
{
  SWEEP (n, 0, 150)
    {
      SAME_MEMORY (unrolled_by_hand, AT_END (u64, n), 0x123456789, n);
      SAME_MEMORY (key_in_union, AT_END (u8, n), 0x12345678, n);
    }
  SWEEP (w, 0, 40)
    SWEEP (across, -1, 2)
      SWEEP (distance, -2, 2)
	{
	  SAME_MEMORY (view, AT_MIDDLE (u32) + distance, AT_MIDDLE (u32), 45,
		       across, w, 3);
	  SAME_MEMORY (columns, AT_MIDDLE (u32) + distance, AT_MIDDLE (u32),
		       across, w);
	}
}
#endif
