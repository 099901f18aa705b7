/* Giving a search for the best element a way to skip ahead.

   It has many events, and may be all events.  So its
   plain steps must cost no more than they did:

     while (the bound is more than a pause away)
       {
	 a copy of the loop without its exit, for the pause;
	 skip;
	 if that got nowhere, lengthen the pause;
       }
     the loop;

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/emit/leader-search.h"
#include "gimple-passes/emit/catch-up.h"
#include "gimple-passes/emit/copier.h"
#include "gimple-passes/emit/directives.h"
#include "gimple-passes/emit/free-loop.h"
#include "gimple-passes/emit/specialize.h"
#include "gimple-passes/math/word.h"

namespace rangesplit {

/* It skips only in a loop of LEAST_LENGTH.  */
constexpr unsigned least_length = 64, shortest_pause = 16, pause_factor = 4;

/* Extend PATH by PAUSE iterations of a copy of FOUND, none of which is its
 * last. */

static void
add_pause (code_path &path, const search &found, tree pause)
{
  class loop *loop = found.loop.loop;
  edge exit = single_exit (loop);
  region_copy copy = copy_loop (loop);
  gimple *test = copy.statement_for[final_condition (exit->src)];
  apply_fact ({ test, result_of ({ test, !(exit->flags & EDGE_TRUE_VALUE) }) });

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

void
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

} // namespace rangesplit
