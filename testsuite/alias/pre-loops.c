/* The first iterations may store elsewhere than the others, and so onto a value
   that the loop reloads.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */
/* { dg-option-sets "-O2" "-O3" } */

#include "twin.h"

#define DEFINE(name, index)                                                    \
  KERNEL (name##_checked) (int *out, const int *in, const int *limit, int n)   \
  {                                                                            \
    for (int i = 0; i < n; i++)                                                \
      {                                                                        \
	if (i >= *limit)                                                       \
	  return i;                                                            \
	out[index] = in[i];                                                    \
      }                                                                        \
    return -1;                                                                 \
  }                                                                            \
  KERNEL (name##_bounded) (int *out, const int *in, const int *limit, int n)   \
  {                                                                            \
    for (int i = 0; i < *limit && i < n; i++)                                  \
      out[index] = in[i] + *limit / 2;                                         \
    return 0;                                                                  \
  }

DEFINE (selected, i == 0 ? n - 1 : i - 1)
DEFINE (wrapped, (i + n - 1) % n)

/* Ahead of the loop, only the assumption looks at the first load.  */
KERNEL (assumed) (u8 *out, const u8 *in, const u64 *limit, int on)
{
  u64 first = *limit, i = 0;
  do
    out[i] = in[i] + 1;
  while (++i < *limit);
  if (!on)
    return 0;
  if (first < 100 || first > 1000)
    __builtin_unreachable ();
  return first;
}

/* { dg-final { scan-remark {a pre-loop would change a value} } } */
/* { dg-final { scan-remark {stay in registers} } } */

#ifndef TWIN
#define TWIN
#include "pre-loops.c"

UNOPTIMIZED static int *
holding (int *place, long value)
{
  *place = (int) value;
  return place;
}

#define COMPARE(name)                                                          \
  SAME_MEMORY (name, AT_END (int, 100), in, holding (AT_END (int, 1), 100), 100)

int
main (void)
{
  static int in[100];
  SWEEP (first, 0, 3)
    {
      in[0] = (int) first;
      COMPARE (selected_checked);
      COMPARE (selected_bounded);
      COMPARE (wrapped_checked);
      COMPARE (wrapped_bounded);
    }
  for (u64 limit = 0; limit < 40; limit++)
    SAME_MEMORY (assumed, AT_END (u8, limit + !limit), AT_START (u8), &limit,
		 0);
}
#endif
