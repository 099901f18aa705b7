/* Bounds that only look invariant, checks that only some iterations reach, and
   checks on the counter of another loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-fplugin-arg-rangesplit-stress" } */

#include "twin.h"

/* The stores reach the length.  */

KERNEL (overwritten) (u32 *a, int n, int at)
{
  u32 *length = a + at;
  *length = 15;
  for (int i = 0; i < n; i++)
    {
      if ((u32) i >= *length)
	check_failed (i);
      a[i] = 9;
    }
  return 0;
}

KERNEL (shrinking) (u32 *a, int n, int at)
{
  int length = 15;
  for (int i = 0; i < n; i++)
    {
      if (i >= length)
	check_failed (i);
      a[i] = length;
      length -= i > at;
    }
  return length;
}

KERNEL (sometimes_checked) (u32 *a, int n, int at)
{
  for (int i = 0; i < n; i++)
    if (a[i] & 1)
      {
	if (i >= at)
	  check_failed (i);
	a[i] = i;
      }
  return 0;
}

/* The second length can be read only once the first check has passed.  */

KERNEL (guarded_length) (u32 *a, int n, int at)
{
  const u32 *length = at > 0 ? a + 100 : NULL;
  for (int i = 0; i < n; i++)
    {
      if (i >= at)
	check_failed (i);
      if ((u32) i >= *length % 16 + 40 / at)
	check_failed (i + 100);
      a[i] = i;
    }
  return 0;
}

KERNEL (outer_index) (u32 *a, int n, int at)
{
  for (int row = 0; row < 4; row++)
    for (int i = 0; i < n; i++)
      {
	a[i] += row;
	if (5 * row >= at)
	  check_failed (i);
      }
  return 0;
}

KERNEL (flattened) (u32 *a, int n, int at)
{
  for (int row = 0; row < 4; row++)
    for (int i = 0; i < n; i++)
      {
	if (row * n + i >= 3 * at)
	  check_failed (i);
	a[row * n + i] = i;
      }
  return 0;
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[range-checks\]} >=1 } } */

#ifndef TWIN
#define TWIN
#include "moving-bounds.c"

#define COMPARE(name) SAME_MEMORY (name, AT_START (u32), n, at)

int
main (void)
{
  SWEEP (n, 0, 20)
    SWEEP (at, 0, 21)
      {
	COMPARE (overwritten);
	COMPARE (shrinking);
	COMPARE (sometimes_checked);
	COMPARE (guarded_length);
	COMPARE (outer_index);
	COMPARE (flattened);
      }
  EXPECT (failed_checks > 0);
}
#endif
