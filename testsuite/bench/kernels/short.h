/* Loops that gain when they are long, and are timed when they are too short to
   repay a guard.  The ceiling is stock GCC's code.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "testsuite/bench/kernels/kernel.h"
#include <vector>

struct byte_run
{
  uint8_t *bytes;
  size_t n;
};

struct tally
{
  const unsigned *counts;
  size_t n;
  unsigned sum;
};

struct view
{
  int *first;
  long down, across;

  int &operator() (long row, long column) const
  {
    return first[row * down + column * across];
  }
};

/* Single loops: hardened, reloading, plain, a stencil, and a sum in memory.  */
KERNEL void axpy (std::vector<float> &y, const std::vector<float> &x, float a,
		  size_t n);
KERNEL void invert (byte_run *run);
KERNEL void plain (float *y, const float *x, const float *z, size_t n);
KERNEL void blur (float *y, const float *x, int n);
KERNEL void count_up (tally *t);

/* A delay line of N elements, a conversion behind a clamp, a window whose own
   bounds are clamped, and H rows of a view with a stride for each dimension. */
KERNEL void shift (std::vector<float> &line, size_t n);
KERNEL void to_bytes (uint8_t *y, const float *x, int n);
KERNEL void box (int *y, const int *x, int n, int radius);
KERNEL void scale_view (view &y, const view &x, long w, long h);

/* Long loops around short ones: a filter with the taps H, a weighted sum of
   each point's coordinates, and the sum of some points.  */
KERNEL void fir (std::vector<int> &y, const std::vector<int> &x,
		 const std::vector<int> &h);
KERNEL void project (int *o, const int *points, const int *weights, int n,
		     int dimensions);
KERNEL void add_points (const std::vector<std::vector<float>> &points,
			std::vector<float> &sum);
