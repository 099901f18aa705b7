/* The kernels of checks.h, peeled and split by hand.  An access through
   data () is one whose check is known to pass.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/bench/kernels/checks.h"
#include <algorithm>
#include <cstdlib>

using std::min;

/* Whether the N bytes at P lie apart from the object HEADER itself.  */

static bool
misses (const void *p, size_t n, const byte_vector &header)
{
  auto start = reinterpret_cast<uintptr_t> (p);
  auto object = reinterpret_cast<uintptr_t> (&header);
  return start + n <= object || object + sizeof (header) <= start;
}

void
p_null (float *o, const float *a, const config *c, size_t n)
{
  if (n == 0)
    return;
  if (!c)
    abort ();
  o[0] = a[0] + c->bias;
  for (size_t i = 1; i < n; i++)
    o[i] = a[i] + c->bias;
}

void
p_at (float *o, const float *a, const ints &w, size_t k, size_t n)
{
  if (n == 0)
    return;
  int x = w.at (k);
  o[0] = a[0] * x;
  for (size_t i = 1; i < n; i++)
    o[i] = a[i] * x;
}

void
p_at2 (float *o, float *p, const float *a, const ints &w, const ints &z,
       size_t k, size_t n)
{
  if (n == 0)
    return;
  int x = w.at (k);
  o[0] = a[0] * x;
  int y = z.at (k);
  p[0] = a[0] + y;
  for (size_t i = 1; i < n; i++)
    {
      o[i] = a[i] * x;
      p[i] = a[i] + y;
    }
}

void
p_opt (float *o, const float *a, const std::optional<int> &gain, size_t n)
{
  if (n == 0)
    return;
  int x = gain.value ();
  o[0] = a[0] * x;
  for (size_t i = 1; i < n; i++)
    o[i] = a[i] * x;
}

void
p_chain (float *o, const float *a, const node *p, size_t n)
{
  if (n == 0)
    return;
  int x = gain_of (p);
  o[0] = a[0] * x;
  for (size_t i = 1; i < n; i++)
    o[i] = a[i] * x;
}

void
p_div (int *o, const int *a, int x, int y, size_t n)
{
  if (n == 0)
    return;
  int quotient = x / y;
  o[0] = a[0] + quotient;
  for (size_t i = 1; i < n; i++)
    o[i] = a[i] + quotient;
}

void
m_rows (matrix &c, const matrix &b, size_t r, size_t k, float s, size_t n)
{
  if (n == 0)
    return;
  c[r][0] += s * b[k][0];
  floats &to = c.data ()[r];
  const floats &from = b.data ()[k];
  size_t j = 1;
  for (size_t safe = min ({ n, to.size (), from.size () }); j < safe; j++)
    to.data ()[j] += s * from.data ()[j];
  for (; j < n; j++)
    to[j] += s * from[j];
}

void
r_saxpy (floats &y, const floats &x, float s, size_t n)
{
  size_t i = 0;
  for (size_t safe = min ({ n, x.size (), y.size () }); i < safe; i++)
    y.data ()[i] += s * x.data ()[i];
  for (; i < n; i++)
    y[i] += s * x[i];
}

void
r_add (ints &o, const ints &a, const ints &b)
{
  size_t i = 0;
  for (size_t safe = min ({ o.size (), a.size (), b.size () }); i < safe; i++)
    o.data ()[i] = a.data ()[i] + b.data ()[i];
  for (; i < o.size (); i++)
    o[i] = a[i] + b[i];
}

void
r_at (ints &o, const ints &a, int n)
{
  int i = 0;
  int safe = n < 0 ? 0 : min ({ size_t (n), o.size (), a.size () });
  for (; i < safe; i++)
    o.data ()[i] = a.data ()[i] * 3;
  for (; i < n; i++)
    o.at (i) = a.at (i) * 3;
}

void
r_sum (int *out, const ints &a, size_t n)
{
  unsigned sum = 0;
  size_t i = 0;
  for (size_t safe = min (n, a.size ()); i < safe; i++)
    sum += a.data ()[i];
  for (; i < n; i++)
    sum += a[i];
  *out = sum;
}

void
r_span (byte_span o, byte_span a, size_t n)
{
  size_t i = 0;
  for (size_t safe = min ({ n, o.size (), a.size () }); i < safe; i++)
    o.data ()[i] ^= a.data ()[i];
  for (; i < n; i++)
    o[i] ^= a[i];
}

void
r_abort (int *o, size_t o_size, const int *a, size_t a_size, size_t offset,
	 size_t n)
{
  size_t available = offset < a_size ? a_size - offset : 0;
  size_t i = 0;
  for (size_t safe = min ({ n, o_size, available }); i < safe; i++)
    o[i] = a[i + offset] + 1;
  for (; i < n; i++)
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
  size_t i = 1;
  const float *in = a.data ();
  for (size_t safe = min ({ n, a.size (), o.size () + 1 }); i + 1 < safe; i++)
    o.data ()[i] = in[i - 1] + in[i] + in[i + 1];
  for (; i + 1 < n; i++)
    o[i] = a[i - 1] + a[i] + a[i + 1];
}

void
r_bytes (byte_vector &o, const byte_vector &a, size_t n)
{
  size_t i = 0;
  size_t safe = min ({ n, o.size (), a.size () });
  uint8_t *to = o.data ();
  const uint8_t *from = a.data ();
  if (misses (to, safe, o) && misses (to, safe, a))
    for (; i < safe; i++)
      to[i] = from[i] + 1;
  for (; i < n; i++)
    o[i] = a[i] + 1;
}

void
c_fdot (float *out, const floats &a, const floats &b, size_t n)
{
  float sum = 0;
  size_t i = 0;
  for (size_t safe = min ({ n, a.size (), b.size () }); i < safe; i++)
    sum += a.data ()[i] * b.data ()[i];
  for (; i < n; i++)
    sum += a[i] * b[i];
  *out = sum;
}

void
b_edge (float *o, const float *a, int n)
{
  auto anywhere = [=] (int i) {
    float left = i == 0 ? 0.F : a[i - 1];
    float right = i == n - 1 ? 0.F : a[i + 1];
    o[i] = left + a[i] + right;
  };
  int i = 0;
  if (n > 0)
    anywhere (i++);
  for (; i < n - 1; i++)
    o[i] = a[i - 1] + a[i] + a[i + 1];
  for (; i < n; i++)
    anywhere (i);
}

void
b_copy (float *o, const float *a, int n)
{
  auto anywhere = [=] (int i) {
    if (i == 0 || i == n - 1)
      o[i] = a[i];
    else
      o[i] = 0.5F * (a[i - 1] + a[i + 1]);
  };
  int i = 0;
  if (n > 0)
    anywhere (i++);
  for (; i < n - 1; i++)
    o[i] = 0.5F * (a[i - 1] + a[i + 1]);
  for (; i < n; i++)
    anywhere (i);
}

void
b_clamp (float *o, const float *a, int n)
{
  auto anywhere = [=] (int i) {
    o[i] = a[i - 1 > 0 ? i - 1 : 0] + a[i] + a[i + 1 < n - 1 ? i + 1 : n - 1];
  };
  int i = 0;
  if (n > 0)
    anywhere (i++);
  for (; i < n - 1; i++)
    o[i] = a[i - 1] + a[i] + a[i + 1];
  for (; i < n; i++)
    anywhere (i);
}

void
b_wrap (float *o, const float *a, int n)
{
  int i = 0;
  for (; i < n - 1; i++)
    o[i] = a[i + 1] - a[i];
  for (; i < n; i++)
    o[i] = a[(i + 1) % n] - a[i];
}
