/* The defaults on x86.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do assemble { target x86 } } */
/* { dg-option-sets "-O0" "-O2" } */

void
by_default (void)
{
  __builtin_spin_wait ();
  __builtin_spin_pause ();
}

__attribute__ ((rangesplit ("spin-wait-inst=auto", "spin-wait-count=4"))) void
automatic (void)
{
  __builtin_spin_wait ();
}

/* { dg-final { scan-function-times by_default {\tpause} 2 } } */
/* { dg-final { scan-function-times automatic {\tpause} 4 } } */
/* { dg-final { scan-assembler-not {\tcall} } } */
