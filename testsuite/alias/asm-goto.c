/* The test for a whole nest does not follow the asm goto that leads into it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O1 -ftree-vectorize -fno-tree-sink" } */

void
add_rows (float *y, const float *x)
{
  long row = 0;
  asm goto ("" : : : : next_row);
next_row:
  for (long i = 0; i < 100; i++)
    y[row * 128 + i] += x[row * 256 + i];
  if (++row < 100)
    goto next_row;
}

/* { dg-final { scan-remark {tests made ahead of the nest} { target { x86 && gcc==12 } } } } */
