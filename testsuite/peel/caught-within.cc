/* An operation whose exception the loop itself catches may run again, so a
   first iteration proves nothing about it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target x86 } } */
/* { dg-options "-fnon-call-exceptions -fplugin-arg-rangesplit-stress" } */

#include "twin.h"

KERNEL (retry) (int a, int b)
{
  u64 trace = 0;
  for (;;)
    try
      {
	return trace + a / b;
      }
    catch (int)
      {
	if (++trace == 3)
	  return 0;
      }
    catch (long)
      {
	RECORD (1, 0);
      }
}

KERNEL (go_on) (int a, int b)
{
  u64 trace = 0;
  for (int i = 0; i < a; i++)
    try
      {
	RECORD (1, a / b);
      }
    catch (int)
      {
	for (int j = 0; j < i; j++)
	  RECORD (2, j);
      }
    catch (long)
      {
	RECORD (3, i);
      }
  return trace;
}

/* { dg-final { scan-remark-not {(?n)optimized: .*\[peel\]} } } */

#ifndef TWIN
#define TWIN
#include "caught-within.cc"

int
main ()
{
  handle_signal (SIGFPE, [] (int number) { throw number; });
  SWEEP (a, 0, 9)
    SWEEP (b, -1, 2)
      {
	SAME (retry, a, b);
	SAME (go_on, a, b);
      }
}
#endif
