/* Hints in nests, which follow the inner counter, the outer one or both.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-option-sets "-O2" "-O3 -fcompare-debug" } */

#include "twin.h"

#define DEFINE(name, columns, hint)                                            \
  KERNEL (name) (int rows, int n, int m)                                       \
  {                                                                            \
    u64 trace = 0;                                                             \
    for (int row = 0; row < rows; row++)                                       \
      for (int i = 0; i < columns; i++)                                        \
	BRANCH (hint, 100 * row + i);                                          \
    return trace;                                                              \
  }

#define ALL(X)                                                                 \
  X (inner, n, __builtin_for_post_loop (i >= m))                               \
  X (outer, n, __builtin_for_post_loop (row >= m))                             \
  X (diagonal, n, __builtin_for_pre_loop (i < row + m))                        \
  X (triangle, row + n, __builtin_for_post_loop (i >= m))                      \
  X (flattened, n, __builtin_for_post_loop (row *n + i >= m))

ALL (DEFINE)

KERNEL (both_levels) (int rows, int n, int m)
{
  u64 trace = 0;
  for (int row = 0; row < rows; row++)
    {
      BRANCH (__builtin_for_post_loop (rows - row < 2), row);
      for (int i = 0; i < n; i++)
	BRANCH (__builtin_for_post_loop (i >= m), i);
    }
  return trace;
}

/* The inner counter goes on from where the row before left it.  */

KERNEL (resumed) (int rows, int n, int m)
{
  u64 trace = 0;
  int i = 0;
  for (int row = 0; row < rows; row++)
    for (; i < row * n; i++)
      BRANCH (__builtin_for_post_loop (i >= m), i);
  return RECORD (3, i);
}

KERNEL (leave_nest) (int rows, int n, int m)
{
  u64 trace = 0;
  int row, i = -1;
  for (row = 0; row < rows; row++)
    for (i = 0; i < n; i++)
      {
	BRANCH (__builtin_for_post_loop (n - i < 3), i);
	if (row * i == m)
	  goto done;
      }
done:
  return RECORD (row, i);
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[hints\]} >=8 } } */

#ifndef TWIN
#define TWIN
#include "nests.c"

#define COMPARE(name, columns, hint) SAME (name, rows, n, m);

int
main (void)
{
  SWEEP (rows, 0, 5)
    SWEEP (n, 0, 9)
      SWEEP (m, -3, 20)
	{
	  ALL (COMPARE) SAME (both_levels, rows, n, m);
	  SAME (resumed, rows, n, m);
	  SAME (leave_nest, rows, n, m);
	}
}
#endif
