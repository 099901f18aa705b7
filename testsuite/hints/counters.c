/* Counters of every type and direction, with constant and invariant steps.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-option-sets "-O2" "-O2 -g -fplugin-arg-rangesplit-unroll=3" } */

#include "twin.h"

#define DEFINE(type)                                                           \
  KERNEL (up_##type) (type lo, type n, type m)                                 \
  {                                                                            \
    u64 trace = 0;                                                             \
    for (type i = lo; i < n; i++)                                              \
      BRANCH (__builtin_for_post_loop (i >= m), i);                            \
    return trace;                                                              \
  }                                                                            \
                                                                               \
  KERNEL (down_##type) (type lo, type n, type m)                               \
  {                                                                            \
    u64 trace = 0;                                                             \
    for (type i = n; i > lo; i--)                                              \
      BRANCH (__builtin_for_post_loop (i < m), i);                             \
    return trace;                                                              \
  }

#define TYPES(X)                                                               \
  X (int8_t) X (u8) X (short) X (u16) X (int) X (u32) X (long) X (u64)

TYPES (DEFINE)

KERNEL (by_sixteen) (size_t n)
{
  u64 trace = 0;
  for (size_t i = 0; i < n; i += 16)
    BRANCH (__builtin_for_post_loop (n - i < 16), i);
  return trace;
}

KERNEL (by_seven) (u32 n)
{
  u64 trace = 0;
  for (u32 i = 0; i < n; i += 7)
    BRANCH (__builtin_for_post_loop (i + 7 > n), i);
  return trace;
}

KERNEL (by_argument) (long n, long step)
{
  u64 trace = 0;
  for (long i = 0; i < n; i += step)
    BRANCH (__builtin_for_post_loop (n - i < step), i);
  return trace;
}

KERNEL (down_by_argument) (int n, int step)
{
  u64 trace = 0;
  for (; n > 0; n -= step)
    BRANCH (__builtin_for_post_loop (n < step), n);
  return trace;
}

KERNEL (constant_bound) (int lo)
{
  u64 trace = 0;
  for (int i = lo; i < 40; i++)
    BRANCH (__builtin_for_post_loop (40 - i < 16), i);
  return trace;
}

KERNEL (pointer_up) (const u32 *p, const u32 *end)
{
  u64 trace = 0;
  for (; p < end; p += 4)
    BRANCH (__builtin_for_post_loop (end - p < 4), *p);
  return trace;
}

KERNEL (pointer_ahead) (const u8 *p, const u8 *end)
{
  u64 trace = 0;
  for (; p != end; p++)
    BRANCH (__builtin_for_post_loop (p + 3 > end), *p);
  return trace;
}

KERNEL (pointer_down) (const u16 *start, const u16 *p)
{
  u64 trace = 0;
  while (p != start)
    {
      p--;
      BRANCH (__builtin_for_post_loop (p < start + 2), *p);
    }
  return trace;
}

/* The step is constant only where the hint is false.  */

KERNEL (chunks) (size_t n)
{
  u64 trace = 0;
  while (n != 0)
    {
      size_t chunk = __builtin_for_post_loop (n < 16) ? n : 16;
      RECORD (chunk, n);
      n -= chunk;
    }
  return trace;
}

/* The hint follows a counter other than the one that ends the loop.  */

KERNEL (second_counter) (int n, long m)
{
  u64 trace = 0;
  long j = 100;
  for (int i = 0; i < n; i++, j -= 5)
    BRANCH (__builtin_for_post_loop (j < m), j);
  return RECORD (3, j);
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[hints\]} 26 } } */

#ifndef TWIN
#define TWIN
#include "counters.c"

#define COMPARE(type)                                                          \
  SAME (up_##type, base + lo, base + n, base + m);                             \
  SAME (down_##type, base + lo, base + n, base + m);

int
main (void)
{
  static const long bases[] = { 0, 110 };
  SWEEP_OVER (base, bases)
    SWEEP (lo, 0, 2)
      SWEEP (n, 0, 17)
	SWEEP (m, -1, 18)
	  {
	    TYPES (COMPARE)
	  }

  SWEEP (n, 0, 400)
    {
      SAME (by_sixteen, n);
      SAME (by_seven, n);
      SAME (chunks, n);
      SAME (constant_bound, 45 - n);
      SAME (second_counter, n % 37, 110 - n / 2);
      SAME_MEMORY (pointer_up, AT_END (u32, n), AT_END (u32, 0));
      SAME_MEMORY (pointer_ahead, AT_END (u8, n), AT_END (u8, 0));
      SAME_MEMORY (pointer_down, AT_START (u16), AT_START (u16) + n);
    }

  /* A loop that is not entered may have any step.  */
  SWEEP (n, -1, 60)
    SWEEP (step, n > 0 ? 1 : -1, 9)
      {
	SAME (by_argument, n, step);
	SAME (down_by_argument, n, step);
      }
}
#endif
