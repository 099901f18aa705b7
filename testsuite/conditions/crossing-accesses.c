/* Once a condition is gone, a load does not rise above a store that it depends
   on while that store sinks.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-option-sets "-O2" "-O3" } */

#include "twin.h"

#ifndef TWIN
u32 kernel_table[40][8], twin_table[40][8];
#endif

KERNEL (rows) (void *memory, int shift, int n, int edge)
{
  memcpy (LOCAL (table), memory, sizeof LOCAL (table));
  for (int i = 0; i < n; i++)
    {
      LOCAL (table)[i][1] = 0;
      if (i < edge)
	LOCAL (table)[i + shift][0] ^= 1;
      LOCAL (table)[i][2] = 0;
      LOCAL (table)[i + shift][1] ^= 1;
    }
  memcpy (memory, LOCAL (table), sizeof LOCAL (table));
  return 0;
}

/* { dg-final { scan-remark {(?n)optimized: rangesplit: .*\[conditions\]} } } */

#ifndef TWIN
#define TWIN
#include "crossing-accesses.c"

int
main (void)
{
  SWEEP (n, 0, 39)
    SWEEP (shift, 0, 1)
      SAME_MEMORY (rows, AT_START (u32), shift, n, 30);
}
#endif
