/* The dump shows each segment, each merge and the form of each test.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target avx2 } } */
/* { dg-options "-march=x86-64-v3 -O3 -fplugin-arg-rangesplit-dump -fplugin-arg-rangesplit-stress" } */

void
stencil (float *y, const float *x, long n)
{
  for (long i = 0; i < n; i++)
    y[i] = x[i] + x[i + 3];
}

void
reverse (float *y, const float *x, long n)
{
  for (long i = 0; i < n; i++)
    y[i] = x[-i] + 1;
}

void
gap (float *x, long s, long n)
{
  for (long i = 0; i < n; i++)
    x[i * s] = (x[i * s + 1] + 3) / (x[i * s + 1] + 5) / (x[i * s + 1] + 7);
}

/* { dg-final { scan-dump rangesplit_vector {(?n)^segment: base .*, seg_len .*, access_size 4, alignment 4$} } } */
/* { dg-final { scan-dump rangesplit_vector {(?n)^merged: base .*, access_size 16,} } } */
/* { dg-final { scan-dump rangesplit_vector {(?n)^test safe distance: } } } */
/* { dg-final { scan-dump rangesplit_vector {(?n)^test ranges apart: .* > } } } */
/* { dg-final { scan-dump rangesplit_vector {(?n)^test step bound: .* (>= 8|> 7)$} } } */
