/* Run each example as stock GCC compiled it and as the plugin did.  Check that
   the results agree, and print the speed-up.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "examples.h"
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <random>

namespace {

constexpr int length = 2003;
constexpr int longest_row = 64;

/* What the examples read and write.  */

struct workspace
{
  workspace ()
  {
    for (int i = 0; i < length; i++)
      {
	floats.push_back (float (random () % 1000));
	bytes[i] = random () % 256;
	row_lengths[i] = 1 + random () % longest_row;
      }
  }

  bool same_output (const workspace &other) const
  {
    return float_out == other.float_out
	   && std::equal (byte_out, byte_out + length, other.byte_out);
  }

  alignas (64) uint8_t bytes[length];
  alignas (64) uint8_t byte_out[length] = {};
  uint8_t row_lengths[length];
  std::minstd_rand random;
  std::vector<float> floats;
  std::vector<float> float_out = std::vector<float> (length);
};

using caller = void (*) (workspace &);

struct example
{
  const char *file, *description;
  caller stock, plugin;
};

/* An example in which `kernel' is each build's FUNCTION in turn.  */
#define EXAMPLE(file, description, function, ...)                              \
  { file, description, CALLER (stock::function, __VA_ARGS__),                  \
    CALLER (plugin::function, __VA_ARGS__) }
#define CALLER(function, ...)                                                  \
  [] (workspace &w) {                                                          \
    auto kernel = function;                                                    \
    __VA_ARGS__;                                                               \
  }

void
invert_image (workspace &w, decltype (stock::invert) invert)
{
  image out = { w.byte_out, length / 4, 4 };
  image in = { w.bytes, length / 4, 4 };
  invert (&out, &in);
}

void
blend_rows (workspace &w, decltype (stock::blend) blend)
{
  int start = 0;
  for (int n : w.row_lengths)
    {
      blend (w.byte_out + start, w.bytes + start, w.bytes + start + 1, n);
      start = (start + longest_row) % 1024;
    }
}

const example examples[] = {
#ifdef HAVE_AVX512
  EXAMPLE ("masked-avx512.cc", "a masked loop with a hint", to_lower,
	   kernel (w.byte_out, w.bytes, length)),
#endif
#ifdef HAVE_AVX2
  EXAMPLE ("masked-avx2.cc", "a masked loop with a hint", scale,
	   kernel (w.float_out.data (), w.floats.data (), 3, length)),
#endif
  EXAMPLE ("hardened.cc", "checked std::vector indexing", add,
	   kernel (w.float_out, w.floats, w.floats)),
  EXAMPLE ("stencil.cc", "a stencil with edge tests", smooth,
	   kernel (w.float_out.data (), w.floats.data (), length)),
  EXAMPLE ("bytes.cc", "pointers reloaded from structs", invert,
	   invert_image (w, kernel)),
  EXAMPLE ("short-rows.cc", "many rows of 1 to 64 bytes", blend,
	   blend_rows (w, kernel)),
};

bool
builds_agree (const example &e)
{
  workspace expected;
  workspace actual;
  e.stock (expected);
  e.plugin (actual);
  return actual.same_output (expected);
}

/* The nanoseconds that CALL takes, as the mean of REPEATS.  */

double
sample (caller call, workspace &w, int repeats)
{
  /* Else the branch predictor learns the lengths.  */
  std::shuffle (w.row_lengths, w.row_lengths + length, w.random);
  auto start = std::chrono::steady_clock::now ();
  for (int i = 0; i < repeats; i++)
    call (w);
  std::chrono::duration<double, std::nano> elapsed
      = std::chrono::steady_clock::now () - start;
  return elapsed.count () / repeats;
}

/* Print the least times of many short, alternating samples: whatever else the
   machine does can only lengthen one.  */

void
print_times (const example &e)
{
  workspace w;
  int repeats = int (std::ceil (50000 / sample (e.stock, w, 10)));
  double without = HUGE_VAL;
  double with = HUGE_VAL;
  for (int round = 0; round < 2000; round++)
    {
      without = std::min (without, sample (e.stock, w, repeats));
      with = std::min (with, sample (e.plugin, w, repeats));
    }
  printf ("%9.0f %10.0f %8.1fx  same\n", without, with, without / with);
}

} // namespace

int
main ()
{
  printf ("  %-49s%9s %10s %9s  results\n", "example", "stock ns", "plugin ns",
	  "speed-up");
  int status = 0;
  for (const example &e : examples)
    {
      printf ("  %-18s%-31s", e.file, e.description);
      if (builds_agree (e))
	print_times (e);
      else
	{
	  printf ("%30s  DIFFERENT\n", "");
	  status = 1;
	}
    }
  return status;
}
