/* Giving a search a way to skip ahead.

     a copy of the loop, for the first 8 positions;
     for (;;)
       {
	 skip;
	 the loop, for a few dozen positions at most;
       }

   Only the user's code ever leaves the loop.  A skip may therefore stop early
   for any reason, and the loop then takes it past that place.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/emit/search.h"
#include "gimple-passes/emit/copier.h"
#include "gimple-passes/emit/directives.h"
#include "gimple-passes/emit/free-loop.h"
#include "gimple-passes/emit/skip.h"
#include "gimple-passes/math/word.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/plan/costs.h"
#include "gimple-passes/emit/catch-up.h"
#include "gimple-passes/emit/leader-search.h"

namespace rangesplit {

/* Most searches end within the opening.  The pause between two skips keeps down
   the cost of those that get nowhere.  */
constexpr unsigned opening_positions = 8, pause_positions = 32;

/* An opening of up to this many bytes is unrolled, and so needs no counter.  */
constexpr unsigned max_unrolled_bytes = 400;

static unsigned
opening_iterations (const search &found)
{
  return std::max (opening_positions / found.positions_per_iteration,
		   found.loop.lag + 1);
}

static unsigned
copies_in_opening (const search &found)
{
  unsigned copies = opening_iterations (found);
  return !found.loop.has_leaders_p ()
		 && copies * bytes_of (blocks_of (found.loop.loop))
			<= max_unrolled_bytes
	     ? copies
	     : 1;
}

unsigned
bytes_for_skips (const search &found)
{
  size_t accesses = found.streams.size () + found.loop.stores.size ();
  size_t operations = operations_in (found.stop);
  if (found.counted)
    operations += operations_in (found.counted) + 4;
  return copies_in_opening (found) * bytes_of (blocks_of (found.loop.loop))
	 + bytes_of_vector_body (operations + accesses, 200) + 4 * loop_bytes
	 + 2 * test_bytes * (accesses + 1);
}

/* Have LOOP, which is entered ENTRIES times, go on to the empty block NEXT
   after ITERATIONS, and make about USUAL of them.  */

static void
leave_after (class loop *loop, unsigned iterations, basic_block next,
	     profile_count entries, int usual)
{
  expect_turns (loop, entries, usual);
  add_counted_exit (loop, loop_latch_edge (loop),
		    { size_one_node, NE_EXPR, size_int (iterations) },
		    one_in (4 * usual), next, {});
  record_niter_bound (loop, iterations - 1, false, true);
  keep_scalar (loop);
}

static void
add_skips_to_exit (const search &found)
{
  class loop *loop = found.loop.loop;
  edge way_in = loop_preheader_edge (loop);
  profile_count entries = way_in->count ();
  profile_count skips = entries.apply_scale (1, 4);

  unsigned opening = opening_iterations (found);
  unsigned copies = copies_in_opening (found);
  region_copy first = copy_loop (loop);
  reroute (way_in, first.loop->header, state_on (way_in));
  code_path path = path_beside (loop, skips);
  leave_after (first.loop, opening, path.end (), entries, (opening + 1) / 2);
  if (copies > 1)
    first.loop->unroll = copies;
  else
    keep_rolled (first.loop);

  skip_setup setup (path, found);
  path.variables = next_values (found.loop);
  path.variables.push_back (size_int (opening));
  free_loop attempts (path, 1);

  tree per_iteration = size_int (found.positions_per_iteration);
  skip_result skip = emit_skip (
      path, found, setup,
      path.compute (MULT_EXPR, path.variables.back (), per_iteration));
  tree iteration = path.compute (TRUNC_DIV_EXPR, skip.position, per_iteration);
  catch_up (path, found, setup, skip, iteration);
  enter_loop (path, loop);

  unsigned pause = pause_positions / found.positions_per_iteration;
  code_path back = path_beside (loop, skips.apply_scale (1, 8));
  back.variables = next_values (found.loop);
  leave_after (loop, pause, back.end (), skips, 2);
  keep_rolled (loop);
  back.variables.push_back (
      back.compute (PLUS_EXPR, iteration, size_int (pause)));
  attempts.repeat (back);
}

void
add_skips (const search &found)
{
  expose (found.loop.loop);
  if (found.loop.has_leaders_p ())
    add_skips_to_leaders (found);
  else
    add_skips_to_exit (found);
  mark_virtual_operands_for_renaming (cfun);
}

} // namespace rangesplit
