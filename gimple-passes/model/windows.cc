/* Nests in which short inner loops read a window.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/model/windows.h"

#include "gimple-passes/model/choice.h"

namespace rangesplit {

namespace {

constexpr unsigned max_blocks = 120;

/* Add to FOUND the loops within AROUND whose header PHIs go into VALUE.  */

void
add_counting_loops (class loop *around, tree value,
		    std::set<class loop *> &found, unsigned &fuel)
{
  if (TREE_CODE (value) != SSA_NAME || fuel == 0
      || SSA_NAME_IS_DEFAULT_DEF (value))
    return;
  fuel--;
  gimple *def = SSA_NAME_DEF_STMT (value);
  basic_block bb = gimple_bb (def);
  if (!flow_bb_inside_loop_p (around, bb)
      || !countable_type_p (TREE_TYPE (value)))
    return;
  if (auto *phi = dyn_cast<gphi *> (def); phi && bb_loop_header_p (bb))
    {
      affine_iv counter;
      if (!simple_iv (bb->loop_father, bb->loop_father, value, &counter, true))
	return;
      found.insert (bb->loop_father);
      add_counting_loops (
	  around,
	  PHI_ARG_DEF_FROM_EDGE (phi, loop_preheader_edge (bb->loop_father)),
	  found, fuel);
    }
  else if (is_gimple_assign (def) && !gimple_vuse (def))
    for (tree operand : names_read_by (def))
      add_counting_loops (around, operand, found, fuel);
}

/* The loops within AROUND, or AROUND itself, whose counters STMT reads.  */

std::set<class loop *>
counting_loops (class loop *around, gimple *stmt)
{
  std::set<class loop *> found;
  unsigned fuel = 32;
  for (tree operand : names_read_by (stmt))
    add_counting_loops (around, operand, found, fuel);
  return found;
}

} // namespace

/* Whether STMT, of LOOP itself, clamps its counter to where an inner loop
   starts or ends.  */

static bool
clamps_window_p (class loop *loop, gimple *stmt)
{
  if (!is_gimple_assign (stmt)
      || (gimple_assign_rhs_code (stmt) != MIN_EXPR
	  && gimple_assign_rhs_code (stmt) != MAX_EXPR)
      || !counting_loops (loop, stmt).count (loop))
    return false;
  std::vector<tree> names = { gimple_assign_lhs (stmt) };
  constexpr size_t most_names = 8;
  for (size_t i = 0; i < std::min (names.size (), most_names); i++)
    for (gimple *user : users_within (loop, names[i]))
      if (basic_block bb = gimple_bb (user);
	  bb->loop_father != loop
	  && (is_a<gphi *> (user)
		  ? bb_loop_header_p (bb)
		  : is_a<gcond *> (user)
			&& loop_exits_from_bb_p (bb->loop_father, bb)))
	return true;
      else if (gimple_assign_cast_p (user))
	names.push_back (gimple_assign_lhs (user));
  return false;
}

bool
slides_window_p (class loop *loop)
{
  if (!loop->inner || loop->num_nodes > max_blocks)
    return false;
  for (class loop *inner : loops_within (loop))
    if (slides_window_p (inner))
      return false;
  bool slides = false;
  for (gimple *stmt : statements_of (blocks_of (loop)))
    {
      basic_block bb = gimple_bb (stmt);
      if (bb->loop_father == loop)
	{
	  slides |= clamps_window_p (loop, stmt);
	  continue;
	}
      if (gimple_vdef (stmt) && !gimple_clobber_p (stmt))
	{
	  if (!gimple_assign_single_p (stmt))
	    return false;
	  for (tree name : names_in (memory_of (stmt)))
	    if (!expr_invariant_in_loop_p (
		    superloop_at_depth (bb->loop_father, loop_depth (loop) + 1),
		    name))
	      return false;
	}
      if (choice_statement_p (stmt)
	  && !(is_a<gcond *> (stmt)
	       && loop_exits_from_bb_p (bb->loop_father, bb)))
	{
	  std::set<class loop *> counting = counting_loops (loop, stmt);
	  slides |= counting.size () > 1 && counting.count (loop);
	}
    }
  return slides;
}

} // namespace rangesplit
