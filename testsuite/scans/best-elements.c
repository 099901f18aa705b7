/* Loops that keep the best element skip to the next better one.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-ffp-contract=off -Wuninitialized" } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */
/* { dg-option-sets "-O2" "-O3 -g" } */

#include <math.h>

#define ARENA_BYTES 8192
#include "twin.h"
#include "prepared.h"

KERNEL (by_index) (const int *a, int n)
{
  int best = 0;
  /* { dg-optimized {search for a better element} "" "" .+1 } */
  for (int i = 1; i < n; i++)
    if (a[i] > a[best])
      best = i;
  return best;
}

KERNEL (last_least) (const int16_t *a, long n, int least)
{
  long place = -1;
  /* { dg-optimized {search for a better element} "" "" .+1 } */
  for (long i = 0; i < n; i++)
    if (a[i] <= least)
      least = a[i], place = i;
  return (u64) place << 32 ^ least;
}

KERNEL (backwards) (const u8 *a, long n)
{
  const u8 *best = a + n;
  /* { dg-optimized {search for a better element} "" "" .+1 } */
  for (const u8 *p = best; p != a;)
    if (*--p > *best)
      best = p;
  return best - a;
}

KERNEL (range) (float *out, const float *a, int n)
{
  float low = 0, peak = 0;
  /* { dg-optimized {search for a better element} "" "" .+1 } */
  for (int i = 0; i < n; i++)
    {
      if (a[i] < low)
	low = a[i];
      if (fabsf (a[i]) > peak)
	peak = fabsf (a[i]);
    }
  out[0] = low;
  out[1] = peak;
  return 0;
}

/* The best is wider than the elements, and at first outside their range.  */
KERNEL (wider_best) (const u8 *a, long n)
{
  int best = -1;
  long place = -1;
  /* { dg-optimized {search for a better element} "" { target gcc>=12 } .+1 } */
  for (long i = 0; i < n; i++)
    if (a[i] > best)
      best = a[i], place = i;
  return place;
}

/* The argument PLACE itself is no index into BARS.  */
KERNEL (rising_bars) (const u8 *a, const int *bars, long n, long place)
{
  place &= 1;
  /* { dg-optimized {search for a better element} "" "" .+1 } */
  for (long i = 0; i < n; i++)
    if (a[i] > bars[place])
      place = i;
  return place;
}

/* These change their variables at other times too.  */

KERNEL (counts_others) (const int *a, int n)
{
  int best = 0, others = 0;
  for (int i = 1; i < n; i++)
    if (a[i] > a[best])
      best = i;
    else
      others += a[i] & 3;
  return (u64) best << 32 | others;
}

KERNEL (moves_stream) (const u8 *a, long n)
{
  long best = 0;
  /* { dg-missed {does more than look for the best} "" "" .+1 } */
  for (long i = 1; i < n; i++)
    if (a[i + best] > a[best])
      best = i;
  return best;
}

/* { dg-final { scan-remark-times {search for a better element} 6 { target gcc>=12 } } } */
/* { dg-final { scan-remark-times {search for a better element} 5 { target gcc<12 } } } */

#ifndef TWIN
#define TWIN
#include "best-elements.c"

/* Let element PLACE of the N at the end of the arena be VALUE.  */
#define PUT(type, n, place, value) (AT_END (type, n)[place] = (value))

int
main (void)
{
  static const long lengths[] = { 1, 9, 10, 40, 75, 140, 300, 1100 };
  SWEEP_OVER (n, lengths)
    SWEEP (place, 0, n - 1)
      {
	SAME_PREPARED (PUT (int, n, place, INT_MAX), by_index, AT_END (int, n),
		       n);
	SAME_PREPARED (PUT (int16_t, n, place, INT16_MIN), last_least,
		       AT_END (int16_t, n), n, place % 3 ? 0 : 70000);
	SAME_PREPARED ((memset (arena, 3, n + 1), arena[place] = 4), backwards,
		       arena, n);
	SAME_PREPARED ((memset (arena, 3, n), arena[place] = 4), wider_best,
		       arena, n);
	SAME_PREPARED ((memset (arena, 0, arena_size), arena[place] = 9,
			PUT (int, n, place, place % 2 ? 9 : 300)),
		       rising_bars, arena, AT_END (int, n), n, 1L << 44);
	SAME_MEMORY (counts_others, AT_END (int, n), place);
	SAME_MEMORY (moves_stream, arena + place, n);
      }

  use_finite_floats ();
  static const float special[] = { -2, 2, NAN, -INFINITY, 1e-40F };
  SWEEP (which, 0, COUNT (special) - 1)
    SWEEP (place, 0, 299)
      SAME_PREPARED (PUT (float, 300, place, special[which]), range,
		     AT_START (float), AT_END (float, 300), 300);
}
#endif
