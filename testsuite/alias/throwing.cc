/* Under -fnon-call-exceptions, a load that faults leaves the function after the
   stores of all earlier iterations, also where there is no handler.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target x86 } } */
/* { dg-options "-fnon-call-exceptions -march=x86-64-v3" } */

#include "twin.h"

KERNEL (sum_in_memory) (u32 *y, const u32 *x, long n, long)
{
  for (long i = 0; i < n; i++)
    *y += x[i];
  return 0;
}

KERNEL (map) (u32 *y, const u32 *x, long n, long)
{
  for (long i = 0; i < n; i++)
    y[i] = x[i] + 1;
  return 0;
}

KERNEL (checked_map) (u32 *__restrict y, const u32 *x, long n, long length)
{
  for (long i = 0; i < n; i++)
    {
      if (i >= length)
	check_failed (i);
      y[i] = x[i] + 1;
    }
  return 0;
}

/* { dg-final { scan-remark-not {(?n)optimized: .*\[alias\]} } } */
/* { dg-final { scan-remark {(?n)optimized: rangesplit: .*\[range-checks\]} } } */

#ifndef TWIN
#define TWIN
#include "throwing.cc"

UNOPTIMIZED static u64
caught (u64 (*kernel) (u32 *, const u32 *, long, long), long readable)
{
  try
    {
      return kernel (AT_START (u32), AT_END (u32, readable), 100, 200);
    }
  catch (int number)
    {
      return number;
    }
}

#define kernel_caught(name, readable) caught (kernel_##name, readable)
#define twin_caught(name, readable) caught (twin_##name, readable)

int
main ()
{
  handle_signal (SIGSEGV, [] (int number) { throw number; });
  SWEEP (readable, 0, 40)
    {
      SAME_MEMORY (caught, sum_in_memory, readable);
      SAME_MEMORY (caught, map, readable);
      SAME_MEMORY (caught, checked_map, readable);
    }
}
#endif
