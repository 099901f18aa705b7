/* Invariant checks that GCC leaves in the loop: chains, and checks behind a
   store.  A failing one fails in its own place, after the stores ahead of it,
   and not at all when the loop is not entered.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */

#include "twin.h"

#ifndef TWIN
struct node
{
  const struct node *next;
  long length;
  long scale;
};
#endif

KERNEL (behind_store) (u32 *a, u32 *b, const struct node *p, int n)
{
  for (int i = 0; i < n; i++)
    {
      a[i] = i;
      if (!p)
	check_failed (1);
      b[i] = 3 * i;
      if (p->length == 0)
	check_failed (2);
      b[i] += p->scale;
    }
  return 0;
}

KERNEL (chain) (u32 *a, u32 *b, const struct node *p, int n)
{
  for (int i = 0; i < n; i++)
    {
      if (!p)
	check_failed (1);
      if (!p->next)
	check_failed (2);
      if (!p->next->next)
	check_failed (3);
      a[i] = b[i] + p->next->next->scale;
    }
  return 0;
}

KERNEL (division) (u32 *a, u32 *b, const struct node *p, int n)
{
  for (int i = 0; i < n; i++)
    {
      a[i] = i;
      if (!p)
	check_failed (1);
      if (p->length == 0)
	check_failed (2);
      b[i] += p->scale / p->length;
    }
  return 0;
}

/* The checks return, with values that are live afterwards.  */

KERNEL (returning) (u32 *a, u32 *b, const struct node *p, int n)
{
  u32 sum = 5;
  for (int i = 0; i < n; i++)
    {
      sum += a[i]++;
      if (!p)
	return sum + i;
      if (!p->next)
	return sum - 1;
      b[i] = p->next->scale;
    }
  return sum;
}

KERNEL (rows) (u32 *a, u32 *b, const struct node *p, int n)
{
  for (int row = 0; row < n % 4; row++, p = p->next)
    for (int i = 0; i < n; i++)
      {
	a[i] += row;
	if (!p)
	  check_failed (row);
	if (p->length == 0)
	  check_failed (row + 10);
	b[i] += p->scale;
      }
  return 0;
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[peel\]} >=5 { target gcc<14 } } } */
/* { dg-final { scan-remark {(?n)optimized: rangesplit: .*\[peel\]} } } */
/* GCC 13 leaves the division in its loop.  */
/* { dg-final { scan-remark-times {loop vectorized} >=4 } } */
/* { dg-final { scan-remark-times {loop vectorized} >=5 { xfail gcc==13 } } } */

#ifndef TWIN
#define TWIN
#include "checks.c"

#define COMPARE(name)                                                          \
  SAME_MEMORY (name, AT_START (u32), AT_END (u32, n), list, n);                \
  SAME_MEMORY (name, AT_END (u32, n), AT_END (u32, n + 1), list, n)

int
main (void)
{
  SWEEP (nodes, 0, 3)
    SWEEP (empty, 0, nodes)
      SWEEP (n, 0, 36)
	{
	  struct node storage[3], *list = NULL;
	  for (int i = nodes; i-- > 0; list = &storage[i])
	    storage[i] = (struct node){ list, i == empty ? 0 : 3 + i, 100 + i };
	  COMPARE (behind_store);
	  COMPARE (chain);
	  COMPARE (division);
	  COMPARE (returning);
	  COMPARE (rows);
	}
  EXPECT (failed_checks > 0);
}
#endif
