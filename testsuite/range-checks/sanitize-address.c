/* AddressSanitizer still reports the first element beyond a buffer whose stated
   length is too great.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target { native && asan } } } */
/* { dg-options "-fsanitize=address -fplugin-arg-rangesplit-stress" } */
/* { dg-shouldfail "the buffer is shorter than its length says" } */
/* { dg-output {heap-buffer-overflow.* 0 bytes (to the right of|after) 148-byte region} } */

#include <stdlib.h>

__attribute__ ((noipa)) void
fill (int *a, long length, long n)
{
  for (long i = 0; i < n; i++)
    {
      if (i >= length)
	abort ();
      a[i] = i;
    }
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[range-checks\]} 1 } } */

int
main (void)
{
  fill (malloc (37 * sizeof (int)), 100, 64);
}
