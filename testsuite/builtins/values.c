/* A hint returns its argument, of any scalar type, and evaluates it once.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-Wall -Wextra -Wunused-macros -g3" } */
/* { dg-option-sets "-O0" "-Og" "-Os" "-O3 -fno-tree-loop-optimize" "-O0 -x c++" "-O2 -x c++" } */

#if !__has_builtin(__builtin_for_pre_loop)                                     \
    || !__has_builtin(__builtin_for_post_loop)                                 \
    || !__has_builtin(__builtin_spin_wait) || __RANGESPLIT__ < 100
#error the builtins cannot be detected
#endif

#define EXPECT(expected, argument)                                             \
  if (__builtin_for_pre_loop (argument) != (expected)                          \
      || __builtin_for_post_loop (argument) != (expected))                     \
  __builtin_abort ()

/* Truncation to an integer would make each of these false.  */
volatile long long high_bit = 1LL << 40;
volatile int ninth_bit = 256;
volatile double fraction = 0.25;
volatile _Complex float imaginary = __extension__ 1.0fi;

volatile double negative_zero = -0.0;
char *volatile pointer;
int calls;

void never_defined (void);

__attribute__ ((noipa)) static int
count (void)
{
  return ++calls;
}

int
main (void)
{
  EXPECT (1, high_bit);
  EXPECT (1, ninth_bit);
  EXPECT (1, fraction);
  EXPECT (1, imaginary);
  EXPECT (0, negative_zero);
  EXPECT (0, pointer);
  EXPECT (1, !pointer);

  EXPECT (0, (count (), 0));
  while (!__builtin_for_post_loop (count () == 10))
    ;
  (void) __builtin_for_pre_loop (count ());

  if (!__builtin_for_pre_loop (calls > 0)
      || (calls && __builtin_for_post_loop (calls < 0)))
    return 1;
  if (__builtin_for_post_loop (0))
    never_defined ();
  return calls != 11 || sizeof (__builtin_for_pre_loop (count ())) != 1;
}
