/* Counters are the operands of several sums, or of the steps of one.  GCC fills
   the second vector of such a group with the counters of the first.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-option-sets "-O2" "-O2 -fplugin-arg-rangesplit-stress" } */
/* { dg-option-sets "-O2 -fvect-cost-model=unlimited -ftree-vectorize" { target gcc<14 } } */

#include <stdlib.h>

typedef unsigned long word;

__attribute__ ((noipa)) word
four_sums (int n, word limit, word a, word b, word c, word d)
{
  word s = 0, t = 0, u = 0, v = 0;
  for (int i = 0; i < n; i++)
    {
      if (i >= limit)
	abort ();
      s += a, t += b, u += c, v += d;
      a += 2, b += 1, c += 1, d += 1;
    }
  return s + 3 * t + 5 * u + 7 * v;
}

__attribute__ ((noipa)) word
four_steps (word n, word limit, word a, word b, word c, word d)
{
  word s = 0;
  for (word i = 0; i < n; i++)
    {
      if (i >= limit)
	abort ();
      s += a, s += b, s += c, s += d;
      a += 3, b += 3, c += 3, d += 3;
    }
  return s;
}

/* With one counter all the lanes are alike.  */

__attribute__ ((noipa)) unsigned
one_counter (const unsigned *x, unsigned n, unsigned limit)
{
  unsigned s = 0, t = 0;
  for (unsigned i = 0; i < n; i++)
    {
      if (i >= limit)
	abort ();
      s += x[i] ^ i, t += x[i] & i;
    }
  return s + t;
}

int
main (void)
{
  static const unsigned zeros[40];
  for (word n = 0; n <= 40; n++)
    {
      word steps = n * (n - 1) / 2;
      if (four_sums (n, 40, 10, 200, 3000, 40000) != 295610 * n + 17 * steps
	  || four_steps (n, 40, 10, 200, 3000, 40000) != 43210 * n + 12 * steps
	  || one_counter (zeros, n, 40) != steps)
	return 1;
    }
  return 0;
}

/* { dg-final { scan-remark {(?n):17:.* missed: rangesplit: .* not tested for two counters} } } */
/* { dg-final { scan-remark {(?n):31:.* missed: rangesplit: .* not tested for two counters} } } */
/* { dg-final { scan-remark {(?n):47:.* optimized: loop vectorized} } } */
