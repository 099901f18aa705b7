/* Searches that leave on what they read, a copy that repeats itself, and plain
   vector loops with something left to gain.  scans.cc has them as a user writes
   them, and scans-by-hand.cc with explicit vectors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "testsuite/bench/kernels/kernel.h"
#include <string>

struct series
{
  unsigned *values;
  size_t n;
  unsigned sum;
};

/* Each search stores at O how many elements it passed.  `blanks' has no bound,
   and `loud' is std::find_if, which libstdc++ may unroll.  */
KERNEL void ascii (size_t *o, const uint8_t *a, size_t n);
KERNEL void match (size_t *o, const uint8_t *a, const uint8_t *b, size_t n);
KERNEL void blanks (size_t *o, const char *s);
KERNEL void loud (size_t *o, const short *a, size_t n);

/* Store at O where the greatest element first stands.  */
KERNEL void highest (size_t *o, const int *a, size_t n);

/* The copy of an LZ decoder.  */
KERNEL void repeat (uint8_t *to, size_t distance, size_t n);

/* Short rows updated in place, a sum, and a selection on a string.  */
KERNEL void brighten (uint8_t *pixels, size_t w, size_t h, size_t pitch);
KERNEL void add_up (series *s);
KERNEL void swap_case (std::string &s);
