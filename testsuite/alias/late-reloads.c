/* A value that only later iterations are sure to load is not read ahead of the
   loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */
/* { dg-option-sets "-O2" "-O3" } */

#include "twin.h"

KERNEL (
    leaves_first) (u8 *const *data, u8 *out, const int *on, long n, long last)
{
  for (long i = 0; i < n; i++)
    {
      u8 value = 0;
      if (on[i])
	value = (*data)[i];
      out[i] = value;
      if (i >= last)
	break;
      (*data)[i] = 1;
    }
  return 0;
}

/* { dg-final { scan-remark-not {stay in registers} } } */

#ifndef TWIN
#define TWIN
#include "late-reloads.c"

int
main (void)
{
  static const int off[40];
  SWEEP (n, 0, 40)
    SAME_MEMORY (leaves_first, NULL, AT_END (u8, n), off, n, 0);
}
#endif
