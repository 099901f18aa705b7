/* Widened products that a cleaned loop accumulates under a condition.  Each
   must meet the condition of its own iteration.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-march=x86-64-v4" { target avx512 } } */

#include "twin.h"

#define ACCUMULATE(name, update, product)                                      \
  KERNEL (name) (const u32 *a, const u32 *b, long n, u64 size)                 \
  {                                                                            \
    u64 total = 1;                                                             \
    for (long i = 0; i < n; i++)                                               \
      {                                                                        \
	if ((u64) i >= size)                                                   \
	  check_failed (i);                                                    \
	u64 term = (product);                                                  \
	if (a[i] & 4)                                                          \
	  total update term;                                                   \
      }                                                                        \
    return total;                                                              \
  }

ACCUMULATE (add, +=, (u64) a[i] * b[i])
ACCUMULATE (subtract, -=, (u64) b[i] * 7)
ACCUMULATE (toggle, ^=, (u64) a[i] * b[i])
ACCUMULATE (add_signed, +=, (int64_t) (int) a[i] * (int) b[i])

#ifndef TWIN
#define TWIN
#include "widened-products.c"

int
main (void)
{
  SWEEP (n, 0, 70)
    {
      SAME_MEMORY (add, AT_START (u32), AT_END (u32, n), n, 64);
      SAME_MEMORY (subtract, AT_START (u32), AT_END (u32, n), n, 64);
      SAME_MEMORY (toggle, AT_START (u32), AT_END (u32, n), n, 64);
      SAME_MEMORY (add_signed, AT_START (u32), AT_END (u32, n), n, 64);
    }
}
#endif

/* { dg-final { scan-remark-times {\[range-checks\]} 4 } } */
