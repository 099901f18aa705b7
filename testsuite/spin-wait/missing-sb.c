/* "sb" is refused where the target lacks it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target aarch64 } } */
/* { dg-options "-march=armv8-a -fplugin-arg-rangesplit-spin-wait-inst=sb" } */

void
f (void)
{
  __builtin_spin_wait (); /* { dg-error {'spin-wait-inst=sb' needs .*\+sb} } */
}
