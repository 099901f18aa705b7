/* The inner loop's restrict pointers promise nothing about another row, in the
   main loop or in its copies.  GCC's own splitting has that fault.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-fno-split-loops" } */
/* { dg-option-sets "-O2" "-O3" } */
/* { dg-option-sets "-O2 -march=x86-64-v4 -mprefer-vector-width=512" { target avx512 } } */

#include "twin.h"

#ifndef TWIN
enum
{
  WIDTH = 32,
  ROWS = 30
};

INLINE void
add_row (u32 *restrict row, const u32 *restrict above, u32 more)
{
  for (int x = 0; x < WIDTH; x++)
    row[x] = above[x] + more;
}
#endif

KERNEL (running_sums) (u32 *table)
{
  memset (table, 0, sizeof *table * ROWS * WIDTH);
  for (long y = 1; y < ROWS; y++)
    add_row (table + y * WIDTH, table + (y - 1) * WIDTH,
	     __builtin_for_post_loop (y == ROWS - 1) ? 100 : 1);
  return 0;
}

/* { dg-final { scan-remark {(?n)optimized: rangesplit: .*\[hints\]} } } */

#ifndef TWIN
#define TWIN
#include "restrict-rows.c"

int
main (void)
{
  SAME_MEMORY (running_sums, AT_START (u32));
}
#endif
