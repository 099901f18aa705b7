/* Run each generated kernel in all its builds and compare the outcomes.

   Each line of the standard input holds a kernel's position in the table and
   its arguments.  The output has a line `differs NAME WHAT' for each kernel
   that fails, and a line `ran NAME INPUTS' for every kernel.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unwind.h>

#include "kernel.h"

enum
{
  /* The same as in kernel_model.py.  */
  ARENA_BYTES = 16384,
  MAX_ARGUMENTS = 16,
  MAX_ITERATIONS = 3000,
  SECONDS_PER_KERNEL = 3,
  WINDOWS = 3
};

/* The arena, and its images 2^32 elements of 1 and of 4 bytes further on.
   They lie far from any other mapping, so an access beside them faults.  */
static u8 *const windows[WINDOWS]
    = { (u8 *) 0x200000000000, (u8 *) 0x200100000000, (u8 *) 0x200400000000 };

static u8 random_bytes[WINDOWS][ARENA_BYTES];
static float random_floats[WINDOWS][ARENA_BYTES / sizeof (float)];
static u8 expected_memory[WINDOWS][ARENA_BYTES];

enum ending
{
  RETURNED,
  CHECK_FAILED,
  SIGNALLED,
  REJECTED
};

/* How a call ended, with its result, the check's code or the signal.  */
struct outcome
{
  enum ending ending;
  u64 value;
  u64 cleanups;
};

u64 cleanups;
static struct outcome last_outcome;
static jmp_buf kernel_exit;
static volatile sig_atomic_t in_kernel;
static int iterations;

__attribute__ ((noreturn)) static void
leave_kernel (enum ending ending, u64 value)
{
  last_outcome = (struct outcome){ ending, value, cleanups };
  _longjmp (kernel_exit, 1);
}

static void
on_signal (int number)
{
  if (in_kernel)
    leave_kernel (SIGNALLED, number);
  if (number != SIGVTALRM)
    abort ();
}

/* Called for each frame that check_failed unwinds.  */

static _Unwind_Reason_Code
on_frame (int version, _Unwind_Action actions, _Unwind_Exception_Class kind,
	  struct _Unwind_Exception *exception, struct _Unwind_Context *frame,
	  void *code)
{
  (void) version, (void) kind, (void) exception, (void) frame;
  if (actions & _UA_END_OF_STACK)
    leave_kernel (CHECK_FAILED, (u64) code);
  return _URC_NO_REASON;
}

void
check_failed (u64 code)
{
  static struct _Unwind_Exception exception;
  _Unwind_ForcedUnwind (&exception, on_frame, (void *) code);
  abort ();
}

void
require (int holds)
{
  if (!holds)
    leave_kernel (REJECTED, 0);
}

void *
in_arena (s64 offset)
{
  return offset < 0 ? NULL : windows[0] + offset;
}

void *
checked_element (const volatile void *base, __int128 index, u64 size,
		 u64 alignment)
{
  __int128 address = (u64) base + index * size;
  if (((u64) address & (alignment - 1)) == 0)
    for (int i = 0; i < WINDOWS; i++)
      if (address >= (u64) windows[i]
	  && address + size <= (u64) windows[i] + ARENA_BYTES)
	return (void *) (u64) address;
  leave_kernel (REJECTED, 0);
}

void
count_iteration (void)
{
  require (++iterations <= MAX_ITERATIONS);
}

