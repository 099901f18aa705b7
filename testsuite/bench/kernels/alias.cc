/* The kernels of alias.h.  BY_HAND gives the ceiling: the same loops, told the
   facts that a run-time check could establish, and paying for no check.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/bench/kernels/alias.h"

#ifdef BY_HAND
#define INDEPENDENT _Pragma ("GCC ivdep")
#define UNALIASED __restrict
/* An index that cannot wrap.  */
using index32 = long;
/* A field that is read once.  */
template <typename T>
using field = T;
#else
#define INDEPENDENT
#define UNALIASED
using index32 = unsigned;
template <typename T>
using field = T &;
#endif

/* Enough arithmetic to repay strided loads and stores.  */

static inline float
heavy (float v)
{
  return (((v * .1F + .2F) * v + .3F) * v + .4F)
	 / (((v * .5F + .6F) * v + .7F) * v + 1);
}

void
saxpy (float *y, const float *x, float a, int n)
{
  INDEPENDENT
  for (int i = 0; i < n; i++)
    y[i] += a * x[i];
}

void
gap (float *x, long s, int n)
{
  INDEPENDENT
  for (int i = 0; i < n; i++)
    x[i * s] = x[i * s + 4] * .5F + 1;
}

void
far_gap (float *x, long s, int n)
{
  INDEPENDENT
  for (int i = 0; i < n; i++)
    {
      float a = x[i * s];
      float b = x[i * s + 40];
      x[i * s] = .6F * a + .8F * b;
      x[i * s + 40] = .6F * b - .8F * a;
    }
}

void
rot (float *x, float *y, long s, int n)
{
  INDEPENDENT
  for (int i = 0; i < n; i++)
    {
      float a = x[i * s];
      float b = y[i * s];
      x[i * s] = .6F * a + .8F * b;
      y[i * s] = .6F * b - .8F * a;
    }
}

void
rot_heavy (float *x, float *y, long s, int n)
{
  INDEPENDENT
  for (int i = 0; i < n; i++)
    {
      float a = x[i * s];
      float b = y[i * s];
      x[i * s] = heavy (b);
      y[i * s] = heavy (a);
    }
}

void
axpy2 (float *y, long sy, const float *x, long sx, int n)
{
  INDEPENDENT
  for (int i = 0; i < n; i++)
    y[i * sy] += .5F * x[i * sx];
}

void
heavy2 (float *y, long sy, const float *x, long sx, int n)
{
  INDEPENDENT
  for (int i = 0; i < n; i++)
    y[i * sy] = heavy (x[i * sx]);
}

void
reverse (float *y, const float *x, int n)
{
  INDEPENDENT
  for (int i = 0; i < n; i++)
    y[i] = x[n - 1 - i] * .5F;
}

void
backward (float *y, const float *x, int n)
{
  INDEPENDENT
  for (int i = n - 1; i >= 0; i--)
    y[i] += x[i] * .5F;
}

void
u32_stride (float *x, unsigned s, unsigned n)
{
#ifdef BY_HAND
  if (s == 1)
    {
      for (index32 i = 0; i < n; i++)
	x[i] = x[i] * .5F + 1;
      return;
    }
#endif
  INDEPENDENT
  for (index32 i = 0; i < n; i++)
    x[i * s] = x[i * s] * .5F + 1;
}

void
u32_offset (float *y, const float *x, unsigned o, unsigned n)
{
  INDEPENDENT
  for (index32 i = 0; i < n; i++)
    y[o + i] += .5F * x[o + i];
}

void
u32_image (uint8_t *d, const uint8_t *s, unsigned w, unsigned h)
{
  for (index32 y = 0; y < h; y++)
    {
      INDEPENDENT
      for (index32 x = 0; x < w; x++)
	d[y * w + x] = (s[y * w + x] + d[y * w + x] + 1) >> 1;
    }
}

void
u32_pairs (float *y, const float *x, unsigned n)
{
  INDEPENDENT
  for (index32 i = 0; i < n; i++)
    y[i] = x[2 * i] + x[2 * i + 1];
}

void
soa (float *x, float *y, float *z, float *u, float *v, float *w, const float *a,
     const float *b, const float *c, int n)
{
  INDEPENDENT
  for (int i = 0; i < n; i++)
    {
      u[i] += a[i] * .1F;
      v[i] += b[i] * .1F;
      w[i] += c[i] * .1F;
      x[i] += u[i] * .1F;
      y[i] += v[i] * .1F;
      z[i] += w[i] * .1F;
    }
}

