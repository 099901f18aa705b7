/* Even a wait with no instruction makes a loop reload a plain static variable,
   also when the wait is in another function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-pthread -fplugin-arg-rangesplit-spin-wait-inst=none" } */
/* { dg-option-sets "-O1" "-O3" "-O2 -fwhole-program" } */
/* { dg-timeout 60 } */

#include <pthread.h>
#include <unistd.h>

static int stage;

__attribute__ ((noinline)) static void
relax (void)
{
  __builtin_spin_wait ();
}

static void *
advance (void *unused)
{
  for (int i = 1; i <= 2; i++)
    {
      usleep (20000);
      __atomic_store_n (&stage, i, __ATOMIC_RELAXED);
    }
  return unused;
}

int
main (void)
{
  pthread_t thread;
  if (pthread_create (&thread, 0, advance, 0) != 0)
    return 1;
  while (stage < 1)
    __builtin_spin_wait ();
  while (stage < 2)
    relax ();
  return pthread_join (thread, 0);
}
