/* The alignment of an array neither hides an overlap nor is overestimated.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-option-sets "-O2" "-O3" } */
/* { dg-option-sets "-O2 -mavx2" { target avx2 } } */
/* { dg-option-sets "-O2 -mavx512f -fstack-protector-strong" { target avx512 } } */

#include "twin.h"

u32 LOCAL (table)[1024] __attribute__ ((aligned (16)));

KERNEL (carry_down) (u64 n, u64 size)
{
  u32 *table = LOCAL (table);
  memset (table, 0, sizeof LOCAL (table));
  for (u64 i = 1; i < n; i++)
    {
      if (i >= size)
	check_failed (i);
      table[i * n * 4] = table[(i - 1) * n * 4] + 1;
      table[i * n * 4 + 1] = table[(i - 1) * n * 4 + 1] + 2;
    }
  return table[(n - 1) * n * 4];
}

/* A row is a whole number of half vectors, but not of whole ones.  */

KERNEL (local_rows) (float step, int size, int pick)
{
  float rows[8][56];
  memset (rows, 0, sizeof rows);
  for (int y = 0; y < 8; y++)
    for (int x = 0; x < 56; x++)
      {
	if (x >= size)
	  check_failed (x);
	rows[y][x] += x * step;
      }
  return rows[pick][pick];
}

/* The word is placed first, and would keep the array off a vector's boundary.
 */
float LOCAL (rows)[8][60] __attribute__ ((aligned (4))) = { { 1 } };
u32 LOCAL (word) __attribute__ ((aligned (16))) = 1;

KERNEL (loose_rows) (float step, int size, int pick)
{
  for (int y = 0; y < 8; y++)
    for (int x = 0; x < 60; x++)
      {
	if (x >= size)
	  check_failed (x);
	LOCAL (rows)[y][x] += x * step;
      }
  return LOCAL (rows)[pick][pick];
}

/* { dg-final { scan-remark {(?n)optimized: rangesplit: .*\[range-checks\]} } } */

#ifndef TWIN
#define TWIN
#include "aligned-arrays.c"

int
main (void)
{
  SWEEP (n, 1, 15)
    SAME (carry_down, n, n);
  SWEEP (pick, 0, 7)
    {
      *(volatile char *) __builtin_alloca (1) = 0;
      SAME (local_rows, 1.5f, 56, pick);
      SAME (loose_rows, 1.5f, 60, pick);
    }
}
#endif
