/* The user's word on the alignment of loops stands.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target x86 } } */
/* { dg-option-sets "-O2 -fno-align-loops" "-O2 -falign-loops=8" } */

void
add (int *y, const int *x, long n)
{
  /* { dg-optimized {vectorized} "" "" .+1 } */
  for (long i = 0; i < n; i++)
    y[i] += x[i];
}

/* { dg-final { scan-assembler-not {\.p2align 6,,} } } */
