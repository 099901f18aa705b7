/* Stores that fill one interleaved stream through two pointers stay on either
   side of a load between them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */
/* { dg-additional-options "-O3" } */

#include "twin.h"

#ifndef TWIN
struct row
{
  u32 cells[500];
};
#endif

KERNEL (
    two_spellings) (struct row *row, const u32 *in, u32 *restrict out, long k,
	       long n)
{
  u32 *cells = row->cells;
  for (long i = 0; i < n; i++)
    {
      row->cells[k + 2 * i] = i;
      out[i] = in[2 * i];
      cells[k + 2 * i + 1] = 7;
    }
  return 0;
}

/* { dg-final { scan-remark {one interleaved stream is reached in two ways} { target x86 } } } */

#ifndef TWIN
#define TWIN
#include "regrouping.c"

int
main (void)
{
  SWEEP (k, 0, 8)
    SAME_MEMORY (two_spellings, AT_START (struct row), AT_START (u32) + 4,
		 AT_END (u32, 100), k, 100);
}
#endif
