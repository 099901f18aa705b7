/* Keeping GCC's own passes from changed code that they would miscompile.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/stock-passes.h"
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

/* Loop splitting takes no account of an exit test that is false from the start,
   as a do-while loop's can be, and then runs the loop too often.  It only takes
   loops with one exit, so a loop that loses a check could meet this anew.  */

static bool
splitting_is_unsafe_p ()
{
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

/* The pointer or the variable that the access STMT starts from.  */

static tree
origin_of (const gimple *stmt)
{
  tree base = get_base_address (memory_of (stmt));
  return TREE_CODE (base) == MEM_REF ? TREE_OPERAND (base, 0) : base;
}

/* Whether the store ACCESSES[FIRST] could sink to a neighbouring store, while a
   load that depends on it rises to a neighbouring load in between.  */

static bool
may_cross_load_p (const std::vector<gimple *> &accesses, size_t first)
{
  const gimple *store = accesses[first];
  std::set<tree> passed, crossed;
  for (size_t i = first + 1; i < accesses.size (); i++)
    {
      const gimple *next = accesses[i];
      if (gimple_vdef (next))
	{
	  if (origin_of (next) == origin_of (store))
	    crossed = passed;
	}
      else if (refs_may_alias_p (memory_of (store), memory_of (next)))
	return crossed.count (origin_of (next));
      else
	passed.insert (origin_of (next));
    }
  return false;
}

/* The block vectorizer checks each of those two moves as if the other were not
   made.  Removing a branch can bring the four accesses into one block.  */

static bool
block_vectorizer_is_unsafe_p ()
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    {
      std::vector<gimple *> accesses;
      for (gimple *stmt : statements_of ({ bb }))
	if (gimple_vuse (stmt) && gimple_assign_single_p (stmt))
	  accesses.push_back (stmt);
      for (size_t i = 0; i < accesses.size (); i++)
	if (gimple_vdef (accesses[i])
	    && !VECTOR_TYPE_P (TREE_TYPE (memory_of (accesses[i])))
	    && may_cross_load_p (accesses, i))
	  return true;
    }
  return false;
}

bool
stock_pass_is_unsafe_p (std::string_view name)
{
  if (name == "lsplit")
    return any_loop_changed_p () && splitting_is_unsafe_p ();
  if (name == "slp" && block_vectorizer_crosses_accesses)
    return any_loop_changed_p () && block_vectorizer_is_unsafe_p ();
  return false;
}

} // namespace rangesplit
