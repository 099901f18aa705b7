/* Each of a function's loops is vectorized, however many are on trial and
   whatever their numbers are.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target x86 } } */
/* { dg-options "-march=x86-64-v4" } */
/* { dg-option-sets "-O2" "-O3" } */

#include "twin.h"

KERNEL (sums) (u32 *p, u32 *q, u32 *r, int n)
{
  for (int j = 0; j < n; j++)
    {
      for (long i = 0; i < 115; i++)
	q[200] += q[i];
      for (long i = 0; i < 115; i++)
	r[200] += r[i];
    }
  for (long i = 0; i < 115; i++)
    p[200] += p[i];
  return 0;
}

#ifndef TWIN
struct bytes
{
  u8 *data;
  int size;
};
#endif

KERNEL (
    two_kinds) (u32 *restrict a, const u32 *restrict b, struct bytes *s, int n)
{
  for (int i = 0; i < n; i++)
    a[i] = b[i] * b[i];
  for (int i = 0; i < s->size; i++)
    s->data[i] += 1;
  return 0;
}

/* { dg-final { scan-function kernel_two_kinds vpmulld { target set:-O3 } } } */
/* { dg-final { scan-function kernel_two_kinds {vpaddb|vpsubb} } } */

#ifndef TWIN
#define TWIN
#include "many-trials.c"

#define kernel_on_bytes(n)                                                     \
  kernel_two_kinds (AT_START (u32), AT_MIDDLE (u32),                           \
		    &(struct bytes){ AT_END (u8, n), n }, n)
#define twin_on_bytes(n)                                                       \
  twin_two_kinds (AT_START (u32), AT_MIDDLE (u32),                             \
		  &(struct bytes){ AT_END (u8, n), n }, n)

int
main (void)
{
  SWEEP (n, 0, 70)
    {
      SAME_MEMORY (sums, AT_START (u32), AT_MIDDLE (u32), AT_END (u32, 201), n);
      SAME_MEMORY (on_bytes, n);
    }
}
#endif
