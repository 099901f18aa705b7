/* The builtins need nothing of a recent standard.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-Wall -Wextra -pedantic -Wsystem-headers" } */
/* { dg-option-sets "-std=c89" "-x c++ -std=c++98" "-x c++ -std=c++11" } */

int
f (int x)
{
  __builtin_spin_wait ();
  return __builtin_for_post_loop (x) + __builtin_for_pre_loop (x > 1);
}

/* { dg-final { scan-assembler-not {__builtin|rangesplit_} } } */
