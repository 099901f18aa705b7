/* A main loop without its checks is vectorized at -O2, but never against -Os or
   -fno-tree-vectorize.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target { x86 || aarch64 } } } */
/* { dg-option-sets "-O2" "-O3" "-Os" "-O2 -fno-tree-vectorize" } */

void
add (int *restrict out, const int *restrict in, long length, long n)
{
  for (long i = 0; i < n; i++)
    {
      if (i >= length)
	__builtin_abort ();
      out[i] += in[i];
    }
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[range-checks\]} 1 { target { ! { set:-Os || set:-fno-tree-vectorize } } } } } */
/* { dg-final { scan-remark {loop vectorized} { target { ! { set:-Os || set:-fno-tree-vectorize } } } } } */
/* { dg-final { scan-remark-not {loop vectorized} { target { set:-Os || set:-fno-tree-vectorize } } } } */
/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[range-checks\]} 0 { target set:-Os } } } */
