/* Edge tests in two dimensions, where only the inner counter's may be taken out
   of the inner loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */

#include "twin.h"

#define PIXEL(y, x) in[(y) * width + (x)]

#define DEFINE(name, value)                                                    \
  KERNEL (name) (u32 *restrict out, const u32 *restrict in, int width,         \
		 int height)                                                   \
  {                                                                            \
    for (int y = 0; y < height; y++)                                           \
      for (int x = 0; x < width; x++)                                          \
	out[y * width + x] = value;                                            \
    return 0;                                                                  \
  }

#define ALL(X)                                                                 \
  X (border, x == 0 || x == width - 1 || y == 0 || y == height - 1             \
		 ? 7                                                           \
		 : PIXEL (y - 1, x - 1) + PIXEL (y + 1, x + 1))                \
  X (clamped, PIXEL (y > 0 ? y - 1 : 0, x > 0 ? x - 1 : 0) + PIXEL (y, x))     \
  X (torus, PIXEL ((y + 1) % height, (x + 1) % width) - PIXEL (y, x))          \
  X (triangle, x < y ? 7 : PIXEL (y, x - y) + 1)

ALL (DEFINE)

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[conditions\]} >=4 } } */

#ifndef TWIN
#define TWIN
#include "images.c"

#define COMPARE(name, value)                                                   \
  SAME_MEMORY (name, AT_START (u32), AT_END (u32, width *height), width,       \
	       height);                                                        \
  SAME_MEMORY (name, AT_END (u32, width *height), AT_START (u32), width,       \
	       height);

int
main (void)
{
  SWEEP (width, 0, 36)
    SWEEP (height, 0, 5)
      {
	ALL (COMPARE)
      }
}
#endif
