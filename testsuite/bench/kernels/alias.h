/* Loops that a compiler leaves scalar for fear that their accesses overlap.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "testsuite/bench/kernels/kernel.h"
#include <vector>

struct image
{
  uint8_t *data;
  int width, height, stride;
};

struct biased_ints
{
  int *values;
  int count, bias;
};

struct linear_map
{
  float gain, offset;
};

struct cursor
{
  uint8_t *out;
};

/* A control, which every compiler vectorizes at -O3.  */
KERNEL void saxpy (float *y, const float *x, float a, int n);

/* Variable and negative strides.  */
KERNEL void gap (float *x, long s, int n);
KERNEL void far_gap (float *x, long s, int n);
KERNEL void rot (float *x, float *y, long s, int n);
KERNEL void rot_heavy (float *x, float *y, long s, int n);
KERNEL void axpy2 (float *y, long sy, const float *x, long sx, int n);
KERNEL void heavy2 (float *y, long sy, const float *x, long sx, int n);
KERNEL void reverse (float *y, const float *x, int n);
KERNEL void backward (float *y, const float *x, int n);

/* 32-bit unsigned indices, which may wrap.  */
KERNEL void u32_stride (float *x, unsigned s, unsigned n);
KERNEL void u32_offset (float *y, const float *x, unsigned o, unsigned n);
KERNEL void u32_image (uint8_t *d, const uint8_t *s, unsigned w, unsigned h);
KERNEL void u32_pairs (float *y, const float *x, unsigned n);

/* Many pairs of streams.  */
KERNEL void soa (float *x, float *y, float *z, float *u, float *v, float *w,
		 const float *a, const float *b, const float *c, int n);
KERNEL void yuv (uint8_t *y, uint8_t *u, uint8_t *v, const uint8_t *r,
		 const uint8_t *g, const uint8_t *b, int n);

/* Called in place.  */
KERNEL void scale (float *y, const float *x, int n);
KERNEL void two_out (float *p, float *q, const float *a, const float *b, int n);
KERNEL void cmul (float *o, const float *a, const float *b, int n);
KERNEL void narrow (uint8_t *d, const uint16_t *s, int n);

/* Pointers, strides and bounds that the loop reloads after each store.  */
KERNEL void st_bytes (image *m);
KERNEL void st_image (image *d, image *s);
KERNEL void st_int_bound (biased_ints *s);
KERNEL void st_coeff (float *y, linear_map *map, int n);
KERNEL void vec_u8 (std::vector<uint8_t> &a, std::vector<uint8_t> &b);
KERNEL void st_cursor (cursor *c, const uint8_t *s, int n);

/* Checks inside a nest.  */
KERNEL void rows (float *d, const float *a, const float *b, const float *c,
		  long s, int w, int h);

/* Reductions into memory.  */
KERNEL void red_int (unsigned *sum, const unsigned *a, int n);
KERNEL void red_matvec (unsigned *y, const unsigned *a, const unsigned *x,
			int m, int n);
KERNEL void red_float (float *sum, const float *a, int n);
