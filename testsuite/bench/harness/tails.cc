/* Workloads for the kernels of kernels/tails.h.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/bench/kernels/tails.h"
#include "testsuite/bench/harness/arena.h"

namespace rangesplit::bench {
namespace {

unsigned *
u32 (size_t index)
{
  return buffer<unsigned> (index);
}

uint8_t *
u8 (size_t index)
{
  return buffer<uint8_t> (index);
}

/* COUNT calls, in which each length from SHORTEST to LONGEST is as common as
   any other.  */

struct workload
{
  const char *name;
  size_t shortest, longest, count;
};

const workload workloads[] = {
  { "1..64", 1, 64, 4096 },
  { "1..512", 1, 512, 1024 },
  { "long", 2000, 2063, 64 },
};

/* The lengths of the workload being run.  */
std::vector<uint16_t> lengths;

/* Add the row NAME, in which CALL (ENTRY, K, N) makes call number K, of length
   N.  Longer calls overwrite the results of shorter ones, so the check looks
   at each length by itself.  */

template <typename Call>
void
add_row (suite &to, const char *name, const char *symbol, void (*fill) (),
	 Call call)
{
  auto each_length = [=] (entry_point entry) {
    fill ();
    digest result;
    for (long n = 0; n <= 600; n++)
      {
	std::copy_n (u32 (3), 2048, u32 (0));
	call (entry, n, n);
	result.add_bytes (u32 (0), 24 << 10);
      }
    return result;
  };
  to.checks.push_back ({ name, symbol, each_length });

  for (const workload &w : workloads)
    {
      auto prepare = [=] {
	fill ();
	lengths.resize (w.count);
	for (size_t k = 0; k < w.count; k++)
	  lengths[k] = w.shortest + k % (w.longest - w.shortest + 1);
      };
      auto run = [=] (entry_point entry) {
	size_t k = 0;
	for (long n : lengths)
	  call (entry, k++, n);
      };
      to.timings.push_back ({ name, symbol, w.name, w.count, prepare, run,
			      [] { shuffle (lengths); } });
    }
}

/* Where the next row of rmw_ragged starts.  */
size_t ragged_offset;

void
fill_ragged ()
{
  fill_bits ();
  ragged_offset = 0;
}

void
add_variable_lengths (suite &to)
{
#define ADD(name, symbol, fill, ...)                                           \
  add_row (to, name, #symbol, fill,                                            \
	   [] (entry_point entry, [[maybe_unused]] size_t k, long n) {         \
	     auto *kernel = reinterpret_cast<decltype (&(symbol))> (entry);    \
	     __VA_ARGS__;                                                      \
	   })
  ADD ("add_i32", add_i32, fill_bits, kernel (u32 (0), u32 (1), u32 (2), n));
  ADD ("mul_f32", mul_f32, fill_numbers<float>,
       kernel (buffer<float> (0), buffer<float> (1), buffer<float> (2), n));
  ADD ("div_f64", div_f64, fill_numbers<double>,
       kernel (buffer<double> (0), buffer<double> (1), buffer<double> (2), n));
  ADD ("avg_u8", avg_u8, fill_bits, kernel (u8 (0), u8 (1), u8 (2), n));
  ADD ("widen", widen, fill_bits,
       kernel (buffer<float> (0), buffer<int16_t> (1), n));
  ADD ("clamp", clamp, fill_bits, kernel (u8 (0), buffer<int> (1), n));
  ADD ("sum_i32", sum_i32, fill_bits, u32 (0)[k % 64] += kernel (u32 (1), n));
  ADD ("max_i32", max_i32, fill_bits,
       u32 (0)[k % 64] += kernel (buffer<int> (1), n));
  ADD ("sad_u8", sad_u8, fill_bits,
       u32 (0)[k % 64] += kernel (u8 (1), u8 (2), n));
  ADD ("sum_f32", sum_f32, fill_numbers<float>,
       buffer<float> (0)[k % 64] += kernel (buffer<float> (1), n));
  ADD ("pairs", pairs, fill_bits, kernel (u32 (0), u32 (1), n));
  ADD ("rmw_same", inc_i32, fill_bits, kernel (u32 (0), u32 (1), n));
  ADD ("rmw_ragged", inc_i32, fill_ragged,
       kernel (u32 (0) + ragged_offset, u32 (1), n);
       ragged_offset = (ragged_offset + n) % 4096);
#undef ADD
}

/* Update rows of N elements in place.  They start PITCH elements apart.  */

void
add_fixed_length (suite &to, const char *layout, long n, long pitch)
{
  constexpr long rows = 256;
  auto run = [=] (entry_point entry) {
    auto *kernel = reinterpret_cast<decltype (&inc_i32)> (entry);
    for (long row = 0; row < rows; row++)
      kernel (u32 (0) + row * pitch, u32 (1), n);
  };
  add_checked (to, { layout + std::to_string (n), "inc_i32", "fixed", rows,
		     fill_bits, run });
}

} // namespace

suite
tails_suite ()
{
  suite result;
  add_variable_lengths (result);
  for (long n : { 1, 3, 15 })
    add_fixed_length (result, "fix_apart", n, 16);
  for (long n : { 3, 8, 20 })
    add_fixed_length (result, "fix_packed", n, n);
  for (long n : { 3, 20 })
    add_fixed_length (result, "fix_same", n, 0);
  return result;
}

} // namespace rangesplit::bench
