/* Which loops keep a plain copy for their short runs.

   A short run usually goes to the post-loop.  But that shares the registers of
   the other pieces, and with a way back GCC neither unswitches nor peels it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/plan/short-runs.h"
#include "gimple-passes/model/iteration-count.h"
#include "gimple-passes/model/unset-memory.h"

namespace rangesplit {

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

std::optional<short_runs>
short_runs_of (const loop_shape &shape, const plan &chosen)
{
  class loop *loop = shape.loop;
  if (!shape.resumable)
    return chosen.long_enough && chosen.main.has_pre_loop ()
		   && in_small_leaf_p (loop)
	       ? std::optional (short_runs{ loop, NULL_TREE })
	       : std::nullopt;

  std::optional<iteration_count> count
      = flag_unswitch_loops && loop_depth (loop) > 1
	    ? iteration_count::of (loop)
	    : std::nullopt;
  if (!count || CONSTANT_CLASS_P (count->latches)
      || may_be_unset_p (count->latches)
      || contains_abnormal_ssa_name_p (count->latches)
      || generic_expr_could_trap_p (count->latches))
    return std::nullopt;
  return short_runs{ nest_of_equal_runs (loop, count->latches),
		     count->latches };
}

} // namespace rangesplit
