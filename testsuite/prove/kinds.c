/* A small loop for each kind of bound and of overlap test.  Most are over
   bytes, where alignment cannot hide an error of one.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stddef.h>

void flush (void);
void use (int);

void
both_edges (int *a, int n, int low, int high)
{
  for (int i = 0; i < n; i++)
    a[i] = __builtin_for_pre_loop (i < low)	 ? 1
	   : __builtin_for_post_loop (i >= high) ? 2
						 : i;
}

void
checked (int *a, unsigned first, unsigned n, unsigned size)
{
  for (unsigned i = 0; i < n; i++)
    {
      if (first + i >= size)
	__builtin_abort ();
      a[i] = 1;
    }
}

void
until_equal (int *a, unsigned first, unsigned last, unsigned stop)
{
  for (unsigned i = first; i != last; i++)
    *a++ = __builtin_for_post_loop (i == stop) ? 0 : 1;
}

void
variable_step (int n, int step)
{
  for (int i = 0; i < n; i += step)
    if (__builtin_for_post_loop (n - i < 4))
      flush ();
    else
      use (i);
}

void
masked_ring (int *restrict ring, const int *in, unsigned at, size_t n)
{
  for (size_t i = 0; i < n; i++)
    ring[at++ & 255] = in[i];
}

void
divided_ring (int *restrict ring, const int *in, unsigned at, unsigned size,
	      size_t n)
{
  for (size_t i = 0; i < n; i++)
    {
      ring[at] = in[i];
      at = (at + 1) % size;
    }
}

size_t
filter (char *out, size_t room, const char *in, size_t n)
{
  size_t kept = 0;
  for (size_t i = 0; i < n; i++)
    if (in[i] >= 64)
      {
	if (kept >= room)
	  __builtin_abort ();
	out[kept++] = in[i];
      }
  return kept;
}

struct buffer
{
  char *data;
  size_t size;
};

void
reloaded (struct buffer *b)
{
  for (size_t i = 0; i < b->size; i++)
    b->data[i]++;
}

void
equal_steps (char *a, const char *b, size_t n)
{
  for (size_t i = 0; i < n; i++)
    a[i] = b[i] + 1;
}

void
exchange (char *a, char *b, size_t n)
{
  for (size_t i = 0; i < n; i++)
    {
      char old = a[i];
      a[i] = b[i];
      b[i] = old;
    }
}

void
narrow (char *a, const short *b, size_t n)
{
  for (size_t i = 0; i < n; i++)
    a[i] = (char) b[i];
}

void
widen (short *a, const unsigned char *b, size_t n)
{
  for (size_t i = 0; i < n; i++)
    a[i] = b[i];
}

void
far_ahead (char *a, const char *b, size_t n)
{
  for (size_t i = 0; i < n; i++)
    a[i + 16] = a[i] + b[i];
}

typedef float anywhere __attribute__ ((aligned (1)));

void
columns (char *x, long step, long n)
{
  for (long i = 0; i < n; i++)
    {
      anywhere *row = (anywhere *) (x + i * step);
      row[0] = (row[1] + 3) / (row[1] + 5);
    }
}

void
rows (char *a, const char *b, size_t n, size_t height)
{
  for (size_t y = 0; y < height; y++, a += 1024)
    for (size_t x = 0; x < n; x++)
      a[x] = b[x] + 1;
}

void
narrow_index (int *a, const int *b, int first, int n)
{
  for (int i = 0; i < n; i++)
    a[first + i] = b[n - i] + 1;
}

void
window (int *restrict a, const int *b, int n, int radius)
{
  for (int x = 0; x < n; x++)
    {
      int sum = 0;
      for (int u = x - radius; u <= x + radius; u++)
	if (u >= 0 && u < n)
	  sum = 3 * sum + b[u];
      a[x] = sum;
    }
}

size_t
search (const char *a, size_t n)
{
  size_t i = 0;
  while (i != n && a[i] != ' ')
    i++;
  return i;
}

#ifdef __aarch64__
#pragma GCC target "+sve"
#include <arm_sve.h>

void
lane_mask (int *a, long n)
{
  for (long i = 0; i < n; i += (long) svcntw ())
    svst1 (svwhilelt_b32 (i, n), a + i, svdup_s32 (1));
}
#else
#include <immintrin.h>

__attribute__ ((target ("avx512f"))) void
lane_mask (int *a, int n)
{
  __m512i lanes = _mm512_setr_epi32 (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
				     13, 14, 15);
  for (int i = 0; i < n; i += 16)
    _mm512_mask_storeu_epi32 (
	a + i, _mm512_cmplt_epi32_mask (lanes, _mm512_set1_epi32 (n - i)),
	lanes);
}
#endif
