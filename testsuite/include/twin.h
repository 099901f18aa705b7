/* Compare kernels with their untransformed twins, in C or C++.

   A test is read twice.  The first reading defines its kernels as the
   compiler's flags say.  The second, with TWIN defined, defines each again
   at -O0 and without hints, where the plugin has nothing to work on:

     #include "twin.h"

     KERNEL (fill) (u32 *a, int n) { ... }

     #ifndef TWIN
     #define TWIN
     #include "this-file.c"

     int
     main (void)
     {
       SWEEP (n, 0, 100)
	 SAME_MEMORY (fill, AT_END (u32, n), n);
     }
     #endif

   A kernel returns a u64.  A difference, a fault, an endless loop, or an end
   without any comparison fails the test.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef TWIN_H
#define TWIN_H

#include <limits.h>
#include <setjmp.h>
#include <signal.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "guard-pages.h"

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef uint64_t u64;

#define UNOPTIMIZED __attribute__ ((noipa, unused, optimize ("O0")))
#define INLINE static inline __attribute__ ((always_inline))
#define COUNT(array) ((long) (sizeof (array) / sizeof (array)[0]))

/* Let NAME run from FIRST to LAST inclusive, or over the elements of ARRAY.
   A failure prints the values of all the sweeps around it.  */
