/* <rangesplit.h> gives its conditions' truth, evaluated once, and a barrier.
   { dg-do run }
   { dg-options "-Wall -Wextra -pedantic -Wundef -Wconversion" }
   { dg-option-sets "-std=c99" "-x c++ -std=c++11" }
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _DEFAULT_SOURCE 1
#include <rangesplit.h>

#include <signal.h>
#include <unistd.h>

#ifdef __cplusplus
struct handle
{
  explicit constexpr operator bool () const { return true; }
};
static_assert (RANGESPLIT_FOR_POST_LOOP (handle ()), "converts as if does");
static_assert (!RANGESPLIT_FOR_PRE_LOOP (0), "is a constant expression");
#endif

/* Not volatile: only the barrier has it read again.  */
static int signalled;

static void
on_alarm (int number)
{
  signalled = number;
}

RANGESPLIT_OPTIONS ("disable=all", "enable=hints")
int
weigh (int n, int *evaluations)
{
  int sum = 0;
  for (int i = 0; i < n; i++)
    if (RANGESPLIT_FOR_PRE_LOOP (i < 2))
      sum += 100;
    else if (RANGESPLIT_FOR_POST_LOOP ((++*evaluations, n - i <= 3)))
      sum += 1000;
    else
      sum += 1;
  return sum;
}

int
main (void)
{
  const volatile long long wide = 1LL << 40;
  int evaluations = 0;
  const int sum = weigh (10, &evaluations);
  const int truths
      = RANGESPLIT_FOR_POST_LOOP (sum) + RANGESPLIT_FOR_PRE_LOOP (wide);
  if (sum != 3205 || evaluations != 8 || truths != 2)
    return 1;

  signal (SIGALRM, on_alarm);
  ualarm (1000, 0);
  while (!signalled)
    RANGESPLIT_SPIN_WAIT ();
  return 0;
}
