/* One iteration reads what another writes, through a member of a union or an
   element of a vector.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-option-sets "-O2" "-O3" "-O2 -fplugin-arg-rangesplit-stress" } */

#include "twin.h"

#ifndef TWIN
union cell
{
  u32 bits;
  float number;
  struct
  {
    u16 low, high;
  } halves;
};

union row
{
  u32 words[300];
  u8 bytes[1200];
};

typedef u32 vector __attribute__ ((vector_size (256), aligned (4)));

/* Each call reads one element and writes another, so restrict holds.  */

INLINE void
step_cell (union cell *restrict to, const union cell *restrict from)
{
  to->bits = from->bits + 1;
}

INLINE void
step_row (union row *restrict to, const union row *restrict from, int i, int j)
{
  to->words[i] = from->words[j] + 1;
}

INLINE void
step_vector (vector *restrict to, const vector *restrict from, int i, int j)
{
  (*to)[i] = (*from)[j] + 1;
}
#endif

KERNEL (reloaded_bound) (union cell *p, const int *n)
{
  for (int i = 0; i < *n; i++, p++)
    p[1].bits = p[0].bits + 1;
  return 0;
}

KERNEL (checked_copy) (union cell *p, u64 n, u64 size)
{
  for (u64 i = 0; i < n; i++, p++)
    {
      if (i >= size)
	check_failed (i);
      p[1].bits = p[0].bits;
    }
  return 0;
}

KERNEL (strided) (union cell *p, int n, long stride)
{
  for (int i = 0; i < n; i++, p += stride)
    {
      u16 x = p[0].halves.high;
      p[1].halves.high = (x * 7 + (x >> 3) / 5) ^ x << 4;
    }
  return 0;
}

KERNEL (cells) (union cell *to, const union cell *from, int n)
{
  for (int i = 0; i < n; i++)
    step_cell (to + i, from + i);
  return 0;
}

KERNEL (rows) (union row *to, const union row *from, int n, int shift)
{
  for (int i = 1; i < n; i++)
    step_row (to, from, i + shift, i);
  return 0;
}

KERNEL (vectors) (vector *to, const vector *from, int n, int shift)
{
  for (int i = 1; i < n; i++)
    step_vector (to, from, i + shift, i);
  return 0;
}

/* { dg-final { scan-remark {(?n)optimized: rangesplit: .*\[range-checks\]} } } */
/* { dg-final { scan-remark-times {vectorized behind [0-9]+ overlap test} >=3 } } */

#ifndef TWIN
#define TWIN
#include "unions.c"

#define CELLS AT_START (union cell)

int
main (void)
{
  SWEEP (n, 0, 60)
    {
      int count = n;
      SAME_MEMORY (reloaded_bound, CELLS, &count);
      SAME_MEMORY (checked_copy, CELLS, n, 50);
      SWEEP (stride, 1, 2)
	SAME_MEMORY (strided, CELLS, n, stride);
      for (int shift = -1; shift <= 1; shift += 2)
	{
	  SAME_MEMORY (cells, CELLS + 1 + shift, CELLS + 1, n);
	  SAME_MEMORY (rows, AT_START (union row), AT_START (union row), n,
		       shift);
	  SAME_MEMORY (vectors, AT_START (vector), AT_START (vector), n, shift);
	}
    }
}
#endif
