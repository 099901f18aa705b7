/* An index that multiplies by a width which each store might change.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-option-sets "-O2" "-O3" } */

#include "twin.h"

#ifndef TWIN
struct image
{
  u8 *pixels;
  int width, height;
};
#endif

KERNEL (halve) (struct image *out, const struct image *in)
{
  for (int y = 0; y < out->height; y++)
    for (int x = 0; x < out->width; x++)
      out->pixels[y * out->width + x] = in->pixels[y * in->width + x] / 2;
  return 0;
}

/* { dg-final { scan-remark {(?n)optimized: .*stay in registers \[alias\]} } } */

#ifndef TWIN
#define TWIN
#include "images.c"

/* An image of three rows that starts GAP bytes before its own width.  */

UNOPTIMIZED static struct image *
target (int width, long gap)
{
  struct image *image = AT_MIDDLE (struct image);
  memset (AT_MIDDLE (u8) - 512, 0, 1024);
  image->pixels = (u8 *) &image->width - gap;
  image->width = width;
  image->height = 3;
  return image;
}

/* The pointer differs between the two arenas.  */
#define kernel_clean(...)                                                      \
  (kernel_halve (__VA_ARGS__), AT_MIDDLE (struct image)->pixels = NULL, 0)
#define twin_clean(...)                                                        \
  (twin_halve (__VA_ARGS__), AT_MIDDLE (struct image)->pixels = NULL, 0)

int
main (void)
{
  /* With a gap of 0, the first store changes the width to 20.  */
  static const long gaps[] = { 300, -8, 0 };
  u8 source[300] = { 40 };
  memset (source + 8, 90, sizeof source - 8);
  SWEEP_OVER (gap, gaps)
    SWEEP (width, 0, 70)
      {
	struct image in = { source, width + 1, 3 };
	SAME_MEMORY (clean, target (width, gap), &in);
      }
}
#endif
