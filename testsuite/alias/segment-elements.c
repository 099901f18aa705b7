/* An element of a vector stays in the vector's address space.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target x86 } } */
/* { dg-option-sets "-O2" "-O3" } */

typedef unsigned vector __attribute__ ((vector_size (16)));

void
number (__seg_gs vector *p, int n)
{
  for (int i = 0; i < n; i++, p++)
    (*p)[1] = i + 1;
}

/* { dg-final { scan-loop number {%gs:} } } */
