/* Which loops keep a plain copy for their short runs.

   A short run usually goes to the post-loop.  But that shares the registers of
   the other pieces, and with a way back GCC neither unswitches nor peels it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/plan/short-runs.h"
#include "gimple-passes/model/iteration-count.h"
#include "gimple-passes/model/unset-memory.h"
#include "gimple-passes/model/nest.h"
#include "gimple-passes/model/vectorizability.h"
#include "gimple-passes/plan/budget.h"

namespace rangesplit {

/* Fewer iterations pay neither for a way back nor for vectors.  */
constexpr unsigned least_long_run = 8;

/* The outermost loop that does little but run LOOP, each time for LATCHES.  */

static class loop *
nest_of_equal_runs (class loop *loop, tree latches)
{
  constexpr unsigned spare_size = 24;
  unsigned largest = size_of (blocks_of (loop)) + spare_size;
  for (class loop *around = loop_outer (loop);
       loop_outer (around) && !around->inner->next
       && expr_invariant_in_loop_p (around, latches)
       && size_of (blocks_of (around)) <= largest && loop_shape::of (around);
       around = loop_outer (around))
    loop = around;
  return loop;
}

/* Whether a test can read LATCHES, which the loop itself may never compute.  */

static bool
testable_p (tree latches)
{
  return latches && !CONSTANT_CLASS_P (latches) && !may_be_unset_p (latches)
	 && !contains_abnormal_ssa_name_p (latches)
	 && !generic_expr_could_trap_p (latches);
}

std::optional<short_runs>
runs_shorter_than (class loop *loop, unsigned iterations)
{
  std::optional<iteration_count> count = iteration_count::of (loop);
  if (!count || !testable_p (count->latches))
    return std::nullopt;
  return short_runs{ nest_of_equal_runs (loop, count->latches), loop,
		     count->latches, iterations };
}

std::optional<short_runs>
short_runs_of (const loop_shape &shape, const plan &chosen)
{
  class loop *loop = shape.loop;
  if (!shape.resumable)
    return chosen.long_enough && chosen.main.has_pre_loop ()
		   && in_small_leaf_p (loop)
	       ? std::optional (short_runs{ loop, loop, NULL_TREE, 0 })
	       : std::nullopt;

  bool matters = loop_depth (loop) > 1 ? flag_unswitch_loops
				       : !chosen.first_iteration_apart
					     && !one_among_many_p (loop);
  return matters ? runs_shorter_than (loop, least_long_run) : std::nullopt;
}

std::optional<short_runs>
narrow_windows_of (class loop *loop)
{
  class loop *window = loop;
  while (window->inner && !window->inner->next)
    window = window->inner;
  if (window == loop || window->inner || window->dont_vectorize
      || !flag_tree_loop_vectorize || vectorizes_only_whole_loops_p ()
      || !might_vectorize_p (window))
    return std::nullopt;
  std::optional<iteration_count> count = iteration_count::of (window);
  if (!count)
    return std::nullopt;

  /* Both ends of the window move with the counter of LOOP, which cancels.  */
  tree latches = instantiate_scev (loop_preheader_edge (loop),
				   loop_outer (window), count->latches);
  if (chrec_contains_undetermined (latches)
      || !testable_p (ahead_of (loop, latches)))
    return std::nullopt;
  return short_runs{ loop, window, latches, least_long_run };
}

} // namespace rangesplit
