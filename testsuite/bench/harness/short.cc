/* Workloads for the kernels of kernels/short.h.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/bench/kernels/short.h"
#include "testsuite/bench/harness/arena.h"

namespace rangesplit::bench {
namespace {

const std::vector<float> ones (64, 1);
const std::vector<int> samples (512, 1), two_taps (2, 1);
const std::vector<std::vector<float>> points (256, { 1, 2, 3 });

/* What the hardened kernels add to.  */
std::vector<float> float_sums;
std::vector<int> int_sums;

void
clear_sums ()
{
  fill_bits ();
  float_sums.assign (64, 0);
  int_sums.assign (512, 0);
}

std::vector<float> line;

void
fill_line ()
{
  fill_numbers<float> ();
  line.assign (buffer<float> (1), buffer<float> (1) + 512);
}

/* Calls of N iterations.  Those on the arena store to a new place each time. */

void
add_calls (suite &to, size_t n)
{
  std::string workload = "length " + std::to_string (n);
#define CALLS(symbol, ...) ROW_OF (256, workload, #symbol, symbol, __VA_ARGS__)
  add_checked (to, CALLS (axpy, clear_sums, kernel (float_sums, ones, .5F, n)),
	       float_sums);
  add_checked (to, CALLS (invert, fill_bits,
			  byte_run run = { buffer<uint8_t> (0) + 16 * call, n };
			  kernel (&run)));
  add_checked (to, CALLS (plain, fill_numbers<float>,
			  kernel (buffer<float> (0) + 16 * call,
				  buffer<float> (1), buffer<float> (2), n)));
  add_checked (
      to, CALLS (blur, fill_numbers<float>,
		 kernel (buffer<float> (0) + 16 * call, buffer<float> (1), n)));
  add_checked (to, CALLS (count_up, fill_bits,
			  tally all = { buffer<unsigned> (1), n, 0 };
			  kernel (&all); buffer<unsigned> (0)[call] = all.sum));
  add_checked (to, CALLS (shift, fill_line, kernel (line, n)), line);
  add_checked (to, CALLS (to_bytes, fill_numbers<float>,
			  kernel (buffer<uint8_t> (0) + 16 * call,
				  buffer<float> (1), n)));
  add_checked (
      to, CALLS (box, fill_numbers<int>,
		 kernel (buffer<int> (0) + 16 * call, buffer<int> (1), n, 1)));
  add_checked (to, CALLS (scale_view, fill_bits,
			  view y = { buffer<int> (0) + 16 * call, 16, 1 };
			  kernel (y, { buffer<int> (1), 16, 1 }, n, 1)));
#undef CALLS
}

timing
scaling (const char *workload, const char *name, long across)
{
  view y = { buffer<int> (0), 256, across },
       x = { buffer<int> (1), 256, across };
  return ROW (workload, name, scale_view, fill_bits, view to = y;
	      kernel (to, x, 128, 8));
}

/* The same loops where they gain, and where their guards fail.  */

void
add_long_calls (suite &to)
{
  add_checked (to, ROW ("long", "shift", shift, fill_line, kernel (line, 511)),
	       line);
  add_checked (to, ROW ("long", "to_bytes", to_bytes, fill_numbers<float>,
			kernel (buffer<uint8_t> (0), buffer<float> (1), 1024)));
  add_checked (to, ROW ("long", "box", box, fill_numbers<int>,
			kernel (buffer<int> (0), buffer<int> (1), 512, 2)));
  add_checked (to, ROW ("long", "wide_box", box, fill_numbers<int>,
			kernel (buffer<int> (0), buffer<int> (1), 512, 16)));
  add_checked (to, scaling ("long", "scale_view", 1));

  add_checked (
      to,
      ROW ("failing guards", "to_bytes_in_place", to_bytes, fill_numbers<float>,
	   kernel (buffer<uint8_t> (0) + 2048, buffer<float> (0), 1024)));
  add_checked (to, ROW ("failing guards", "box_without_interior", box,
			fill_numbers<int>,
			kernel (buffer<int> (0), buffer<int> (1), 32, 16)));
  add_checked (to, scaling ("failing guards", "view_with_gaps", 2));
}

void
add_inner_loops (suite &to)
{
  add_checked (to,
	       ROW ("inner loops", "two_taps", fir, clear_sums,
		    kernel (int_sums, samples, two_taps)),
	       int_sums);
  add_checked (
      to,
      ROW ("inner loops", "three_coordinates", project, fill_numbers<int>,
	   kernel (buffer<int> (0), buffer<int> (1), buffer<int> (2), 512, 3)));
  add_checked (to,
	       ROW ("inner loops", "rows_of_three", add_points, clear_sums,
		    kernel (points, float_sums)),
	       float_sums);
}

} // namespace

suite
short_suite ()
{
  suite result;
  for (size_t n : { 1, 3, 8 })
    add_calls (result, n);
  add_inner_loops (result);
  add_long_calls (result);
  return result;
}

} // namespace rangesplit::bench
