/* A NaN that is compared with itself for order raises no flag.

   Flags: -O2
   Fails on x86_64: 11.3 12.2 13.4 14.4 15.3 16.2
   Fails on aarch64: 12.2 15.2

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <fenv.h>

__attribute__ ((noipa)) int
below_first (const float *a)
{
  float first = a[0];
  int count = 0;
  for (int i = 0; i < 1; i++)
    count += a[i] < first;
  return count;
}

int
main (void)
{
  const float nan = __builtin_nanf ("");
  feclearexcept (FE_ALL_EXCEPT);
  return below_first (&nan) || !fetestexcept (FE_INVALID);
}
