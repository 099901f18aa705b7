/* Under -fnon-call-exceptions a load or a division is a check: it throws from
   the signal handler, after the stores ahead of it and through destructors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target x86 } } */
/* { dg-options "-fnon-call-exceptions -fplugin-arg-rangesplit-stress" } */

#include "twin.h"

#ifndef TWIN
struct node
{
  const node *next;
  long value;
};

/* Records its own destruction.  */
struct witness
{
  u64 &trace;
  ~witness () { RECORD (9, 1); }
};
#endif

#define DEFINE(name, operation)                                                \
  KERNEL (name) (u32 * a, u32 * b, const node *p, long divisor, int n)         \
  {                                                                            \
    u64 trace = 0;                                                             \
    try                                                                        \
      {                                                                        \
	witness outer{ trace };                                                \
	for (int i = 0; i < n; i++)                                            \
	  {                                                                    \
	    a[i] = i;                                                          \
	    b[i] += operation;                                                 \
	  }                                                                    \
      }                                                                        \
    catch (int number)                                                         \
      {                                                                        \
	RECORD (1, number);                                                    \
	failed_checks++;                                                       \
      }                                                                        \
    return trace;                                                              \
  }

#define ALL(X)                                                                 \
  X (load, p->value)                                                           \
  X (chain, p->next->value)                                                    \
  X (division, 1000 / divisor)                                                 \
  X (both, p->value / divisor)

ALL (DEFINE)

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[peel\]} 4 } } */

#ifndef TWIN
#define TWIN
#include "signals.cc"

#define COMPARE(name, operation)                                               \
  SAME_MEMORY (name, AT_START (u32), AT_END (u32, n), lists[nodes], divisor, n);

static void
throw_signal (int number)
{
  throw number;
}

int
main ()
{
  struct sigaction action = {};
  action.sa_handler = throw_signal;
  action.sa_flags = SA_NODEFER;
  sigaction (SIGSEGV, &action, nullptr);
  sigaction (SIGFPE, &action, nullptr);

  const node last = { nullptr, 7 }, first = { &last, 90 };
  const node *const lists[] = { nullptr, &last, &first };
  SWEEP (nodes, 0, 2)
    SWEEP (divisor, -1, 1)
      SWEEP (n, 0, 20)
	{
	  ALL (COMPARE)
	}
  EXPECT (failed_checks > 0);
}
#endif
