/* A loop that is over a limit is refused as a whole, and a remark names the
   limit.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-fplugin-arg-rangesplit-stress" } */

#include "repeat.h"

#define HINT(k) sum += __builtin_for_post_loop (n - i < a[-(k) - 1]) * a[k];

long
hints (const long *a, long n)
{
  long sum = 0;
  for (long i = 0; i < n; i++)
    {
      TIMES_96 (HINT, 0)
    }
  return sum;
}

#define CHECK(k)                                                               \
  if (i >= bounds[k])                                                          \
    return k;

long
checks (const long *bounds, long n)
{
  for (long i = 0; i < n; i++)
    {
      TIMES_96 (CHECK, 0);
      TIMES_96 (CHECK, 1);
      TIMES_96 (CHECK, 2);
      TIMES_96 (CHECK, 3);
      TIMES_96 (CHECK, 4);
    }
  return -1;
}

#define ACCESS(k) a[i * stride + (k)] = b[i + (k)];

void
accesses (int *a, const int *b, long stride, long n)
{
  for (long i = 0; i < n; i++)
    {
      TIMES_96 (ACCESS, 0)
    }
}

#define LEVEL(k)                                                               \
  for (long i = a[k]; i < n; i++, a[i] += __builtin_for_post_loop (n - i < 2))

void
nest (long *a, long n)
{
  TIMES_32 (LEVEL, 0)
  a[-1]++;
}

/* { dg-final { scan-remark-not {optimized: rangesplit} } } */
/* { dg-final { scan-remark {more than 64 hints} } } */
/* { dg-final { scan-remark {more than 400 basic blocks} } } */
/* { dg-final { scan-remark {more than 128 accesses} } } */
/* { dg-final { scan-remark {more than 12 deep} } } */
