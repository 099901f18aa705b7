/* A pointer that is stepped as an integer need not stay within an object, so it
   says nothing about the number of iterations.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-option-sets "-O2" "-O3" } */

#include "twin.h"

#define DEFINE(name, stored)                                                   \
  KERNEL (name) (char **out, char *p, size_t n, size_t m)                      \
  {                                                                            \
    for (size_t i = 0; i < n; i++)                                             \
      {                                                                        \
	out[i] = i < m ? (stored) : NULL;                                      \
	p = (char *) ((uintptr_t) p + ((uintptr_t) 1 << 60));                  \
      }                                                                        \
    return 0;                                                                  \
  }

DEFINE (tag, p)
DEFINE (tag_and_offset, p + 1)

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[conditions\]} 2 } } */

#ifndef TWIN
#define TWIN
#include "tagged-pointers.c"

int
main (void)
{
  static char object[2];
  SWEEP (n, 0, 70)
    SWEEP (m, 0, 70)
      {
	SAME_MEMORY (tag, AT_END (char *, n), object, n, m);
	SAME_MEMORY (tag_and_offset, AT_END (char *, n), object, n, m);
      }
}
#endif
