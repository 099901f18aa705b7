/* If-conversion may leave a version of a nest whose inner loop has masked
   stores and no scalar twin.  The gate does not take those for the fields of a
   record.

   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target x86 } } */
/* { dg-options "-O3 -march=x86-64-v3" } */

#include "twin.h"

KERNEL (nest) (u32 *a, const u32 *b, long rows, long n, long count, u32 stop)
{
  for (long y = 0; y < rows; y++)
    for (long i = 0; i < n; i++, a += count, b += count)
      for (long j = 0; j < count; j++)
	{
	  if ((u8) b[j] == stop)
	    break;
	  a[j] = (b[j] ^ stop) + 1;
	}
  return 0;
}

/* { dg-final { scan-remark {copied for a run-time value of 2} } } */

#ifndef TWIN
#define TWIN
#include "masked-records.c"

int
main (void)
{
  SWEEP (count, 0, 5)
    SWEEP (n, 0, 20)
      SWEEP (stop, 0, 3)
	SAME_MEMORY (nest, AT_END (u32, 2 * n * count), AT_START (u32), 2, n,
		     count, random_bytes[4 * stop]);
}
#endif
