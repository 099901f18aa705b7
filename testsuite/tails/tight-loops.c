/* A tight loop of a changed function stays within one line of 64 bytes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target x86 } } */
/* { dg-options "-march=x86-64-v3" } */
/* { dg-option-sets "-O2" "-O3 -g" } */

#include "twin.h"
#include "prepared.h"

KERNEL (changed) (u32 *y, const u32 *x, long n)
{
  for (long i = 0; i < n; i++)
    y[i] += 3 * x[i];
  return 0;
}

/* { dg-final { scan-assembler {\.p2align 6,,(15|31|47)} } } */

#ifndef TWIN
#define TWIN
#include "tight-loops.c"

int
main (void)
{
  SWEEP (n, 0, 70)
    SAME_MEMORY (changed, AT_START (u32), AT_END (u32, n), n);
}
#endif
