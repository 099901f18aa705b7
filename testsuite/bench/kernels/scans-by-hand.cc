/* The ceilings for the kernels of scans.h.  The searches read past their hit
   without minding the end of a page, as a compiler would have to.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/bench/kernels/scans.h"
#include <algorithm>
#include <cstring>
#ifdef __AVX2__
#include <immintrin.h>
#endif

constexpr size_t vector_bytes = 32;

using signed_bytes = int8_t __attribute__ ((vector_size (vector_bytes)));
using unsigned_bytes = uint8_t __attribute__ ((vector_size (vector_bytes)));
using shorts = short __attribute__ ((vector_size (vector_bytes)));

template <typename Vector = signed_bytes>
INLINE Vector
load (const void *from)
{
  Vector result;
  memcpy (&result, from, vector_bytes);
  return result;
}

/* One bit for each byte of V: its sign.  */

INLINE uint32_t
signs (signed_bytes v)
{
#ifdef __AVX2__
  return _mm256_movemask_epi8 (__m256i (v));
#else
  uint32_t result = 0;
  for (size_t i = 0; i < vector_bytes; i++)
    result |= uint32_t (v[i] < 0) << i;
  return result;
#endif
}

/* The first index below N, in an array of T, at which STOPS holds; or N.  After
   eight plain steps it asks LANES_STOP, for a vector that is negative there. */

template <typename T, typename Test, typename VectorTest>
INLINE size_t
search (size_t n, Test stops, VectorTest lanes_stop)
{
  constexpr size_t lanes = vector_bytes / sizeof (T);
  size_t i = 0;
  for (; i < n && i < 8; i++)
    if (stops (i))
      return i;
  for (; i + lanes <= n; i += lanes)
    if (uint32_t hits = signs (signed_bytes (lanes_stop (i))))
      return i + __builtin_ctz (hits) / sizeof (T);
  while (i < n && !stops (i))
    i++;
  return i;
}

void
ascii (size_t *o, const uint8_t *a, size_t n)
{
  auto stops = [=] (size_t i) { return a[i] > 127; };
  auto lanes_stop = [=] (size_t i) { return load (a + i); };
  *o = search<uint8_t> (n, stops, lanes_stop);
}

void
match (size_t *o, const uint8_t *a, const uint8_t *b, size_t n)
{
  auto stops = [=] (size_t i) { return a[i] != b[i]; };
  auto lanes_stop = [=] (size_t i) { return load (a + i) != load (b + i); };
  *o = search<uint8_t> (n, stops, lanes_stop);
}

void
blanks (size_t *o, const char *s)
{
  auto stops = [=] (size_t i) { return s[i] != ' ' && s[i] != '\t'; };
  auto lanes_stop = [=] (size_t i) {
    signed_bytes text = load (s + i);
    return (text != ' ') & (text != '\t');
  };
  *o = search<char> (SIZE_MAX - 2 * vector_bytes, stops, lanes_stop);
}

void
loud (size_t *o, const short *a, size_t n)
{
  auto stops = [=] (size_t i) { return a[i] > 0x3000; };
  auto lanes_stop = [=] (size_t i) { return load<shorts> (a + i) > 0x3000; };
  *o = search<short> (n, stops, lanes_stop);
}

/* Each copy doubles the length of the pattern.  */

void
highest (size_t *o, const int *a, size_t n)
{
  int top = a[0];
  for (size_t i = 0; i < n; i++)
    top = std::max (top, a[i]);
  *o = std::find (a, a + n, top) - a;
}

void
repeat (uint8_t *to, size_t distance, size_t n)
{
  const uint8_t *from = to - distance;
  while (n)
    {
      size_t length = std::min<size_t> (n, to - from);
      memcpy (to, from, length);
      to += length;
      n -= length;
    }
}

INLINE void
store_brighter (uint8_t *to, unsigned_bytes v)
{
  v += ~v >> 2;
  memcpy (to, &v, vector_bytes);
}

/* The last vector overlaps the others, so it is loaded before them.  */

void
brighten (uint8_t *pixels, size_t w, size_t h, size_t pitch)
{
  for (size_t y = 0; y < h; y++)
    {
      uint8_t *row = pixels + y * pitch;
      auto last = load<unsigned_bytes> (row + w - vector_bytes);
      for (size_t x = 0; x + vector_bytes < w; x += vector_bytes)
	store_brighter (row + x, load<unsigned_bytes> (row + x));
      store_brighter (row + w - vector_bytes, last);
    }
}

/* Several vectors of partial sums.  */

void
add_up (series *s)
{
  const unsigned *values = s->values;
  size_t i = 0, n = s->n;
  unsigned parts[32] = {};
  for (; i + 32 <= n; i += 32)
    for (int j = 0; j < 32; j++)
      parts[j] += values[i + j];
  unsigned sum = s->sum;
  for (unsigned part : parts)
    sum += part;
  for (; i < n; i++)
    sum += values[i];
  s->sum = sum;
}

void
swap_case (std::string &s)
{
  char *p = s.data ();
  for (size_t i = 0, n = s.size (); i < n; i++)
    p[i] = p[i] >= 'A' && p[i] <= 'Z' ? p[i] + 32 : p[i];
}