static void
map_windows (void)
{
  for (int i = 0; i < WINDOWS; i++)
    if (mmap (windows[i], ARENA_BYTES, PROT_READ | PROT_WRITE,
	      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
	!= windows[i])
      {
	fputs ("cannot map the arena at its address\n", stderr);
	exit (EXIT_FAILURE);
      }
}

static void
make_random_contents (void)
{
  u64 state = 1;
  for (int i = 0; i < WINDOWS; i++)
    for (int j = 0; j < ARENA_BYTES; j++)
      {
	state = state * 0xd1342543de82ef95ul + 1;
	random_bytes[i][j] = state >> 56;
	random_floats[i][j / sizeof (float)] = (s16) (state >> 40) / 37.0f;
      }
}

static void
catch_signals (void)
{
  static const int signals[]
      = { SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGVTALRM };
  struct sigaction action = { .sa_handler = on_signal, .sa_flags = SA_NODEFER };
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
    sigaction (signals[i], &action, NULL);
}

static void
restart_watchdog (void)
{
  struct timeval limit = { .tv_sec = SECONDS_PER_KERNEL };
  setitimer (ITIMER_VIRTUAL, &(struct itimerval){ limit, limit }, NULL);
}

static int
windows_used (const struct kernel *kernel)
{
  return kernel->far ? WINDOWS : 1;
}

/* Run one VARIANT of KERNEL on INPUT and fresh memory.  */

static struct outcome
run (const struct kernel *kernel, enum variant variant, const s64 *input)
{
  for (int i = 0; i < windows_used (kernel); i++)
    memcpy (windows[i],
	    kernel->floats ? (u8 *) random_floats[i] : random_bytes[i],
	    ARENA_BYTES);
  iterations = 0;
  cleanups = 0;
  if (_setjmp (kernel_exit) == 0)
    {
      in_kernel = 1;
      u64 value = kernel->call (kernel->builds[variant], input);
      last_outcome = (struct outcome){ RETURNED, value, cleanups };
    }
  in_kernel = 0;
  return last_outcome;
}

/* How the run of KERNEL that just ended in GOT differs from the reference's,
   or null.  */

static const char *
difference (const struct kernel *kernel, struct outcome got,
	    struct outcome expected)
{
  if (got.ending == SIGNALLED)
    return got.value == SIGVTALRM ? "endless loop" : strsignal (got.value);
  if (got.ending != expected.ending)
    return got.ending == RETURNED ? "missed check" : "false check failure";
  if (got.value != expected.value)
    return "wrong result";
  if (got.cleanups != expected.cleanups)
    return "wrong cleanups";
  for (int i = 0; i < windows_used (kernel); i++)
    if (memcmp (windows[i], expected_memory[i], ARENA_BYTES) != 0)
      return "wrong memory";
  return NULL;
}

struct tally
{
  int compared;
  int failed;
};

/* Compare the builds of KERNEL on INPUT, which was read from LINE.  */

static void
compare_builds (const struct kernel *kernel, const s64 *input, const char *line,
		struct tally *tally)
{
  struct outcome expected = run (kernel, REFERENCE_BUILD, input);
  if (expected.ending == REJECTED || expected.ending == SIGNALLED)
    return;
  for (int i = 0; i < windows_used (kernel); i++)
    memcpy (expected_memory[i], windows[i], ARENA_BYTES);

  tally->compared++;
  for (enum variant variant = PLAIN_BUILD; variant < VARIANTS; variant++)
    {
      struct outcome got = run (kernel, variant, input);
      const char *what = difference (kernel, got, expected);
      if (what)
	{
	  printf ("differs %s %s in the %s build on input %s", kernel->name,
		  what, variant == PLAIN_BUILD ? "plain" : "stress", line);
	  tally->failed = 1;
	}
    }
}

int
main (void)
{
  map_windows ();
  make_random_contents ();
  catch_signals ();

  size_t count = 0;
  while (kernels[count].name)
    count++;
  struct tally tallies[count];
  memset (tallies, 0, sizeof tallies);

  char line[512];
  for (size_t previous = count; fgets (line, sizeof line, stdin);)
    {
      char *next;
      size_t position = strtoul (line, &next, 10);
      if (position >= count)
	{
	  fprintf (stderr, "no such kernel: %s", line);
	  return EXIT_FAILURE;
	}
      s64 input[MAX_ARGUMENTS];
      for (int i = 0; i < MAX_ARGUMENTS; i++)
	input[i] = strtol (next, &next, 10);
      if (position != previous)
	restart_watchdog ();
      previous = position;
      if (!tallies[position].failed)
	compare_builds (&kernels[position], input, line, &tallies[position]);
    }

  int status = EXIT_SUCCESS;
  for (size_t i = 0; i < count; i++)
    {
      printf ("ran %s %d\n", kernels[i].name, tallies[i].compared);
      if (tallies[i].failed)
	status = EXIT_FAILURE;
    }
  return status;
}
