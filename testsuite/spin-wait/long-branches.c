/* Branches reach over a hundred waits of count 99, which is farther than
   AArch64's "tbz" can.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do assemble } */
/* { dg-options "-fplugin-arg-rangesplit-spin-wait-inst=nop -fplugin-arg-rangesplit-spin-wait-count=99" } */
/* { dg-option-sets "-Os" "-O2" } */

#define TEN(x) x x x x x x x x x x

void
wait_for_bit (volatile int *word)
{
  while (*word & 8)
    {
      TEN (TEN (__builtin_spin_wait ();))
    }
}

/* { dg-final { scan-function-times wait_for_bit {\tnop} 9900 } } */
