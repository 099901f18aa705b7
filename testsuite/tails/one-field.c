/* A masked ending reads nothing after the one field that a loop uses of its
   last record. SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-rangesplit-stress" } */
/* { dg-option-sets "-march=skylake-avx512" { target avx512 } } */
/* { dg-option-sets "-march=armv8.2-a+sve" { target sve } } */

#include "twin.h"

KERNEL (third) (u64 *a, const u64 *b, u32 n, u8 k, u64 size)
{
  for (long i = 0; i < n; i++)
    {
      if (i >= size)
	check_failed (i);
      a[i] = (b[4 * i + 2] < k ? b[4 * i + 2] : k) + 1;
    }
  return 0;
}

/* { dg-final { scan-remark {\[range-checks\]} } } */
/* { dg-final { scan-remark-not {ends with one of GCC's masked} { target gcc>=15 } } } */

#ifndef TWIN
#define TWIN
#include "one-field.c"

int
main (void)
{
  SWEEP (n, 1, 70)
    SAME_MEMORY (third, AT_START (u64), AT_END (u64, 4 * n - 1), n, 9, 69);
}
#endif
