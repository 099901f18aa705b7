/* The demo's examples.  Each is compiled twice, with BUILD naming the namespace
   that it goes into.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

struct image
{
  uint8_t *pixels;
  int width, height;
};

#define DECLARE_EXAMPLES                                                       \
  void to_lower (uint8_t *out, const uint8_t *text, size_t n);                 \
  void scale (float *out, const float *in, float factor, size_t n);            \
  void add (std::vector<float> &sum, const std::vector<float> &a,              \
	    const std::vector<float> &b);                                      \
  void smooth (float *out, const float *in, int n);                            \
  void invert (image *out, const image *in);                                   \
  void blend (uint8_t *out, const uint8_t *a, const uint8_t *b, long n);

namespace stock {
DECLARE_EXAMPLES
}

namespace plugin {
DECLARE_EXAMPLES
}
