/* A checked loop that only shifts its elements becomes a memmove.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */
/* { dg-option-sets "-O2" "-O3" "-O2 -fno-tree-loop-distribute-patterns" "-O2 -ffreestanding" } */

#include "twin.h"

#define CHECKED(array, index)                                                  \
  (array)[(index) < size ? (index) : (check_failed (index), 0)]

KERNEL (up) (u32 *line, size_t size, size_t n)
{
  for (size_t i = n - 1; i > 0; i--)
    {
      u32 moved = CHECKED (line, i - 1);
      CHECKED (line, i) = moved;
    }
  return 0;
}

KERNEL (down_by_three) (u16 *line, size_t size, size_t n)
{
  size_t i = 0;
  for (; i < n; i++)
    {
      u16 moved = CHECKED (line, i + 3);
      CHECKED (line, i) = moved;
    }
  return i;
}

/* Each element takes what has just been stored, which memmove would not do.  */
KERNEL (smear_up) (u8 *line, size_t size, size_t n)
{
  for (size_t i = 0; i < n; i++)
    {
      u8 moved = CHECKED (line, i);
      CHECKED (line, i + 9) = moved;
    }
  return 0;
}

KERNEL (smear_down) (u8 *line, size_t size, size_t n)
{
  for (size_t i = n - 1; i > 0; i--)
    {
      u8 moved = CHECKED (line, i + 9);
      CHECKED (line, i) = moved;
    }
  return 0;
}

KERNEL (every_other) (u32 *line, size_t size, size_t n)
{
  for (size_t i = 0; i < n; i += 2)
    {
      u32 moved = CHECKED (line, i + 2);
      CHECKED (line, i) = moved;
    }
  return 0;
}

/* { dg-final { scan-function kernel_up memmove { target { ! { set:-ffreestanding || set:-fno-tree-loop-distribute-patterns } } } } } */
/* { dg-final { scan-remark {shifts its elements with memmove} { target { gcc<=12 && { ! { set:-ffreestanding || set:-fno-tree-loop-distribute-patterns } } } } } } */
/* { dg-final { scan-function kernel_down_by_three memmove { target { ! { set:-ffreestanding || set:-fno-tree-loop-distribute-patterns } } } } } */
/* { dg-final { scan-assembler-not memmove { target { set:-ffreestanding || set:-fno-tree-loop-distribute-patterns } } } } */
/* { dg-final { scan-function-not kernel_smear_up memmove } } */
/* { dg-final { scan-function-not kernel_smear_down memmove } } */
/* { dg-final { scan-function-not kernel_every_other memmove } } */

#ifndef TWIN
#define TWIN
#include "shifts.c"

int
main (void)
{
  SWEEP (n, 1, 50)
    SWEEP (spare, -1, 10)
      {
	size_t size = n + spare;
	SAME_MEMORY (up, AT_START (u32), size, n);
	SAME_MEMORY (up, AT_END (u32, size), size, n);
	SAME_MEMORY (down_by_three, AT_START (u16), size, n);
	SAME_MEMORY (down_by_three, AT_END (u16, size), size, n);
	SAME_MEMORY (smear_up, AT_END (u8, size), size, n);
	SAME_MEMORY (smear_down, AT_END (u8, size), size, n);
	SAME_MEMORY (every_other, AT_END (u32, size), size, n);
      }
  EXPECT (failed_checks > 0);
}
#endif
