/* A register variable has no address to test, and a masked access must not lose
   its address space.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target x86 } } */
/* { dg-options "-march=x86-64-v3" } */

/* The linter has no such variables.  */
#ifdef __clang__
char *cursor;
#else
register char *cursor asm ("r15");
#endif

void
through_register (const char *s, long n)
{
  for (long i = 0; i < n; i++)
    cursor[i] = (char) (s[i] + 1);
}

void
from_segment (int *d, const int __seg_gs *restrict s, int n)
{
  for (int i = 0; i < n; i++)
    if (d[i])
      d[i] = s[i] + 1;
}

/* { dg-final { scan-remark-not {optimized: rangesplit: } } } */
/* { dg-final { scan-loop from_segment {%gs:} } } */
