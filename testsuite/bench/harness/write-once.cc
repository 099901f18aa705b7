/* Checks and workloads for the masked loops of kernels/write-once.cc and
   kernels/shapes.cc.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/bench/harness/suite.h"
#include <cstring>

namespace rangesplit::bench {
namespace {

using kernel_function
    = uint64_t (void *out, const void *in0, const void *in1, size_t n);

/* Bytes per element: of the output, of an input, and of all streams.  */

struct element_sizes
{
  size_t out, in, total;
};

constexpr element_sizes two_float_streams = { 4, 4, 8 };
constexpr element_sizes two_byte_streams = { 1, 1, 2 };
constexpr element_sizes one_byte_stream = { 1, 1, 1 };
constexpr element_sizes bytes_to_floats = { 4, 1, 5 };

struct kernel
{
  std::string name;
  element_sizes size;
};

/* These come in forms a and b.  */
const kernel computations[] = {
  { "saxpy", two_float_streams },  { "dot", two_float_streams },
  { "dot8", two_byte_streams },	   { "l2", two_float_streams },
  { "count", one_byte_stream },	   { "find", one_byte_stream },
  { "lower", two_byte_streams },   { "cvt", bytes_to_floats },
  { "rowadd", two_float_streams }, { "stencil", two_float_streams },
};

const kernel shapes[] = {
  { "saxpy_shl", two_float_streams },
  { "lower_shr", two_byte_streams },
  { "cvt_iota", bytes_to_floats },
  { "stencil_branch", two_float_streams },
  { "saxpy_countdown", two_float_streams },
  { "find_step", one_byte_stream },
  { "lower_step", two_byte_streams },
  { "rfind_step", one_byte_stream },
  { "l2_carried", two_float_streams },
  { "count_bound", one_byte_stream },
};

/* The buffers start at different offsets in a page, so that no load seems to
   the processor to depend on a store to another buffer.  */
constexpr size_t buffer_size = 320 << 10;
alignas (4096) char pool[3 * buffer_size + 4096];
char *const output = pool;
char *const input0 = pool + buffer_size + 1344;
char *const input1 = pool + 2 * buffer_size + 2688;

/* Fill the buffers with printable text, or with floats so small that their
   sums are exact in any order.  */

void
fill (element_sizes size)
{
  generator.seed ();
  for (char *buffer : { output, input0, input1 })
    if ((buffer == output ? size.out : size.in) == sizeof (float))
      for (size_t i = 0; i < buffer_size / sizeof (float); i++)
	reinterpret_cast<float *> (buffer)[i] = float (random_below (7)) - 3;
    else
      for (size_t i = 0; i < buffer_size; i++)
	buffer[i] = char (' ' + random_below (95));
}

digest
run_every_length (entry_point entry, element_sizes size)
{
  auto *function = reinterpret_cast<kernel_function *> (entry);
  fill (size);
  /* Something for the searches to find, from either end.  */
  if (size.in == 1)
    input0[20] = input0[1200] = '\n';

  digest result;
  for (size_t n = 0; n < 1400; n += n < 300 ? 1 : 37)
    for (size_t skew = 0; skew < 64; skew += 13)
      {
	size_t watched = 4 * n + 512;
	memset (output, 0x40, watched);
	result.add (function (output + skew * size.out, input0 + skew * size.in,
			      input1 + skew / 2 * size.in, n));
	result.add_bytes (output, watched);
      }
  return result;
}

struct call
{
  char *out, *in0, *in1;
  size_t n;
};

/* The calls of the workload being timed.  */
std::vector<call> calls;

/* A call on the N elements that start OFFSET elements into each buffer.  */

call
call_at (size_t offset, size_t n, element_sizes size)
{
  return { output + offset * size.out, input0 + offset * size.in,
	   input1 + offset * size.in, n };
}

void
run_calls (entry_point entry)
{
  auto *function = reinterpret_cast<kernel_function *> (entry);
  for (const call &c : calls)
    function (c.out, c.in0, c.in1, c.n);
}

/* COUNT calls of length N, SKEW elements off alignment.  */

timing
fixed_length (const kernel &k, const std::string &workload, size_t n,
	      size_t skew, size_t count)
{
  auto prepare = [=] {
    fill (k.size);
    calls.assign (count, call_at (skew, n, k.size));
  };
  return { k.name, k.name, workload, count, prepare, run_calls };
}

void
shuffle_lengths ()
{
  for (size_t i = calls.size (); i > 1; i--)
    std::swap (calls[i - 1].n, calls[random_below (i)].n);
}

/* COUNT calls of lengths 1 to LONGEST.  They take turns on SLOTS buffers, so
   that none waits for the stores of the one before.  */

timing
random_lengths (const kernel &k, size_t longest, size_t slots, size_t count,
		bool aligned)
{
  auto prepare = [=] {
    fill (k.size);
    calls.clear ();
    for (size_t i = 0; i < count; i++)
      {
	size_t skew = aligned ? 0 : 1 + random_below (15);
	calls.push_back (call_at (i % slots * (longest + 64) + skew,
				  1 + i % longest, k.size));
      }
  };
  std::string workload
      = "1.." + std::to_string (longest) + (aligned ? "" : " misaligned");
  return {
    k.name, k.name, workload, count, prepare, run_calls, shuffle_lengths
  };
}

constexpr size_t l1_footprint = 16 << 10;
constexpr size_t l2_footprint = 256 << 10;

/* The length at which K touches nearly FOOTPRINT bytes, and has a tail.  */

size_t
length_for (const kernel &k, size_t footprint)
{
  return footprint / k.size.total - 3;
}

void
add_kernel (suite &to, const kernel &k)
{
  to.checks.push_back ({ k.name, k.name, [=] (entry_point entry) {
			  return run_every_length (entry, k.size);
			} });
  to.timings.push_back (
      fixed_length (k, "L1", length_for (k, l1_footprint), 0, 32));
  to.timings.push_back (
      fixed_length (k, "L2", length_for (k, l2_footprint), 0, 2));
  to.timings.push_back (random_lengths (k, 512, 4, 2048, true));
  to.timings.push_back (random_lengths (k, 64, 16, 4096, true));
}

void
add_misaligned (suite &to, const kernel &k)
{
  to.timings.push_back (
      fixed_length (k, "L1 misaligned", length_for (k, l1_footprint), 5, 32));
  to.timings.push_back (random_lengths (k, 64, 16, 4096, false));
}

} // namespace

suite
write_once_suite ()
{
  suite result;
  for (const char *form : { "_a", "_b" })
    for (const kernel &k : computations)
      {
	kernel variant = { k.name + form, k.size };
	add_kernel (result, variant);
	add_misaligned (result, variant);
      }
  for (size_t n : sweep_lengths ())
    result.timings.push_back (fixed_length ({ "stencil_a", two_float_streams },
					    sweep_workload (n), n, 0, 64));
  return result;
}

suite
shapes_suite ()
{
  suite result;
  for (const kernel &k : shapes)
    add_kernel (result, k);
  return result;
}

} // namespace rangesplit::bench
