/* A constant hint can make a handler dead that holds another hint.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-fnon-call-exceptions" } */
/* { dg-option-sets "-O0" "-O2" } */

int
divide (int x)
{
  try
    {
      return x / __builtin_for_post_loop (true);
    }
  catch (...)
    {
      return __builtin_for_post_loop (x > 2);
    }
}

/* { dg-final { scan-assembler-not {for_post_loop|__cxa_begin_catch} } } */
