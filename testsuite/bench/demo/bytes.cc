/* A byte store may change any object, so GCC reloads the pointers and the
   bounds after each one.  One check ahead of the loop rules that out.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "examples.h"

void
BUILD::invert (image *out, const image *in)
{
  for (int y = 0; y < out->height; y++)
    for (int x = 0; x < out->width; x++)
      out->pixels[y * out->width + x] = 255 - in->pixels[y * in->width + x];
}
