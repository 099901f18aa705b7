/* Wrong calls of the builtins are errors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */

void
f (int x)
{
  __builtin_for_pre_loop ();	  /* { dg-error "too few arguments" } */
  __builtin_for_post_loop (x, x); /* { dg-error "too many arguments" } */
  __builtin_spin_wait (x);	  /* { dg-error "too many arguments" } */
}