void
yuv (uint8_t *y, uint8_t *u, uint8_t *v, const uint8_t *r, const uint8_t *g,
     const uint8_t *b, int n)
{
  INDEPENDENT
  for (int i = 0; i < n; i++)
    {
      y[i] = (77 * r[i] + 150 * g[i] + 29 * b[i]) >> 8;
      u[i] = (b[i] - y[i]) / 2 + 128;
      v[i] = (r[i] - y[i]) / 2 + 128;
    }
}

void
scale (float *y, const float *x, int n)
{
  INDEPENDENT
  for (int i = 0; i < n; i++)
    y[i] = x[i] * .5F + 1;
}

void
two_out (float *p, float *q, const float *a, const float *b, int n)
{
  INDEPENDENT
  for (int i = 0; i < n; i++)
    {
      p[i] = a[i] * .5F + b[i];
      q[i] = a[i] * .5F - b[i];
    }
}

/* The factors are exact in binary, because GCC 12 fuses these products and
   sums even under -ffp-contract=off.  */

void
cmul (float *o, const float *a, const float *b, int n)
{
  INDEPENDENT
  for (int i = 0; i < n; i++)
    {
      float a_re = a[2 * i];
      float a_im = a[2 * i + 1];
      float b_re = b[2 * i];
      float b_im = b[2 * i + 1];
      o[2 * i] = a_re * b_re * .125F - a_im * b_im * .25F;
      o[2 * i + 1] = a_re * b_im * .375F + a_im * b_re * .0625F;
    }
}

void
narrow (uint8_t *d, const uint16_t *s, int n)
{
  INDEPENDENT
  for (int i = 0; i < n; i++)
    d[i] = s[i] >> 4;
}

void
st_bytes (image *m)
{
  field<uint8_t *> data = m->data;
  field<int> n = m->width;
  INDEPENDENT
  for (int i = 0; i < n; i++)
    data[i] ^= 0x5a;
}

void
st_image (image *d, image *s)
{
  field<uint8_t *> to = d->data;
  field<uint8_t *> from = s->data;
  field<int> width = d->width;
  field<int> to_stride = d->stride;
  field<int> from_stride = s->stride;
  for (int y = 0; y < d->height; y++)
    {
      INDEPENDENT
      for (int x = 0; x < width; x++)
	to[y * to_stride + x] = 255 - from[y * from_stride + x];
    }
}

void
st_int_bound (biased_ints *s)
{
  field<int> n = s->count;
  field<int> bias = s->bias;
  INDEPENDENT
  for (int i = 0; i < n; i++)
    s->values[i] ^= bias;
}

void
st_coeff (float *y, linear_map *map, int n)
{
  field<float> gain = map->gain;
  field<float> offset = map->offset;
  INDEPENDENT
  for (int i = 0; i < n; i++)
    y[i] = y[i] * gain + offset;
}

void
vec_u8 (std::vector<uint8_t> &a, std::vector<uint8_t> &b)
{
#ifdef BY_HAND
  uint8_t *to = a.data ();
  uint8_t *from = b.data ();
  size_t n = a.size ();
  INDEPENDENT
  for (size_t i = 0; i < n; i++)
    to[i] += from[i];
#else
  for (size_t i = 0; i < a.size (); i++)
    a[i] += b[i];
#endif
}

void
st_cursor (cursor *c, const uint8_t *s, int n)
{
  field<uint8_t *> out = c->out;
  INDEPENDENT
  for (int i = 0; i < n; i++)
    *out++ = s[i] ^ 32;
#ifdef BY_HAND
  c->out = out;
#endif
}

void
rows (float *d, const float *a, const float *b, const float *c, long s, int w,
      int h)
{
  for (int y = 0; y < h; y++)
    {
      INDEPENDENT
      for (int x = 0; x < w; x++)
	d[y * s + x] = a[y * s + x] + b[y * s + x] * c[x];
    }
}

void
red_int (unsigned *UNALIASED sum, const unsigned *UNALIASED a, int n)
{
  for (int i = 0; i < n; i++)
    *sum += a[i];
}

void
red_matvec (unsigned *UNALIASED y, const unsigned *UNALIASED a,
	    const unsigned *UNALIASED x, int m, int n)
{
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      y[i] += a[i * n + j] * x[j];
}

void
red_float (float *UNALIASED sum, const float *UNALIASED a, int n)
{
  for (int i = 0; i < n; i++)
    *sum += a[i];
}
