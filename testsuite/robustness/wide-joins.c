/* A flag that has passed through several joins of many paths is examined once
   for each join, not for each path.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */

#include "repeat.h"

void act (int, int);

#define CASE(k)                                                                \
  case k:                                                                      \
    act (stage, k);                                                            \
    flag = (k) == 7 ? 1 : flag;                                                \
    break;
#define STAGE                                                                  \
  switch (steps[stage++])                                                      \
    {                                                                          \
      TIMES_96 (CASE, 0) TIMES_96 (CASE, 1) TIMES_96 (CASE, 2)                 \
    }

int
sum (const int *steps, const int *a, int n, int limit)
{
  int flag = 0, stage = 0, total = 0;
  STAGE STAGE STAGE STAGE;
  for (int i = 0; i < n; i++)
    {
      total += a[i];
      if (a[i] < 0 && flag)
	__builtin_abort ();
      if (i >= limit)
	break;
    }
  return total;
}
