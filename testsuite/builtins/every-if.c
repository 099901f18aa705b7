/* Any condition can be a hint, in any kind of control flow.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-option-sets "-O0" "-O2 -fcompare-debug" "-O3 -fexceptions -fnon-call-exceptions" } */

#define if(...) if (__builtin_for_post_loop ((__VA_ARGS__)))

#include <setjmp.h>

static jmp_buf restart;
static volatile int limit = 5;

__attribute__ ((noipa)) static void
jump_back (void)
{
  longjmp (restart, 1);
}

static int
with_setjmp (void)
{
  volatile int rounds = 0;
  if (setjmp (restart))
    rounds++;
  __builtin_spin_wait ();
  if (rounds < limit)
    jump_back ();
  return rounds;
}

static int
with_computed_goto (void)
{
  static void *const labels[] = { &&again, &&done };
  int i = 0;
again:
  i++;
  goto *labels[__builtin_for_pre_loop (i >= limit)];
done:
  return i;
}

static int
irreducible (int enter_late)
{
  int i = 0;
  if (enter_late)
    goto late;
early:
  i++;
late:
  if (i++, i < 2 * limit)
    goto early;
  return i;
}

int
main (void)
{
  struct
  {
    unsigned flag : 1;
  } bits = { 1 };
  if (bits.flag)
    if (with_setjmp)
      if (({
	    int sum = with_setjmp () + with_computed_goto ();
	    if (sum == 10)
	      sum += irreducible (limit);
	    sum == 21;
	  }))
	return 0;
  return 1;
}
