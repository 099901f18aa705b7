/* A loop for each feature, to be compiled as GCC's other options say.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "twin.h"

#ifndef TWIN
struct view
{
  u8 *data;
  size_t size;
};
#endif

KERNEL (hinted) (u32 *a, const u32 *b, int n)
{
  int i;
  for (i = 0; i < n; i++)
    a[i] += (__builtin_for_pre_loop (i == 0) ? 1 : b[i - 1])
	    + (__builtin_for_post_loop (i == n - 1) ? 2 : b[i + 1]);
  return i;
}

KERNEL (edges) (u32 *a, const u32 *b, int n)
{
  for (int i = 0; i < n; i++)
    a[i] = b[i == 0 ? 0 : i - 1] + b[(i + 1) % n];
  return 0;
}

KERNEL (checked) (const struct view *views, size_t count, size_t row, size_t n)
{
  u32 sum = 0;
  for (size_t i = 0; i < n; i++)
    {
      if (row >= count)
	check_failed (1);
      if (i >= views[row].size)
	check_failed (sum);
      sum += views[row].data[i];
    }
  return sum;
}

KERNEL (reloaded) (struct view *view)
{
  for (size_t i = 0; i < view->size; i++)
    view->data[i] ^= 0x55;
  return 0;
}

KERNEL (rows) (u32 *a, const u32 *b, int height, int n)
{
#ifdef _OPENMP
#pragma omp parallel for num_threads(2)
#endif
  for (int y = 0; y < height; y++)
    for (int x = 0; x < n; x++)
      a[y * n + x] = b[x] > 9 ? b[x] + y : 3;
  return 0;
}

/* The main loops of these never run, which must not look like an error.  */

KERNEL (small_array) (int n)
{
  u32 small[3] = { 1, 2, 3 };
  for (int i = 0; i < n; i++)
    small[i] += __builtin_for_post_loop (n - i < 8) ? 1 : small[n - i - 5];
  return small[0] + small[1] * small[2];
}

KERNEL (small_copy) (const u8 *from, int n)
{
  u8 small[5] = { 0 };
  for (int i = 0; i < n; i++)
    small[i] = from[i] + 1;
  return small[n / 2];
}

#ifndef TWIN
#define TWIN
#include "all-features.h"

UNOPTIMIZED static struct view *
view_of (size_t size)
{
  static struct view view;
  view.data = AT_END (u8, size);
  view.size = size;
  return &view;
}

int
main (void)
{
  SWEEP (n, 0, 150)
    {
      SAME_MEMORY (hinted, AT_START (u32), AT_END (u32, n), n);
      SAME_MEMORY (edges, AT_START (u32), AT_END (u32, n), n);
      SAME_MEMORY (checked, view_of (140), 1, 0, n);
      SAME_MEMORY (reloaded, view_of (n));
      SAME_MEMORY (rows, AT_START (u32), AT_END (u32, n), 3, n);
      SAME (small_array, n % 4);
      SAME_MEMORY (small_copy, AT_END (u8, 5), n % 6);
    }
  return 0;
}
#endif
