/* Bounds that the loop looks at only on some iterations, or on none.  They may
   then break an assumption, or be no value of their type at all.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

/* GCC's own loop splitting believes these bounds.  */
/* { dg-option-sets "-O2" "-O3 -fno-split-loops" } */

#include "twin.h"

#ifndef TWIN
static union
{
  _Bool skips_last;
  u8 count;
} setting;
#endif

INLINE u32
LOCAL (checked) (const u32 *table, unsigned i, unsigned length)
{
  if (length == 0)
    __builtin_unreachable ();
  if (i >= length)
    check_failed (i);
  return table[i];
}

KERNEL (assumed_length) (u32 *a, const u8 *on, int n, int m)
{
  for (unsigned i = 0; i < (unsigned) n; i++)
    a[i] += on[i] ? LOCAL (checked) (a, i, m) : 1;
  return 0;
}

#define DEFINE(name, assumption, bound)                                        \
  KERNEL (name) (u32 * a, const u8 *on, int n, int m)                          \
  {                                                                            \
    if (n < 2)                                                                 \
      return 0;                                                                \
    for (int i = 0; i < n; i++)                                                \
      {                                                                        \
	if (on[i])                                                             \
	  {                                                                    \
	    if (!(assumption))                                                 \
	      __builtin_unreachable ();                                        \
	    a[i] = i < (bound) ? a[i] + 3 : a[i] ^ a[0];                       \
	  }                                                                    \
	a[i]++;                                                                \
      }                                                                        \
    return 0;                                                                  \
  }

#define ALL(X)                                                                 \
  X (assumed_range, m >= 1 && m <= 1000, m)                                    \
  X (assumed_operand, m >= 1 && m <= 1000, m / 3 + 1)                          \
  X (assumed_bits, (m & 3) == 1, m & 7)                                        \
  X (other_member, 1, n - setting.skips_last)

ALL (DEFINE)

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[conditions\]} >=2 } } */
/* { dg-final { scan-remark {(?n)optimized: rangesplit: .*\[range-checks\]} } } */

#ifndef TWIN
#define TWIN
#include "idle-bounds.c"

#define COMPARE(name, ...) SAME_MEMORY (name, AT_END (u32, n), on, n, m);

int
main (void)
{
  static const long invalid[] = { 0, -4, -3000, 2000, INT_MIN };
  static u8 on[50];
  setting.count = 50;
  SWEEP (n, 0, 50)
    SWEEP_OVER (m, invalid)
      {
	COMPARE (assumed_length)
	ALL (COMPARE)
      }

  memset (on, 1, sizeof on);
  setting.skips_last = 1;
  SWEEP (n, 0, 50)
    for (int m = 1; m < 60; m += 4)
      {
	COMPARE (assumed_length)
	ALL (COMPARE)
      }
}
#endif
