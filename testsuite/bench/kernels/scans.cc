/* The kernels of scans.h, as a user writes them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/bench/kernels/scans.h"
#include <algorithm>

void
ascii (size_t *o, const uint8_t *a, size_t n)
{
  size_t i = 0;
  for (; i < n; i++)
    if (a[i] > 127)
      break;
  *o = i;
}

void
match (size_t *o, const uint8_t *a, const uint8_t *b, size_t n)
{
  const uint8_t *p = a, *end = a + n;
  while (p != end && *p == *b)
    {
      p++;
      b++;
    }
  *o = p - a;
}

void
blanks (size_t *o, const char *s)
{
  const char *p = s;
  while (*p == ' ' || *p == '\t')
    p++;
  *o = p - s;
}

void
loud (size_t *o, const short *a, size_t n)
{
  *o = std::find_if (a, a + n, [] (short x) { return x > 0x3000; }) - a;
}

void
highest (size_t *o, const int *a, size_t n)
{
  *o = std::max_element (a, a + n) - a;
}

void
repeat (uint8_t *to, size_t distance, size_t n)
{
  const uint8_t *from = to - distance;
  while (n--)
    *to++ = *from++;
}

void
brighten (uint8_t *pixels, size_t w, size_t h, size_t pitch)
{
  for (size_t y = 0; y < h; y++)
    for (size_t x = 0; x < w; x++)
      pixels[y * pitch + x] += uint8_t (~pixels[y * pitch + x]) >> 2;
}

void
add_up (series *s)
{
  for (size_t i = 0; i < s->n; i++)
    s->sum += s->values[i];
}

void
swap_case (std::string &s)
{
  for (size_t i = 0; i < s.size (); i++)
    s[i] = s[i] >= 'A' && s[i] <= 'Z' ? s[i] + 32 : s[i];
}
