/* The kernels of tails.h.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/bench/kernels/tails.h"

void
add_i32 (unsigned *__restrict d, const unsigned *__restrict a,
	 const unsigned *__restrict b, long n)
{
  for (long i = 0; i < n; i++)
    d[i] = a[i] + b[i];
}

void
mul_f32 (float *__restrict d, const float *__restrict a,
	 const float *__restrict b, long n)
{
  for (long i = 0; i < n; i++)
    d[i] = a[i] * b[i] + 1;
}

void
div_f64 (double *__restrict d, const double *__restrict a,
	 const double *__restrict b, long n)
{
  for (long i = 0; i < n; i++)
    d[i] = a[i] / b[i];
}

void
avg_u8 (uint8_t *__restrict d, const uint8_t *__restrict a,
	const uint8_t *__restrict b, long n)
{
  for (long i = 0; i < n; i++)
    d[i] = (a[i] + b[i] + 1) >> 1;
}

void
widen (float *__restrict d, const int16_t *__restrict a, long n)
{
  for (long i = 0; i < n; i++)
    d[i] = a[i] * .25F;
}

void
clamp (uint8_t *__restrict d, const int *__restrict a, long n)
{
  for (long i = 0; i < n; i++)
    {
      int v = a[i] >> 20;
      d[i] = v < 0 ? 0 : v > 255 ? 255 : v;
    }
}

void
pairs (unsigned *__restrict d, const unsigned *__restrict a, long n)
{
  for (long i = 0; i < n; i++)
    d[i] = a[2 * i] + a[2 * i + 1];
}

unsigned
sum_i32 (const unsigned *a, long n)
{
  unsigned sum = 0;
  for (long i = 0; i < n; i++)
    sum += a[i];
  return sum;
}

int
max_i32 (const int *a, long n)
{
  int max = 0;
  for (long i = 0; i < n; i++)
    max = a[i] > max ? a[i] : max;
  return max;
}

int
sad_u8 (const uint8_t *a, const uint8_t *b, long n)
{
  int sum = 0;
  for (long i = 0; i < n; i++)
    sum += __builtin_abs (a[i] - b[i]);
  return sum;
}

float
sum_f32 (const float *a, long n)
{
  float sum = 0;
  for (long i = 0; i < n; i++)
    sum += a[i];
  return sum;
}

void
inc_i32 (unsigned *__restrict d, const unsigned *__restrict a, long n)
{
  for (long i = 0; i < n; i++)
    d[i] += a[i];
}
