/* A vectorized loop on short rows, which spends its time in the scalar
   remainder.  It ends with a vector instead.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "examples.h"

void
BUILD::blend (uint8_t *__restrict out, const uint8_t *__restrict a,
	      const uint8_t *__restrict b, long n)
{
  for (long i = 0; i < n; i++)
    out[i] = (a[i] + b[i] + 1) >> 1;
}
