/* A masked access reaches an object that is smaller than its vector, and
   touches no dead lane even if its mask turns out to be constant.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target avx512 } } */
/* { dg-option-sets "-O2 -march=skylake-avx512" "-O3 -march=skylake-avx512" } */
/* { dg-option-sets "-O3 -march=skylake-avx512 -mprefer-vector-width=128" } */

#include "twin.h"

u32 LOCAL (small)[4];

KERNEL (fill) (u32 *p, int n, u32 first)
{
  u32 before = LOCAL (small)[1];
  for (int i = 0; i < n; i++)
    p[i] = first + i;
  return LOCAL (small)[1] - before;
}

KERNEL (two_lengths) (u32 *restrict out, const u32 *restrict p, int brief)
{
  int n = brief ? 13 : 21;
  for (int i = 0; i < n; i++)
    out[i] = p[i] * 3;
  return 0;
}

KERNEL (known_remainder) (u32 *restrict out, const u32 *restrict p, u64 n)
{
  n |= 7;
  for (u64 i = 0; i < n; i++)
    out[i] = p[i] * 3;
  return 0;
}

KERNEL (two_sizes) (u32 *restrict wide, u16 *restrict narrow, int brief)
{
  int n = brief ? 66 : 130;
  for (int i = 0; i < n; i++)
    {
      narrow[i] = i * 3;
      wide[i] = 1;
    }
  return 0;
}

/* { dg-final { scan-remark-times {ends with (a|one of GCC's) masked} >=3 } } */

#ifndef TWIN
#define TWIN
#include "partial-accesses.c"

#define kernel_on_small(name, ...) kernel_##name (kernel_small, __VA_ARGS__)
#define twin_on_small(name, ...) twin_##name (twin_small, __VA_ARGS__)

int
main (void)
{
  SWEEP (n, 0, 4)
    SAME (on_small, fill, n, 50 * n);
  SAME_MEMORY (two_lengths, AT_START (u32), AT_END (u32, 13), 1);
  SAME_MEMORY (two_lengths, AT_START (u32), AT_END (u32, 21), 0);
  SAME_MEMORY (known_remainder, AT_START (u32), AT_END (u32, 23), 20);
  SAME_MEMORY (two_sizes, AT_END (u32, 66), AT_START (u16), 1);
  SAME_MEMORY (two_sizes, AT_END (u32, 130), AT_START (u16), 0);
}
#endif
