/* Bounds that the loop looks at only on some iterations, or on none.  They may
   then break an assumption, or be no value of their type at all.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

/* GCC's own loop splitting believes these bounds.  */
/* { dg-option-sets "-O2" "-O3 -fno-split-loops" } */

#include "twin.h"

#ifndef TWIN
union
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

KERNEL (assumed_stride) (u32 *a, const u8 *on, int n, int m)
{
  u64 stride = m > 0 && m < 100 ? m : 0;
  asm ("" : "+r"(stride));
  for (u64 i = 0; i < (u64) n; i++)
    {
      if (on[i])
	{
	  if (stride == 0)
	    __builtin_unreachable ();
	  a[i] = i * stride < (u64) m + 9 ? a[i] + 3 : a[i] ^ a[0];
	}
      a[i]++;
    }
  return 0;
}

KERNEL (assumed_widened) (u32 *a, const u8 *on, u64 n, unsigned m)
{
  u64 wide = m;
  for (u64 i = 0; i < n; i++)
    {
      if (on[i])
	{
	  if (wide < 1 || wide > 1000)
	    __builtin_unreachable ();
	  a[i] = i < wide ? a[i] + 3 : a[i] ^ a[0];
	}
      a[i]++;
    }
  return 0;
}

/* The pointers need not be a whole number of elements apart.  */
KERNEL (distance) (u32 *a, const u8 *on, u64 n, u64 *begin, u64 *end)
{
  for (long i = 0; i < n; i++)
    {
      if (on[i])
	a[i] = i < end - begin ? a[i] + 3 : a[i] ^ a[0];
      a[i]++;
    }
  return 0;
}

/* The first iteration may leave before it reads the bool.  */
KERNEL (second_exit) (u8 *a, const u8 *b, int m)
{
  for (int i = 0;; i++)
    {
      u8 x = b[i];
      for (int round = 0; round < 8; round++)
	x = (x ^ x >> 3) * 5 + round;
      a[i] = x | 1;
      if (i + 100 >= m)
	break;
      if (i + 102 - setting.skips_last >= m)
	break;
    }
  return 0;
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
	COMPARE (assumed_stride)
	COMPARE (assumed_widened)
	ALL (COMPARE)
      }

  SAME_MEMORY (distance, AT_END (u32, 50), on, 50, AT_START (u64),
	       (u64 *) (arena + 4));
  SAME_MEMORY (second_exit, AT_END (u8, 1), AT_START (u8), 100);

  memset (on, 1, sizeof on);
  setting.skips_last = 1;
  SWEEP (n, 0, 50)
    for (int m = 1; m < 60; m += 4)
      {
	COMPARE (assumed_length)
	COMPARE (assumed_stride)
	COMPARE (assumed_widened)
	ALL (COMPARE)
      }
}
#endif