#define SWEEP(name, first, last)                                               \
  for (long name = (first); sweep_enter (name <= (long) (last), #name, name);  \
       sweep_depth--, name++)
#define SWEEP_OVER(name, array)                                                \
  for (long name##_index = 0, name = (array)[0];                               \
       sweep_enter (name##_index < COUNT (array), #name, name);                \
       sweep_depth--, name = (array)[++name##_index % COUNT (array)])

/* Fold into the local `u64 trace` that ARM of the code ran with VALUE.  The
   order of the records matters.  */
#define RECORD(arm, value)                                                     \
  (trace = (trace ^ (u64) (value)) * 0x9e3779b97f4a7c15ull + (arm))

/* Record which way CONDITION went, and VALUE.  */
#define BRANCH(condition, value)                                               \
  ((condition) ? RECORD (1, value) : RECORD (2, value))

/* Require that kernel NAME and its twin end alike on the given arguments:
   with the same value, or by the same failed check.  */
#define SAME(name, ...)                                                        \
  do                                                                           \
    {                                                                          \
      current_call = #name " (" #__VA_ARGS__ ")";                              \
      TWIN_RUN (0, kernel_##name (__VA_ARGS__));                               \
      TWIN_RUN (1, twin_##name (__VA_ARGS__));                                 \
      compare_outcomes ();                                                     \
    }                                                                          \
  while (0)

/* Likewise, and they must leave the same bytes.  Each gets an arena of the
   same random bytes, which the arguments name with the macros below.  */
#define SAME_MEMORY(name, ...)                                                 \
  do                                                                           \
    {                                                                          \
      current_call = #name " (" #__VA_ARGS__ ")";                              \
      arena = (u8 *) memcpy (arenas[0], random_bytes, arena_size);             \
      TWIN_RUN (0, kernel_##name (__VA_ARGS__));                               \
      arena = (u8 *) memcpy (arenas[1], random_bytes, arena_size);             \
      TWIN_RUN (1, twin_##name (__VA_ARGS__));                                 \
      compare_outcomes ();                                                     \
      EXPECT (memcmp (arenas[0], arenas[1], arena_size) == 0);                 \
    }                                                                          \
  while (0)

/* Elements of TYPE just after the lower guard page, in the middle of the
   arena, and the last N before the upper guard page.  */
#define AT_START(type) ((type *) arena)
#define AT_MIDDLE(type) ((type *) (arena + arena_size / 2))
#define AT_END(type, n) ((type *) (arena + arena_size) - (n))

#define EXPECT(condition)                                                      \
  (comparisons++, (condition) ? (void) 0 : fail_test (#condition))

#define TWIN_RUN(side, call)                                                   \
  if (_setjmp (check_exit) == 0)                                               \
    outcomes[side].value = (call), outcomes[side].failed = 0;                  \
  else                                                                         \
    outcomes[side].value = check_code, outcomes[side].failed = 1

/* A test that needs a larger arena defines this first.  */
#ifndef ARENA_BYTES
#define ARENA_BYTES 4096
#endif

static size_t arena_size;
static u8 *arenas[2], *random_bytes;
static u8 *arena __attribute__ ((unused));

static struct
{
  const char *name;
  long value;
} sweeps[8];
static int sweep_depth;

static struct
{
  u64 value;
  int failed;
} outcomes[2];
static const char *current_call = "main";
static long comparisons;

static jmp_buf check_exit;
static u64 check_code;

/* How many of the kernels' calls have ended in a failed check.  */
static long failed_checks;

UNOPTIMIZED static int
sweep_enter (int more, const char *name, long value)
{
  if (more)
    {
      sweeps[sweep_depth].name = name;
      sweeps[sweep_depth++].value = value;
    }
  return more;
}

UNOPTIMIZED __attribute__ ((noreturn)) static void
fail_test (const char *why)
{
  fprintf (stderr, "%s: %s\n", current_call, why);
  for (int i = 0; i < sweep_depth; i++)
    fprintf (stderr, "  %s = %ld\n", sweeps[i].name, sweeps[i].value);
  _exit (EXIT_FAILURE);
}

UNOPTIMIZED static void
compare_outcomes (void)
{
  EXPECT (outcomes[0].failed == outcomes[1].failed);
  EXPECT (outcomes[0].value == outcomes[1].value);
  failed_checks += outcomes[0].failed;
}

/* End the running kernel as a failed check would.  The twin must fail with
   the same CODE.  */

UNOPTIMIZED __attribute__ ((noreturn)) static void
check_failed (u64 code)
{
  check_code = code;
  _longjmp (check_exit, 1);
}

UNOPTIMIZED static void
signal_fails_check (int number)
{
  check_failed (number);
}

UNOPTIMIZED static void
signal_fails_test (int number)
{
  fail_test (number == SIGALRM ? "endless loop" : strsignal (number));
}

UNOPTIMIZED static void
handle_signal (int number, void (*handler) (int))
{
  struct sigaction action;
  memset (&action, 0, sizeof action);
  action.sa_handler = handler;
  action.sa_flags = SA_NODEFER;
  sigaction (number, &action, NULL);
}

/* From now on, take signal NUMBER for a failed check.  */

UNOPTIMIZED static void
expect_signal (int number)
{
  handle_signal (number, signal_fails_check);
}

UNOPTIMIZED __attribute__ ((constructor)) static void
start_test (void)
{
  arena_size = whole_pages (ARENA_BYTES);
  arenas[0] = map_guarded (arena_size);
  arenas[1] = map_guarded (arena_size);
  random_bytes = map_guarded (arena_size);
  u64 state = 1;
  for (size_t i = 0; i < arena_size; i++)
    {
      state = state * 0xd1342543de82ef95ull + 1;
      random_bytes[i] = state >> 56;
    }
  handle_signal (SIGSEGV, signal_fails_test);
  handle_signal (SIGBUS, signal_fails_test);
  handle_signal (SIGFPE, signal_fails_test);
  handle_signal (SIGALRM, signal_fails_test);
  alarm (60);
}

UNOPTIMIZED __attribute__ ((destructor)) static void
finish_test (void)
{
  if (comparisons == 0)
    fail_test ("nothing was compared");
}

#endif

/* KERNEL (NAME) starts the definition of a kernel.  LOCAL (NAME) names
   anything else that both readings define, such as an inline helper.  */
#undef KERNEL
#undef LOCAL
#define KERNEL(name) __attribute__ ((noipa)) u64 LOCAL (name)

#ifndef TWIN
#define LOCAL(name) kernel_##name
#else
#define LOCAL(name) twin_##name
#pragma GCC optimize("O0")
#undef __builtin_for_post_loop
#undef __builtin_for_pre_loop
#define __builtin_for_post_loop(...) (!!(__VA_ARGS__))
#define __builtin_for_pre_loop(...) (!!(__VA_ARGS__))
#endif
