/* Plain loops that GCC vectorizes, and that spend short lengths in their
   scalar remainder.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "testsuite/bench/kernels/kernel.h"

/* Maps.  */
KERNEL void add_i32 (unsigned *d, const unsigned *a, const unsigned *b, long n);
KERNEL void mul_f32 (float *d, const float *a, const float *b, long n);
KERNEL void div_f64 (double *d, const double *a, const double *b, long n);
KERNEL void avg_u8 (uint8_t *d, const uint8_t *a, const uint8_t *b, long n);
KERNEL void widen (float *d, const int16_t *a, long n);
KERNEL void clamp (uint8_t *d, const int *a, long n);
KERNEL void pairs (unsigned *d, const unsigned *a, long n);

/* Reductions.  The one on floats is a control: it must stay in order.  */
KERNEL unsigned sum_i32 (const unsigned *a, long n);
KERNEL int max_i32 (const int *a, long n);
KERNEL int sad_u8 (const uint8_t *a, const uint8_t *b, long n);
KERNEL float sum_f32 (const float *a, long n);

/* A stream that is both read and written.  */
KERNEL void inc_i32 (unsigned *d, const unsigned *a, long n);
