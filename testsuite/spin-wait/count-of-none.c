/* The attribute cannot give a count for "none" either.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-fplugin-arg-rangesplit-spin-wait-inst=none" } */

__attribute__ ((rangesplit ("spin-wait-count=2"))) void
f (void) /* { dg-error "nothing to count" } */
{
  __builtin_spin_wait ();
}
