/* The kernels of short.h.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/bench/kernels/short.h"
#include <algorithm>

void
axpy (std::vector<float> &y, const std::vector<float> &x, float a, size_t n)
{
  for (size_t i = 0; i < n; i++)
    y[i] += a * x[i];
}

void
invert (byte_run *run)
{
  for (size_t i = 0; i < run->n; i++)
    run->bytes[i] = ~run->bytes[i];
}

void
plain (float *y, const float *x, const float *z, size_t n)
{
  for (size_t i = 0; i < n; i++)
    y[i] = x[i] * z[i];
}

void
blur (float *y, const float *x, int n)
{
  for (int i = 0; i < n; i++)
    y[i] = x[i > 0 ? i - 1 : 0] + x[i] + x[i < n - 1 ? i + 1 : i];
}

void
count_up (tally *t)
{
  for (size_t i = 0; i < t->n; i++)
    t->sum += t->counts[i];
}

void
shift (std::vector<float> &line, size_t n)
{
  for (size_t i = n; i > 0; i--)
    line[i] = line[i - 1];
}

void
to_bytes (uint8_t *y, const float *x, int n)
{
  for (int i = 0; i < n; i++)
    y[i] = (x[i] < 0 ? 0 : (x[i] > 1 ? 1 : x[i])) * 255;
}

void
box (int *y, const int *x, int n, int radius)
{
  for (int i = 0; i < n; i++)
    {
      int sum = 0;
      for (int u = std::max (0, i - radius); u <= std::min (n - 1, i + radius);
	   u++)
	sum += x[u];
      y[i] = sum;
    }
}

void
scale_view (view &y, const view &x, long w, long h)
{
  for (long row = 0; row < h; row++)
    for (long column = 0; column < w; column++)
      y (row, column) = x (row, column) / 4;
}

void
fir (std::vector<int> &y, const std::vector<int> &x, const std::vector<int> &h)
{
  for (size_t i = 0; i + h.size () <= x.size (); i++)
    for (size_t k = 0; k < h.size (); k++)
      y[i] += h[k] * x[i + k];
}

void
project (int *o, const int *points, const int *weights, int n, int dimensions)
{
  for (int i = 0; i < n; i++)
    for (int c = 0; c < dimensions; c++)
      o[i] += points[i * dimensions + c] * weights[c];
}

void
add_points (const std::vector<std::vector<float>> &points,
	    std::vector<float> &sum)
{
  for (size_t i = 0; i < points.size (); i++)
    for (size_t c = 0; c < points[i].size (); c++)
      sum[c] += points[i][c];
}
