/* Loops that must not be peeled, or that would gain nothing.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-fplugin-arg-rangesplit-peel-max-blocks=6" } */

__attribute__ ((noreturn)) void fail (int);
void note (int);

struct node
{
  const struct node *next;
  long scale;
};

#define CHECKED_SCALE(p)                                                       \
  (!p ? (fail (1), 0) : !p->next ? (fail (2), 0) : p->next->scale)

void
on_some_paths (int *a, const int *b, const struct node *p, int n)
{
  for (int i = 0; i < n; i++)
    if (b[i])
      a[i] = CHECKED_SCALE (p);
}

void
too_many_blocks (int *a, int *b, const struct node *p, int n)
{
  for (int i = 0; i < n; i++)
    {
      if (a[i] & 1)
	b[8 * i] = 1;
      if (a[i] & 2)
	b[8 * i + 1] = 2;
      if (a[i] & 4)
	b[8 * i + 2] = 3;
      if (a[i] & 8)
	b[8 * i + 3] = 4;
      if (a[i] & 16)
	b[8 * i + 4] = 5;
      a[i] = CHECKED_SCALE (p);
    }
}

void
behind_inner_loop (int *a, const struct node *p, int n)
{
  for (int i = 0; i < n; i++)
    {
      while (a[i] & 1)
	a[i] = a[i] / 2 + 2;
      a[i] = CHECKED_SCALE (p);
    }
}

/* The call may change what is checked.  */

void
behind_call (const struct node *const *slot, int n)
{
  for (int i = 0; i < n; i++)
    {
      const struct node *p = *slot;
      note (CHECKED_SCALE (p));
    }
}

void
volatile_check (int *a, const volatile int *ready, int n)
{
  for (int i = 0; i < n; i++)
    {
      a[i] = i;
      if (!*ready)
	fail (1);
    }
}

/* GCC hoists this division by itself.  */

void
nothing_to_gain (int *a, int x, int y, int n)
{
  for (int i = 0; i < n; i++)
    a[i] += x / y;
}

__attribute__ ((cold)) void
cold (int *a, const struct node *p, int n)
{
  for (int i = 0; i < n; i++)
    {
      a[i] = i;
      a[i] += CHECKED_SCALE (p);
    }
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[peel\]} 0 } } */
/* { dg-final { scan-remark-times {(?n)missed: rangesplit: .*\[peel\]} >=3 } } */
