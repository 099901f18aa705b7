/* The main loop is left with no division, no minimum and one branch, even when
   it stays scalar.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target { x86 || aarch64 } } } */
/* { dg-options "-fno-tree-vectorize -fplugin-arg-rangesplit-stress" } */

void
ring (int *out, const int *in, int n)
{
  for (int i = 0; i < n; i++)
    out[i] = in[(i + n - 1) % n] + in[(i + 1) % n];
}

/* { dg-final { scan-loop-not ring div } } */

void
clamped (int *out, const int *in, int n)
{
  for (int i = 0; i < n; i++)
    out[i] = in[i > 1 ? i - 1 : 0] + in[i + 1 < n - 1 ? i + 1 : n - 1];
}

/* { dg-final { scan-loop-not clamped {cmov|csel|csinc} } } */

void
edges (int *out, const int *in, int n)
{
  for (int i = 0; i < n; i++)
    out[i] = i == 0 || i == n - 1 ? in[i] : in[i - 1] + in[i + 1];
}

/* { dg-final { scan-loop-times edges {\t(j[a-z]+|b\.?[a-z]{2}|cbn?z)\t} 1 } } */
/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[conditions\]} 3 } } */
