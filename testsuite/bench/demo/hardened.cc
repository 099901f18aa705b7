/* Hardened C++: _GLIBCXX_ASSERTIONS checks every index.  The checks leave the
   main loop, which is then vectorized.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "examples.h"

void
BUILD::add (std::vector<float> &sum, const std::vector<float> &a,
	    const std::vector<float> &b)
{
  for (size_t i = 0; i < sum.size (); i++)
    sum[i] = a[i] + b[i];
}
