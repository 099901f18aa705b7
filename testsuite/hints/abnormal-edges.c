/* Loops that are hard or impossible to copy: computed gotos, asm goto, setjmp,
   a second entry, and OpenMP's private copies for each lane.  Each has a hint,
   an edge condition, a range check and an invariant check.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-fopenmp-simd -fplugin-arg-rangesplit-stress" } */

#include "twin.h"

#define WORK(i)                                                                \
  do                                                                           \
    {                                                                          \
      BRANCH (__builtin_for_post_loop (n - i < 3), i);                         \
      BRANCH (i < 2, i);                                                       \
      if (i >= m)                                                              \
	check_failed (trace);                                                  \
      if (m == 5)                                                              \
	check_failed (trace + 1);                                              \
    }                                                                          \
  while (0)

KERNEL (computed_goto) (int n, int m)
{
  static void *const targets[] = { &&even, &&odd, &&done };
  u64 trace = 0;
  for (int i = 0; i < n; i++)
    {
      WORK (i);
      goto *targets[i == 9 ? 2 : i & 1];
    even:
      RECORD (5, i);
    odd:
      RECORD (6, i);
    }
done:
  return trace;
}

KERNEL (asm_goto) (int n, int m)
{
  u64 trace = 0;
  for (int i = 0; i < n; i++)
    {
      asm goto ("" : : : : done);
      WORK (i);
    }
  RECORD (5, n);
done:
  return trace;
}

KERNEL (returns_twice) (int n, int m)
{
  volatile u64 trace = 0;
  jmp_buf again;
  for (volatile int i = 0; i < n; i++)
    if (setjmp (again) == 0)
      {
	WORK (i);
	longjmp (again, 1);
      }
  return trace;
}

KERNEL (after_setjmp) (int n, int m)
{
  jmp_buf unused;
  if (setjmp (unused) != 0)
    return 0;
  u64 trace = 0;
  for (int i = 0; i < n; i++)
    WORK (i);
  return trace;
}

KERNEL (two_entries) (int n, int m)
{
  u64 trace = 0;
  int i = 0;
  if (m & 1)
    goto middle;
  for (; i < n; i++)
    {
      WORK (i);
    middle:
      RECORD (5, i);
    }
  return trace;
}

KERNEL (with_switch) (int n, int m)
{
  u64 trace = 0;
  for (int i = 0; i < n; i++)
    switch (i % 7)
      {
      case 0:
	RECORD (5, i);
	break;
      case 1:
	trace ^= m;
	continue;
      case 3:
	trace *= 3;
	break;
      case 6:
	return trace;
      default:
	WORK (i);
      }
  return trace + 1;
}

KERNEL (simd) (const u32 *a, int n, int m)
{
  u32 sum = 0, last = 0;
#pragma omp simd reduction(+ : sum) lastprivate(last) safelen(8)
  for (int i = 0; i < n; i++)
    {
      last = __builtin_for_post_loop (i >= m) ? 1 : a[i];
      sum += i < 2 ? last : 3 * last;
    }
  return (u64) sum << 32 | last;
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[hints\]} >=1 } } */

#ifndef TWIN
#define TWIN
#include "abnormal-edges.c"

int
main (void)
{
  SWEEP (n, 0, 35)
    SWEEP (m, 0, 36)
      {
	SAME (computed_goto, n, m);
	SAME (asm_goto, n, m);
	SAME (returns_twice, n, m);
	SAME (after_setjmp, n, m);
	SAME (two_entries, n, m);
	SAME (with_switch, n, m);
	if (n > 0)
	  SAME_MEMORY (simd, AT_END (u32, n), n, m);
      }
}
#endif
