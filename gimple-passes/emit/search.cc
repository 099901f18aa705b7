/* Giving a search a way to skip ahead.

     a copy of the loop, for the first 8 positions;
     for (;;)
       {
	 skip;
	 the loop, for a few dozen positions at most;
       }

   Only the user's code ever leaves the loop.  A skip may therefore stop early
   for any reason, and the loop then takes it past that place.

   A search for the best element has many events, and may be all events.  So its
   plain steps must cost no more than they did:

     while (the bound is more than a pause away)
       {
	 a copy of the loop without its exit, for the pause;
	 skip;
	 if that got nowhere, lengthen the pause;
       }
     the loop;

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/emit/search.h"
#include "gimple-passes/emit/copier.h"
#include "gimple-passes/emit/directives.h"
#include "gimple-passes/emit/free-loop.h"
#include "gimple-passes/emit/skip.h"
#include "gimple-passes/math/word.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/plan/costs.h"

namespace rangesplit {

/* Most searches end within the opening.  The pause between two skips keeps down
   the cost of those that get nowhere.  */
constexpr unsigned opening_positions = 8, pause_positions = 32;

/* A search for the best element skips only in a loop of LEAST_LENGTH.  */
constexpr unsigned least_length = 64, shortest_pause = 16, pause_factor = 4;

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
  return !found.loop.has_leaders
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

/* What the variables of LOOP are at the end of an iteration.  */

static std::vector<tree>
next_values (const sweep &loop)
{
  std::vector<tree> values;
  values.reserve (loop.variables.size ());
  for (const sweep::variable &each : loop.variables)
    values.push_back (
	PHI_ARG_DEF_FROM_EDGE (each.phi (), loop_latch_edge (loop.loop)));
  return values;
}

/* PATH holds the variables of FOUND as they were before SKIP.  Bring them and
   memory to the start of ITERATION, in which that has ended.  */

static void
catch_up (code_path &path, const search &found, const skip_setup &setup,
	  const skip_result &skip, tree iteration)
{
  const sweep &loop = found.loop;
  auto restore = [&] (code_path &on, sweep::variable::kind_type kind) {
    for (size_t i = 0; i < loop.variables.size (); i++)
      if (tree &value = on.variables[i]; loop.variables[i].kind == kind)
	{
	  tree now = kind == sweep::variable::tally
			 ? ramp{ value, 1 }.at (skip.counted)
			 : value_at (loop.variables[i].value, iteration);
	  value = on.compute (fold_convert (TREE_TYPE (value), now));
	}
  };
  restore (path, sweep::variable::counter);
  restore (path, sweep::variable::tally);
  if (loop.lag == 0 && loop.stores.empty ())
    return;

  /* Past the limit the terms do not hold, and nothing has been skipped.  */
  code_path within = path.branch (compare (LE_EXPR, skip.position, setup.limit),
				  one_in (16).invert ());
  restore (within, sweep::variable::follower);
  tree previous = size_binop (MINUS_EXPR, iteration, size_one_node);
  for (const sweep::access &store : loop.stores)
    {
      tree value = within.compute (value_at (store.value, previous));
      tree address
	  = within.compute (fold_convert (ptr_type_node, store.address.base));
      gimple *again
	  = gimple_build_assign (memory_at (address, store.memory ()), value);
      gimple_set_location (again, gimple_location (store.stmt));
      within.append (again);
    }
  path.join (within);
}

/* Extend PATH by PAUSE iterations of a copy of FOUND, none of which is its
 * last. */

static void
add_pause (code_path &path, const search &found, tree pause)
{
  class loop *loop = found.loop.loop;
  edge exit = single_exit (loop);
  region_copy copy = copy_loop (loop);
  auto *test = as_a<gcond *> (copy.statement_for[final_condition (exit->src)]);
  (exit->flags & EDGE_TRUE_VALUE ? gimple_cond_make_false
				 : gimple_cond_make_true) (test);
  update_stmt (test);

  profile_count entries = path.end ()->count;
  enter_loop (path, copy.loop);
  path = path_beside (loop, entries);
  path.variables = next_values (found.loop);
  expect_turns (copy.loop, entries, shortest_pause);
  add_counted_exit (copy.loop, loop_latch_edge (copy.loop),
		    { size_one_node, NE_EXPR, pause }, one_in (shortest_pause),
		    path.end (), {});
  keep_scalar (copy.loop);
  keep_rolled (copy.loop);
}

static void
add_skips_to_leaders (const search &found)
{
  class loop *loop = found.loop.loop;
  edge way_in = loop_preheader_edge (loop);
  code_path rest = path_beside (loop, way_in->count ());
  for (const sweep::variable &each : found.loop.variables)
    rest.variables.push_back (PHI_ARG_DEF_FROM_EDGE (each.phi (), way_in));
  reroute (way_in, rest.end (), {});
  tree limit = rest.compute (found.loop.limit);
  code_path path = rest.branch (
      compare (GE_EXPR, limit, size_int (least_length)), one_in (4));

  size_t own = path.variables.size ();
  path.variables.insert (path.variables.end (),
			 { size_zero_node, size_int (shortest_pause) });
  free_loop attempts (path, 2);
  tree pause = path.variables[own + 1];
  tree from = path.compute (PLUS_EXPR, path.variables[own], pause);
  add_pause (path, found, pause);
  skip_setup setup (path, found);
  skip_result skip = emit_skip (path, found, setup, from);
  catch_up (path, found, setup, skip, skip.position);

  tree got_far = compare (GE_EXPR, (word (skip.position) - from).expr,
			  size_int (shortest_pause));
  pause = path.compute (fold_build3 (COND_EXPR, sizetype, got_far,
				     size_int (shortest_pause),
				     (word (pause) * pause_factor).expr));
  code_path again = path.branch (
      compare (GE_EXPR, (word (limit) - skip.position).expr, pause),
      one_in (2));
  again.variables.insert (again.variables.end (), { skip.position, pause });
  attempts.repeat (again);
  rest.join (path);
  enter_loop (rest, loop);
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
  if (found.loop.has_leaders)
    add_skips_to_leaders (found);
  else
    add_skips_to_exit (found);
  mark_virtual_operands_for_renaming (cfun);
}

} // namespace rangesplit
