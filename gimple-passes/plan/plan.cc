/* What a plan costs, and what it does in the user's terms.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/plan/plan.h"
#include "gimple-passes/model/helpers.h"
#include "gimple-passes/plan/budget.h"

namespace rangesplit {

/* Each piece sets up a pointer for a reloaded value, and registers soon run
 * out.  */
constexpr unsigned reload_bytes = 40;

/* Whether several cells of SHAPE take what others held, as those of a window
   do.  Nobody writes such a loop unless it is hot.  */

static bool
shifts_cells_p (const loop_shape &shape)
{
  constexpr unsigned several = 3;
  unsigned shifted = 0;
  for (gimple *stmt : statements_of (shape.body))
    if (gimple_vdef (stmt) && shape.cell_of (stmt)
	&& TREE_CODE (gimple_assign_rhs1 (stmt)) == SSA_NAME)
      {
	gimple *source = SSA_NAME_DEF_STMT (gimple_assign_rhs1 (stmt));
	shifted += is_a<gphi *> (source)
		       ? gimple_bb (source) == shape.loop->header
		       : shape.contains (source) && shape.cell_of (source);
      }
  return shifted >= several;
}

unsigned
short_runs::bytes () const
{
  return bytes_of (blocks_of (copied)) + loop_bytes;
}

estimate
plan::price (const loop_shape &shape, const std::vector<tree> &bounds,
	     bool opens) const
{
  unsigned copies = (main_copies > 1 ? 2 * main_copies - 2 : 0)
		    + first_iteration_apart + main.has_pre_loop ()
		    + (post.length != post_loop::empty);
  size_t tests = clearances.size () + long_enough.has_value ()
		 + main.guards.size ()
		 + 2 * (main.starts.size () + main.ends.size ());
  estimate result
      = estimate_for (shape.loop, saving,
		      copies * (bytes_of (shape.body) + loop_bytes)
			  + std::max<unsigned> (tests * test_bytes,
						bytes_of_expressions (bounds))
			  + reloads.size () * reload_bytes,
		      opens);
  if (short_runs_apart)
    result.bytes += short_runs_apart->bytes ();
  result.speculative = (guards_memory && features.size () == 1)
		       && one_among_many_p (shape.loop)
		       && !holds_helper_p (shape.loop) && reloads.empty ()
		       && !shifts_cells_p (shape);
  return result;
}

std::vector<fact>
plan::simplifications () const
{
  std::vector<fact> all = facts;
  for (const idle_store &each : idle_stores)
    all.push_back ({ each.stmt, gimple_assign_rhs1 (each.stmt) });
  return all;
}

std::string
plan::describe (const loop_shape &shape, feature which) const
{
  if (which == feature::stretches)
    return "split off a main loop that runs from one event to the next";
  if (which == feature::nests)
    return shape.sees_inner_loops
	       ? "split off a main loop whose window is inside the borders"
	       : "split off a main loop that loads again what was passed along";
  if (shape.resumable)
    return shape.expected.empty ()
	       ? "took its tests out of the main loop"
	       : "split into main loop and one loop for both ends";
  if (which == feature::alias)
    return std::string ("split off a main loop in which ")
	   + (shape.cells.empty ()
		  ? "addresses advance evenly"
		  : "values that were kept in memory stay in registers");
  bool pre = main.has_pre_loop ();
  if (post.length == post_loop::empty)
    return pre ? "split into pre-loop and main loop"
	       : "simplified the whole loop, which needs no post-loop";
  return std::string ("split into ") + (pre ? "pre-loop, " : "")
	 + "main loop and post-loop"
	 + (post.length == post_loop::one_iteration ? " of one iteration" : "");
}

refusal
no_main_loop_left ()
{
  return { "too few iterations would be left for the main loop" };
}

} // namespace rangesplit
