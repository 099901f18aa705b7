/* Workloads for the kernels of kernels/scans.h.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/bench/kernels/scans.h"
#include "testsuite/bench/harness/arena.h"
#include <cstring>
#include <numeric>

namespace rangesplit::bench {
namespace {

/* Buffers 1 and 2 hold blanks, but for two bytes at this offset in the first,
   which stop every search.  A search of length N starts N elements earlier.  */
constexpr size_t hit_offset = 1900;

template <typename T>
const T *
before_hit (size_t n)
{
  return reinterpret_cast<T *> (buffer<char> (1) + hit_offset) - n;
}

/* The length of each call's search.  */
std::vector<uint16_t> lengths;

/* Add the searches, with CALLS lengths spread evenly from SHORTEST to LONGEST,
   in random order.  Their bounds lie well past the hit.  */

void
add_searches (suite &to, const char *workload, size_t calls, size_t shortest,
	      size_t longest)
{
  size_t choices = longest - shortest + 1;
  auto prepare = [=] {
    fill_bits ();
    memset (buffer<char> (1), ' ', 2 * buffer_pitch);
    buffer<uint8_t> (1)[hit_offset] = 200;
    buffer<uint8_t> (1)[hit_offset + 1] = 127;
    lengths.resize (calls);
    for (size_t i = 0; i < calls; i++)
      lengths[i] = shortest + (i * choices + random_below (choices)) / calls;
    shuffle (lengths);
  };

#define SEARCH(symbol, ...)                                                    \
  ROW_OF (calls, workload, #symbol, symbol, prepare, size_t n = lengths[call]; \
	  kernel (buffer<size_t> (0) + call, __VA_ARGS__))
  for (timing row : { SEARCH (ascii, before_hit<uint8_t> (n), n + 99),
		      SEARCH (match, before_hit<uint8_t> (n),
			      buffer<uint8_t> (2) + 5, n + 99),
		      SEARCH (blanks, before_hit<char> (n)),
		      SEARCH (loud, before_hit<short> (n), n + 50) })
    {
      row.reshuffle = [] { shuffle (lengths); };
      add_checked (to, row);
    }
#undef SEARCH
}

void
add_best_elements (suite &to)
{
  constexpr size_t length = 2000;
  auto fill_rising
      = [] { std::iota (buffer<int> (1), buffer<int> (1) + length, 0); };
#define HIGHEST(workload, name, prepare, n)                                    \
  add_checked (to, ROW_OF (16, workload, name, highest, prepare,               \
			   kernel (buffer<size_t> (0) + call,                  \
				   buffer<int> (1) + call, n)))
  HIGHEST ("best", "highest", fill_bits, length);
  HIGHEST ("awkward", "highest_rising", fill_rising, length - 16);
  HIGHEST ("awkward", "highest_of_4", fill_bits, 4);
  HIGHEST ("awkward", "highest_of_20", fill_bits, 20);
#undef HIGHEST
}

std::string text;

void
fill_capitals ()
{
  fill_bits ();
  text.assign (2000, 'Q');
}

void
add_vector_loops (suite &to)
{
  add_checked (to, ROW ("vectors", "brighten", brighten, fill_bits,
			kernel (buffer<uint8_t> (0), 63, 64, 64)));
  add_checked (to, ROW ("vectors", "add_up", add_up, fill_bits,
			series all = { buffer<unsigned> (1), 2048, 0 };
			kernel (&all); *buffer<unsigned> (0) = all.sum));
  add_checked (
      to,
      ROW ("vectors", "swap_case", swap_case, fill_capitals, text[9] = 'B';
	   kernel (text)),
      text);
}

} // namespace

suite
scans_suite ()
{
  suite result;
  add_searches (result, "far", 64, 1, 512);
  add_searches (result, "near", 1024, 0, 7);
  add_checked (result,
	       ROW_OF (16, "copies", "distance_3", repeat, fill_bits,
		       kernel (buffer<uint8_t> (0) + 300 * call + 9, 3, 250)));
  add_best_elements (result);
  add_vector_loops (result);
  return result;
}

} // namespace rangesplit::bench
