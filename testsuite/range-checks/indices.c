/* Range checks on shifted, scaled and descending indices, of mixed widths and
   signs.  They fail on the first, a middle or the last iteration, or never, and
   the buffer ends at a guard page just where the check says it does.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */

#include "twin.h"

#define DEFINE(name, counter, size, head, index, outside)                      \
  KERNEL (name) (u32 * out, const u32 *in, size length, counter n, counter k)  \
  {                                                                            \
    for (head)                                                                 \
      {                                                                        \
	__auto_type at = index;                                                \
	if (outside)                                                           \
	  check_failed (i);                                                    \
	out[i] = in[at] + 1;                                                   \
      }                                                                        \
    return 0;                                                                  \
  }

#define UP(counter)                                                            \
  counter i = 0;                                                               \
  i < n;                                                                       \
  i++
#define DOWN(counter)                                                          \
  counter i = n - 1;                                                           \
  i >= 0;                                                                      \
  i--

#define ALL(X)                                                                 \
  X (plain, size_t, size_t, UP (size_t), i, at >= length)                      \
  X (shifted, size_t, size_t, UP (size_t), i + k, at >= length)                \
  X (shifted_u32, u32, u32, UP (u32), i + k, at >= length)                     \
  X (two_sided, int, int, UP (int), i + k, at < 0 || at >= length)             \
  X (as_unsigned, int, int, UP (int), i + k, (u32) at >= (u32) length)         \
  X (widened, int, size_t, UP (int), i + k, (size_t) at >= length)             \
  X (narrow_length, long, u16, UP (long), i + k, (u64) at >= length)           \
  X (scaled, long, size_t, UP (long), 2 * i + k, (size_t) at >= length)        \
  X (reversed, long, size_t, UP (long), n - 1 - i + k, (size_t) at >= length)  \
  X (descending, long, size_t, DOWN (long), i + k, (size_t) at >= length)      \
  X (until_end, size_t, size_t, UP (size_t), i, at == length)

ALL (DEFINE)

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[range-checks\]} 11 } } */
/* { dg-final { scan-remark-times {loop vectorized} >=8 } } */

#ifndef TWIN
#define TWIN
#include "indices.c"

#define COMPARE(name, ...)                                                     \
  SAME_MEMORY (name, AT_MIDDLE (u32),                                          \
	       in_at_end ? AT_END (u32, length) : AT_START (u32), length, n,   \
	       k);

int
main (void)
{
  static const long sizes[] = { 0, 1, 2, 8, 9, 17, 33, 34, 70 };
  SWEEP (in_at_end, 0, 1)
    SWEEP_OVER (length, sizes)
      SWEEP_OVER (n, sizes)
	SWEEP (k, -1, 2)
	  {
	    ALL (COMPARE)
	  }
  EXPECT (failed_checks > 0);
}
#endif
