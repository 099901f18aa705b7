/* No test uses the operands of an address, if a setjmp may return to them after
   they have changed.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */

#include <setjmp.h>

jmp_buf place;
void may_jump (void);
long next (long);

long
shifted_copy (int *d, const int *s, long k, long m, int n)
{
  setjmp (place);
  may_jump ();
  long offset = k + m;
  k = next (k);
  may_jump ();
  for (int i = 0; i < n; i++)
    d[offset + i] = s[i] + 1;
  return k;
}

/* { dg-final { scan-remark {lives across a setjmp} { target gcc==12 } } } */
