/* A narrow counter that is read after its loop has the right value when the
   post-loop makes more iterations than its signed type could count.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-option-sets "-O2" "-O2 -fno-tree-vectorize" "-O3" } */

#include "twin.h"

#define DEFINE(name, counter)                                                  \
  KERNEL (name) (counter n, u64 edge)                                          \
  {                                                                            \
    u64 hash = 0;                                                              \
    counter i = 0;                                                             \
    for (;; i++)                                                               \
      {                                                                        \
	hash = (hash ^ i) * 31 + (i < edge ? 7 : 3);                           \
	if (i >= n)                                                            \
	  return hash ^ i;                                                     \
      }                                                                        \
  }

DEFINE (bytes, u8)
DEFINE (halves, uint16_t)

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[conditions\]} 2 } } */

#ifndef TWIN
#define TWIN
#include "narrow-final-value.c"

int
main (void)
{
  SWEEP (n, 0, 255)
    SWEEP (edge, 0, 3)
      {
	SAME_MEMORY (bytes, n, edge);
	SAME_MEMORY (halves, 256 * n, edge);
      }
}
#endif
