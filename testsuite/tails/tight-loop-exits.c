/* A tight loop with two exits stays within one line too, also where the user
   asks for aligned loops.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target x86 } } */
/* { dg-option-sets "-O2" "-O2 -falign-loops=64" } */

long
add_until (const int *x, const int *at, long size, long n, long most)
{
  long sum = 0;
  /* { dg-optimized {split into} "" "" .+1 } */
  for (long i = 0; i < n; i++)
    {
      if (__builtin_for_post_loop (i >= size))
	__builtin_abort ();
      sum += x[at[i]];
      if (sum > most)
	break;
    }
  return sum;
}

/* { dg-final { scan-assembler {\.p2align 6,,(31|47)} } } */
