/* A loop over bytes in reverse order is left alone, as GCC would make a plain
   copy of it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-Wno-scalar-storage-order" } */
/* { dg-option-sets "-O2" "-O3" } */

#include "twin.h"

#ifndef TWIN
union __attribute__ ((scalar_storage_order ("big-endian"))) word
{
  u32 whole;
  u16 halves[2];
};
#endif

KERNEL (swap) (u32 *restrict out, const void *restrict in, u64 n, u64 size)
{
  const union word *words = in;
  for (u64 i = 0; i < n; i++)
    {
      if (i >= size)
	check_failed (i);
      out[i] = words[i].whole;
    }
  return 0;
}

KERNEL (spread) (void *memory, u64 n, u64 size)
{
  union word *p = memory;
  for (u64 i = 0; i < n; i++, p++)
    {
      if (i >= size)
	check_failed (i);
      p[1].whole = p[0].whole;
    }
  return 0;
}

/* { dg-final { scan-remark-times {in reverse storage order} >=2 } } */

#ifndef TWIN
#define TWIN
#include "storage-order.c"

int
main (void)
{
  SWEEP (n, 0, 40)
    {
      SAME_MEMORY (swap, AT_START (u32), AT_END (u32, n), n, 35);
      SAME_MEMORY (spread, AT_END (u32, n + 1), n, 35);
    }
}
#endif
