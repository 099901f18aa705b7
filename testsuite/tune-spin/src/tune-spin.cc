/* Measures each instruction and count of a spin wait on this machine, and
   recommends the plugin's arguments.
   Usage: tune-spin SECONDS [--emulated]
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "experiments.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <sched.h>
#include <sys/auxv.h>

#if defined __x86_64__ || defined __i386__
#include <cpuid.h>
#endif

namespace {

#define COUNTS(X, name)                                                        \
  X (name, 1) X (name, 2) X (name, 4) X (name, 8) X (name, 16) X (name, 32)

/* Of waits that measure alike, the first here is recommended.  Real pauses
   lead, because they also spare power and the core's other thread.  */
#if defined __x86_64__ || defined __i386__
#define SEQUENCES(X) COUNTS (X, pause) COUNTS (X, nop)
#elif defined __aarch64__
#define SEQUENCES(X)                                                           \
  COUNTS (X, isb) COUNTS (X, sb) COUNTS (X, yield) COUNTS (X, nop)
#else
#define SEQUENCES(X) COUNTS (X, nop)
#endif

#define DEFINE_WAIT(name, count)                                               \
  __attribute__ ((always_inline,                                               \
		  rangesplit ("spin-wait-inst=" #name,                         \
			      "spin-wait-count=" #count))) inline void         \
  wait_##name##count ()                                                        \
  {                                                                            \
    __builtin_spin_wait ();                                                    \
  }

SEQUENCES (DEFINE_WAIT)

__attribute__ ((always_inline, rangesplit ("spin-wait-inst=none"))) inline void
wait_none ()
{
  __builtin_spin_wait ();
}

constexpr int rounds = 7;

/* Scores closer than this are within the noise.  */
constexpr double tolerance = 0.05;

struct samples : std::vector<double>
{
  double median () const
  {
    std::vector<double> sorted = *this;
    std::sort (sorted.begin (), sorted.end ());
    return sorted[sorted.size () / 2];
  }
};

struct candidate
{
  const char *instruction;

  /* 0 for "none".  */
  int count;
  void (*measure) (candidate &, seconds, unsigned threads);
  samples cost = {};
  samples latency = {};
  samples throughput = {};

  /* Latency and throughput weigh the same.  */
  double score () const
  {
    return std::sqrt (throughput.median () / latency.median ());
  }
};

template <void wait ()>
void
measure (candidate &subject, seconds duration, unsigned threads)
{
  subject.cost.push_back (wait_cost<wait> (0.2 * duration));
  subject.latency.push_back (hand_off_latency<wait> (0.4 * duration));
  subject.throughput.push_back (
      lock_throughput<wait> (0.4 * duration, threads));
}

bool
can_run ([[maybe_unused]] const candidate &subject)
{
#ifdef __aarch64__
  if (strcmp (subject.instruction, "sb") == 0)
    return getauxval (AT_HWCAP) & HWCAP_SB;
#endif
  return true;
}

std::vector<candidate>
candidates ()
{
#define CANDIDATE(name, count) { #name, count, measure<wait_##name##count> },
  std::vector<candidate> all
      = { SEQUENCES (CANDIDATE){ "none", 0, measure<wait_none> } };
  all.erase (std::remove_if (all.begin (), all.end (), std::not_fn (can_run)),
	     all.end ());
  return all;
}

/* Whether the processor says that it is qemu's, as it does in a container of
   another architecture.  */

bool
processor_is_emulated ()
{
#if defined __x86_64__ || defined __i386__
  unsigned highest, vendor[3];
  __cpuid (0x40000000, highest, vendor[0], vendor[1], vendor[2]);
  return memcmp (vendor, "TCGTCGTCGTCG", sizeof vendor) == 0;
#elif defined __aarch64__
  /* Implementer 0 is reserved for software.  */
  uint64_t identity = ~0ULL;
  if (getauxval (AT_HWCAP) & HWCAP_CPUID)
    asm volatile ("mrs %0, midr_el1" : "=r"(identity));
  return (identity >> 24 & 0xff) == 0;
#else
  return false;
#endif
}

unsigned
usable_cores ()
{
  cpu_set_t cores;
  if (sched_getaffinity (0, sizeof cores, &cores) != 0)
    return std::thread::hardware_concurrency ();
  return CPU_COUNT (&cores);
}

/* The candidates take turns, so that a disturbance hits them all alike.  */

void
measure_all (std::vector<candidate> &all, seconds total, unsigned threads)
{
  for (int round = 1; round <= rounds; round++)
    {
      fprintf (stderr, "round %d of %d ", round, rounds);
      for (candidate &subject : all)
	{
	  subject.measure (subject, total / (rounds * all.size ()), threads);
	  fputc ('.', stderr);
	}
      fputc ('\n', stderr);
    }
}

double
best_score (const std::vector<candidate> &all)
{
  double best = 0;
  for (const candidate &subject : all)
    best = std::max (best, subject.score ());
  return best;
}

void
print_table (const std::vector<candidate> &all, unsigned threads)
{
  printf ("\ninstruction  count  one wait, ns  hand-off, ns  "
	  "locks/us, %u threads  score\n",
	  threads);
  for (const candidate &subject : all)
    printf ("%-11s  %5d  %12.1f  %12.1f  %19.2f  %5.2f\n", subject.instruction,
	    subject.count, subject.cost.median (), subject.latency.median (),
	    subject.throughput.median (), subject.score () / best_score (all));
}

void
recommend (const std::vector<candidate> &all)
{
  double enough = (1 - tolerance) * best_score (all);
  const candidate &choice = *std::find_if (
      all.begin (), all.end (),
      [=] (const candidate &subject) { return subject.score () >= enough; });
  printf ("\nRecommended:\n  -fplugin-arg-rangesplit-spin-wait-inst=%s",
	  choice.instruction);
  if (choice.count != 0)
    printf (" -fplugin-arg-rangesplit-spin-wait-count=%d", choice.count);
  printf ("\n");
}

} // namespace

int
main (int argc, char **argv)
{
  char *end = nullptr;
  double total = argc > 1 ? strtod (argv[1], &end) : 0;
  if (!(total > 0 && total <= 3600) || *end)
    {
      fprintf (stderr, "tune-spin: give the time to take, up to 3600 seconds, "
		       "as in `make tune-spin TUNE_SECONDS=20`\n");
      return 2;
    }

  unsigned cores = usable_cores ();
  const char *obstacle = nullptr;
  if ((argc > 2 && strcmp (argv[2], "--emulated") == 0)
      || processor_is_emulated ())
    obstacle = "under emulation";
  else if (cores < 2)
    obstacle = "on one core";

  std::vector<candidate> all = candidates ();
  unsigned threads = std::clamp (cores, 2U, 8U);
  fprintf (
      stderr,
      "Measuring %zu waits for about %g seconds.  Keep the machine idle.\n",
      all.size (), total);
  measure_all (all, seconds (total), threads);
  print_table (all, threads);
  if (obstacle)
    printf ("\nThis ran %s, so the figures mean nothing and there is no "
	    "recommendation.\n",
	    obstacle);
  else
    recommend (all);
  return 0;
}
