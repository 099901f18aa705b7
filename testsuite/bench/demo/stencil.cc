/* A stencil that tests for its edges in every iteration.  The first and last
   iterations are split off.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "examples.h"

void
BUILD::smooth (float *out, const float *in, int n)
{
  for (int i = 0; i < n; i++)
    if (i == 0 || i == n - 1)
      out[i] = in[i];
    else
      out[i] = 0.5F * (in[i - 1] + in[i + 1]);
}
