/* A counter is read after an exit that leaves two loops, and its start comes
   from the outer one.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-option-sets "-O2" "-O3" } */

#include "twin.h"

KERNEL (search) (const u8 *text, const u32 *starts, long rows, long key)
{
  for (long row = 0; row < rows; row++)
    {
      u64 counter = starts[row];
      for (long i = 0; i != 100; i++, counter += 3)
	if (text[i ? i - 1 : 0] == key + row)
	  goto found;
      return counter * 8 + row;
    found:;
    }
  return 0;
}

/* { dg-final { scan-remark {(?n)optimized: rangesplit: .*\[conditions\]} { target gcc>=12 } } } */

#ifndef TWIN
#define TWIN
#include "leaving-a-nest.c"

int
main (void)
{
  u8 text[100];
  for (int i = 0; i < 100; i++)
    text[i] = i;
  SWEEP (key, 90, 101)
    SWEEP (rows, 0, 5)
      SAME_MEMORY (search, text, AT_END (u32, rows), rows, key);
}
#endif
