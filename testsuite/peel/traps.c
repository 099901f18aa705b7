/* Checks that the first iteration passes, or never meets, and a later one
   fails; and loops whose other values a careless peel would disturb.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-fplugin-arg-rangesplit-stress" } */

#include "twin.h"

KERNEL (reached_late) (u32 *a, u32 **slot, int n, int at)
{
  const u32 *p = *slot;
  for (int i = 0; i < n; i++)
    {
      a[i] += 3;
      if (i < at)
	continue;
      if (!p)
	check_failed (i);
      a[i] *= *p;
    }
  return 0;
}

/* The load faults when the pointer is null, if it is ever reached.  */

KERNEL (behind_exit) (u32 *a, u32 **slot, int n, int at)
{
  const u32 *p = *slot;
  for (int i = 0; i < n; i++)
    {
      a[i] += 3;
      if (i == (p ? at : 0))
	return i;
      a[i] += 1000 / *p;
    }
  return n;
}

KERNEL (revoked) (u32 *a, u32 **slot, int n, int at)
{
  for (int i = 0; i < n; i++)
    {
      if (!*slot)
	check_failed (i);
      a[i] = **slot;
      if (i == at)
	*slot = NULL;
    }
  return 0;
}

/* The stores reach the value that is checked.  */

KERNEL (overwritten) (u32 *a, u32 **slot, int n, int at)
{
  const u32 *divisor = *slot ? a + at : NULL;
  for (int i = 0; i < n; i++)
    {
      a[i] = 0;
      if (!divisor)
	check_failed (100);
      if (*divisor == 0)
	check_failed (i);
      a[i] = 1000 / *divisor;
    }
  return 0;
}

/* The first iteration is not the one with i == 0, and the bound has other
   uses.  */

KERNEL (starts_below_zero) (u32 *a, u32 **slot, int n, int at)
{
  u64 trace = 0;
  const u32 *p = *slot;
  for (int i = -at; i < n - at; i++)
    {
      a[i + at] = n;
      if (!p)
	check_failed (trace);
      if (*p == 0)
	check_failed (trace + 1);
      BRANCH (i == 0, n - i);
    }
  return RECORD (3, n);
}

/* Values that go round the loop from one variable to the next.  */

KERNEL (rotating) (u32 *a, u32 **slot, int n, int at)
{
  u32 x = 1, y = 2, z = at;
  for (int i = 0; i < n; i++)
    {
      u32 oldest = x;
      x = y, y = z, z = oldest + a[i]++;
      if (!*slot)
	check_failed (x + y);
      if (**slot == 0)
	check_failed (z);
    }
  return (u64) x << 32 | (y ^ z);
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[peel\]} >=1 } } */

#ifndef TWIN
#define TWIN
#include "traps.c"

#define COMPARE(name)                                                          \
  SAME_MEMORY (name, AT_MIDDLE (u32), (slot = null ? NULL : &seven, &slot), n, \
	       at)

int
main (void)
{
  u32 seven = 7, *slot;
  SWEEP (null, 0, 1)
    SWEEP (n, 0, 20)
      SWEEP (at, 0, 21)
	{
	  COMPARE (reached_late);
	  COMPARE (behind_exit);
	  COMPARE (revoked);
	  COMPARE (overwritten);
	  COMPARE (starts_below_zero);
	  COMPARE (rotating);
	}
  EXPECT (failed_checks > 0);
}
#endif
