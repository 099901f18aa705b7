/* Loops that hold checks or boundary tests.  checks.cc has them as a user
   writes them, and checks-by-hand.cc with the tests taken out of the main
   loop.  Both leave the same stores and fail at the same iteration.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "testsuite/bench/kernels/kernel.h"
#include <cassert>
#include <optional>
#include <span>
#include <vector>

using floats = std::vector<float>;
using ints = std::vector<int>;
using byte_vector = std::vector<uint8_t>;
using byte_span = std::span<uint8_t>;
using matrix = std::vector<floats>;

struct config
{
  int bias;
};

struct node
{
  const node *next;
  int gain;
};

/* A chain of getters: each load is guarded by the check before it.  */

inline int
gain_of (const node *p)
{
  assert (p);
  assert (p->next);
  assert (p->next->next);
  return p->next->next->gain;
}

/* Checks that do not change in the loop.  */
KERNEL void p_null (float *o, const float *a, const config *c, size_t n);
KERNEL void p_at (float *o, const float *a, const ints &w, size_t k, size_t n);
KERNEL void p_at2 (float *o, float *p, const float *a, const ints &w,
		   const ints &z, size_t k, size_t n);
KERNEL void p_opt (float *o, const float *a, const std::optional<int> &gain,
		   size_t n);
KERNEL void p_chain (float *o, const float *a, const node *p, size_t n);
KERNEL void p_div (int *o, const int *a, int x, int y, size_t n);

/* Such checks in front of range checks.  */
KERNEL void m_rows (matrix &c, const matrix &b, size_t r, size_t k, float s,
		    size_t n);

/* Range checks.  */
KERNEL void r_saxpy (floats &y, const floats &x, float s, size_t n);
KERNEL void r_add (ints &o, const ints &a, const ints &b);
KERNEL void r_at (ints &o, const ints &a, int n);
KERNEL void r_sum (int *out, const ints &a, size_t n);
KERNEL void r_span (byte_span o, byte_span a, size_t n);
KERNEL void r_abort (int *o, size_t o_size, const int *a, size_t a_size,
		     size_t offset, size_t n);
KERNEL void r_3pt (floats &o, const floats &a, size_t n);

/* A byte store may overwrite the vectors' own pointers.  */
KERNEL void r_bytes (byte_vector &o, const byte_vector &a, size_t n);

/* A control: there is nothing to vectorize once the checks are gone.  */
KERNEL void c_fdot (float *out, const floats &a, const floats &b, size_t n);

/* Boundary tests.  */
KERNEL void b_edge (float *o, const float *a, int n);
KERNEL void b_copy (float *o, const float *a, int n);
KERNEL void b_clamp (float *o, const float *a, int n);
KERNEL void b_wrap (float *o, const float *a, int n);
