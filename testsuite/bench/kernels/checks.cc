/* The kernels of checks.h as a user writes them.  _GLIBCXX_ASSERTIONS puts a
   range check in each operator[].
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/bench/kernels/checks.h"
#include <cstdlib>

void
p_null (float *o, const float *a, const config *c, size_t n)
{
  for (size_t i = 0; i < n; i++)
    {
      if (!c)
	abort ();
      o[i] = a[i] + c->bias;
    }
}

void
p_at (float *o, const float *a, const ints &w, size_t k, size_t n)
{
  for (size_t i = 0; i < n; i++)
    o[i] = a[i] * w.at (k);
}

void
p_at2 (float *o, float *p, const float *a, const ints &w, const ints &z,
       size_t k, size_t n)
{
  for (size_t i = 0; i < n; i++)
    {
      o[i] = a[i] * w.at (k);
      p[i] = a[i] + z.at (k);
    }
}

void
p_opt (float *o, const float *a, const std::optional<int> &gain, size_t n)
{
  for (size_t i = 0; i < n; i++)
    o[i] = a[i] * gain.value ();
}

void
p_chain (float *o, const float *a, const node *p, size_t n)
{
  for (size_t i = 0; i < n; i++)
    o[i] = a[i] * gain_of (p);
}

void
p_div (int *o, const int *a, int x, int y, size_t n)
{
  for (size_t i = 0; i < n; i++)
    o[i] = a[i] + x / y;
}

void
m_rows (matrix &c, const matrix &b, size_t r, size_t k, float s, size_t n)
{
  for (size_t j = 0; j < n; j++)
    c[r][j] += s * b[k][j];
}

void
r_saxpy (floats &y, const floats &x, float s, size_t n)
{
  for (size_t i = 0; i < n; i++)
    y[i] += s * x[i];
}

void
r_add (ints &o, const ints &a, const ints &b)
{
  for (size_t i = 0; i < o.size (); i++)
    o[i] = a[i] + b[i];
}

void
r_at (ints &o, const ints &a, int n)
{
  for (int i = 0; i < n; i++)
    o.at (i) = a.at (i) * 3;
}

void
r_sum (int *out, const ints &a, size_t n)
{
  unsigned sum = 0;
  for (size_t i = 0; i < n; i++)
    sum += a[i];
  *out = sum;
}

void
r_span (byte_span o, byte_span a, size_t n)
{
  for (size_t i = 0; i < n; i++)
    o[i] ^= a[i];
}

void
r_abort (int *o, size_t o_size, const int *a, size_t a_size, size_t offset,
	 size_t n)
{
  for (size_t i = 0; i < n; i++)
    {
      if (i + offset >= a_size)
	abort ();
      if (i >= o_size)
	abort ();
      o[i] = a[i + offset] + 1;
    }
}

void
r_3pt (floats &o, const floats &a, size_t n)
{
  for (size_t i = 1; i + 1 < n; i++)
    o[i] = a[i - 1] + a[i] + a[i + 1];
}

void
r_bytes (byte_vector &o, const byte_vector &a, size_t n)
{
  for (size_t i = 0; i < n; i++)
    o[i] = a[i] + 1;
}

void
c_fdot (float *out, const floats &a, const floats &b, size_t n)
{
  float sum = 0;
  for (size_t i = 0; i < n; i++)
    sum += a[i] * b[i];
  *out = sum;
}

void
b_edge (float *o, const float *a, int n)
{
  for (int i = 0; i < n; i++)
    {
      float left = i == 0 ? 0.F : a[i - 1];
      float right = i == n - 1 ? 0.F : a[i + 1];
      o[i] = left + a[i] + right;
    }
}

void
b_copy (float *o, const float *a, int n)
{
  for (int i = 0; i < n; i++)
    if (i == 0 || i == n - 1)
      o[i] = a[i];
    else
      o[i] = 0.5F * (a[i - 1] + a[i + 1]);
}

void
b_clamp (float *o, const float *a, int n)
{
  for (int i = 0; i < n; i++)
    o[i] = a[i - 1 > 0 ? i - 1 : 0] + a[i] + a[i + 1 < n - 1 ? i + 1 : n - 1];
}

void
b_wrap (float *o, const float *a, int n)
{
  for (int i = 0; i < n; i++)
    o[i] = a[(i + 1) % n] - a[i];
}
