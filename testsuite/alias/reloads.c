/* Pointers, bounds, cursors and sums that are kept in memory, with streams that
   miss them and streams that run into them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */
/* { dg-additional-options "-march=armv8.2-a+sve" { target sve } } */
/* { dg-option-sets "-O2" "-O3" } */

#include "twin.h"

#ifndef TWIN
struct view
{
  u8 *data;
  int length;
  u32 key;
};
#endif

KERNEL (bound) (struct view *view, const u8 *in)
{
  for (int i = 0; i < view->length; i++)
    view->data[i] &= in[i] & 0x7f;
  return 0;
}

KERNEL (checked) (u8 *out, const struct view *view, const u8 *in, int n)
{
  for (int i = 0; i < n; i++)
    {
      if (i >= view->length)
	check_failed (i);
      out[i] = in[i] ^ view->key;
    }
  return 0;
}

/* OTHER is not read if the first check fails.  */

KERNEL (
    behind_check) (u8 *out, const struct view *view, const struct view *other, int n)
{
  for (int i = 0; i < n; i++)
    {
      out[i] = 0;
      if (i >= view->length)
	check_failed (i);
      if (i >= other->length)
	check_failed (i + 1000);
    }
  return 0;
}

KERNEL (cursor) (struct view *view, const u8 *in, int n)
{
  for (int i = 0; i < n; i++)
    *view->data++ = in[i] ^ 32;
  return 0;
}

KERNEL (two_at_a_time) (struct view *view, const u8 *in, int n)
{
  for (int i = 0; i < n; i++)
    {
      u8 byte = in[i];
      *view->data++ = byte >> 4;
      *view->data++ = byte & 15;
    }
  return 0;
}

KERNEL (sum) (u32 *sum, const u32 *in, int n)
{
  for (int i = 0; i < n; i++)
    *sum += in[i];
  return 0;
}

KERNEL (sum_and_copy) (u32 *sum, u32 *out, const u32 *in, int n)
{
  for (int i = 0; i < n; i++)
    {
      out[i] = in[i] + 1;
      *sum ^= in[i];
    }
  return 0;
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*stay in registers \[alias\]} >=6 } } */

#ifndef TWIN
#define TWIN
#include "reloads.c"

/* A view in the middle of the arena, whose data is OFFSET bytes from it.  */

UNOPTIMIZED static struct view *
view_at (long offset, int length)
{
  struct view *view = AT_MIDDLE (struct view);
  *view = (struct view){ (u8 *) view + offset, length, 0x33 };
  return view;
}

/* A pointer into an arena differs between the twins.  */

UNOPTIMIZED static u64
forget_pointer (u64 result)
{
  struct view *view = AT_MIDDLE (struct view);
  result += view->data - arena;
  view->data = NULL;
  return result;
}

#define kernel_through(name, ...) forget_pointer (kernel_##name (__VA_ARGS__))
#define twin_through(name, ...) forget_pointer (twin_##name (__VA_ARGS__))

UNOPTIMIZED static struct view *
bound_of (int length)
{
  struct view *view = view_at (0, length);
  view->data = NULL;
  return view;
}

int
main (void)
{
  static const long lengths[] = { 0, 1, 2, 17, 33, 70 };
  SWEEP_OVER (n, lengths)
    {
      SWEEP (offset, 8, 20)
	SAME_MEMORY (through, bound, view_at (offset, n), AT_START (u8));
      SWEEP (gap, 0, 2)
	{
	  SAME_MEMORY (through, cursor, view_at (-n - gap, 0), AT_END (u8, n),
		       n);
	  SAME_MEMORY (through, cursor, view_at (8 + gap, 0), AT_END (u8, n),
		       n);
	  SAME_MEMORY (through, two_at_a_time, view_at (-2 * n - gap, 0),
		       AT_END (u8, n), n);
	}
      SWEEP (offset, -n - 2, 18)
	SWEEP (length, n - 1, n)
	  {
	    SAME_MEMORY (checked, AT_MIDDLE (u8) + offset, bound_of (length),
			 AT_START (u8), n);
	    SAME_MEMORY (behind_check, AT_MIDDLE (u8) + offset,
			 bound_of (length), bound_of (length), n);
	  }
      SAME_MEMORY (behind_check, AT_START (u8), bound_of (0), NULL, n);
      SAME_MEMORY (behind_check, AT_MIDDLE (u8) + 8, bound_of (1), NULL, n);
      SWEEP (place, -2, n + 1)
	{
	  SAME_MEMORY (sum, AT_MIDDLE (u32) + place, AT_MIDDLE (u32), n);
	  SAME_MEMORY (sum_and_copy, AT_MIDDLE (u32) + place, AT_MIDDLE (u32),
		       AT_START (u32), n);
	  SAME_MEMORY (sum_and_copy, AT_MIDDLE (u32) + place, AT_START (u32),
		       AT_MIDDLE (u32), n);
	}
    }
  SAME (sum, NULL, NULL, 0);
  EXPECT (failed_checks > 0);
}
#endif
