/* The guards of this loop's main loop would contradict each other, and its
   count would have an empty range.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O3 -fplugin-arg-rangesplit-stress" } */

unsigned long
descend (const unsigned long *a, signed char n, unsigned long length)
{
  unsigned long sum = 0;
  signed char i = n;
  for (; i > 0; i -= 2)
    {
      if ((unsigned) (2 * i) >= (unsigned) length)
	return sum + i * 90L;
      sum = (sum ^ a[2 * i]) * 0x9e3779b97f4a7c15 + 50;
      if (__builtin_for_post_loop ((i == 0) | (40 - i <= 1)))
	return sum + i * 57L;
    }
  return sum ^ i;
}

/* { dg-final { scan-remark-not {(?n)optimized: .*\[conditions\]} } } */
/* { dg-final { scan-remark {too few iterations would be left for the main loop} } } */
