/* Hinted loops with exception edges: to a handler inside the loop, to one
   outside it, and through destructors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

#include "twin.h"

#ifndef TWIN
UNOPTIMIZED static void
throw_if (bool condition, int value)
{
  if (condition)
    throw value;
}

/* Records its own destruction.  */
struct witness
{
  u64 &trace;
  int value;
  ~witness () { RECORD (9, value); }
};
#endif

KERNEL (caught_inside) (int n, int m, int at)
{
  u64 trace = 0;
  for (int i = 0; i < n; i++)
    try
      {
	throw_if (i == at, i);
	BRANCH (__builtin_for_post_loop (i >= m), i);
      }
    catch (int thrown)
      {
	RECORD (3, thrown);
      }
  return trace;
}

KERNEL (caught_outside) (int n, int m, int at)
{
  u64 trace = 0;
  int i = 0;
  try
    {
      for (; i < n; i++)
	{
	  witness local{ trace, i };
	  BRANCH (__builtin_for_post_loop (i >= m), i);
	  throw_if (i == at, i);
	}
    }
  catch (int thrown)
    {
      RECORD (3, thrown);
    }
  return RECORD (4, i);
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[hints\]} 2 } } */

#ifndef TWIN
#define TWIN
#include "exceptions.cc"

int
main ()
{
  SWEEP (n, 0, 8)
    SWEEP (m, -1, 9)
      SWEEP (at, 0, n)
	{
	  SAME (caught_inside, n, m, at);
	  SAME (caught_outside, n, m, at);
	}
}
#endif
