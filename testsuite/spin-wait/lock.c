/* Two threads share a spin lock.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target { x86 || aarch64 } } } */
/* { dg-options "-pthread -fplugin-arg-rangesplit-spin-wait-inst=auto -fplugin-arg-rangesplit-spin-wait-count=3" } */
/* { dg-option-sets "-O0" "-O2" "-O2 --param=ggc-min-expand=0 --param=ggc-min-heapsize=0" } */

#include <pthread.h>

enum
{
  rounds = 50000
};

static int locked;
static int total;

static void *
work (void *unused)
{
  for (int i = 0; i < rounds; i++)
    {
      while (__atomic_exchange_n (&locked, 1, __ATOMIC_ACQUIRE))
	while (__atomic_load_n (&locked, __ATOMIC_RELAXED))
	  __builtin_spin_wait ();
      total++;
      __atomic_store_n (&locked, 0, __ATOMIC_RELEASE);
    }
  return unused;
}

int
main (void)
{
  pthread_t thread;
  if (pthread_create (&thread, 0, work, 0) != 0)
    return 1;
  __builtin_spin_wait ();
  work (0);
  return pthread_join (thread, 0) != 0 || total != 2 * rounds;
}

/* { dg-final { scan-function-times work {\t(pause|yield)} >=3 } } */
