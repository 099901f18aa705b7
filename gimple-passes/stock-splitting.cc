/* Keeping GCC's own loop splitting away from the loops that the plugin changes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/stock-splitting.h"
#include "gimple-passes/budget.h"

namespace rangesplit {

/* Whether TEST, a branch that stays within LOOP, compares a counter.  */

static bool
tests_counter_p (class loop *loop, const gcond *test)
{
  if (loop_exits_from_bb_p (loop, gimple_bb (test)))
    return false;
  auto counts = [&] (tree operand) {
    affine_iv value;
    return simple_iv (loop, gimple_bb (test)->loop_father, operand, &value,
		      false)
	   && !integer_zerop (value.step);
  };
  return counts (gimple_cond_lhs (test)) || counts (gimple_cond_rhs (test));
}

static class loop *
outermost_of (class loop *loop)
{
  return superloop_at_depth (loop, 1);
}

bool
stock_splitting_is_unsafe_p ()
{
  if (!any_loop_changed_p ())
    return false;

  std::vector<class loop *> loops = loops_of_function (0);
  std::set<class loop *> nests;
  for (class loop *loop : loops)
    if (changed_or_new_p (loop))
      nests.insert (outermost_of (loop));

  for (class loop *loop : loops)
    if (single_exit (loop) && nests.count (outermost_of (loop)))
      for (basic_block bb : blocks_of (loop))
	if (gcond *test = final_condition (bb);
	    test && tests_counter_p (loop, test))
	  return true;
  return false;
}

} // namespace rangesplit
