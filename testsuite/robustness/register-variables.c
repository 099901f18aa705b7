/* A variable that is held in a named register has no address to give memmove.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target x86 } } */
/* { dg-options "-march=x86-64-v3" } */
/* { dg-option-sets "-O2" "-O3" } */

typedef char bytes __attribute__ ((vector_size (32)));

bytes
shift (bytes given, unsigned long size, unsigned long n)
{
  register bytes held asm ("ymm5") = given;
  asm ("" : "+x"(held));
  /* { dg-missed {part of a register variable} "" "" .+1 } */
  for (unsigned long i = 0; i < n; i++)
    {
      if (i + 1 >= size)
	__builtin_abort ();
      held[i] = held[i + 1];
    }
  asm ("" : "+x"(held));
  return held;
}
