/* Nests in which short inner loops read a window.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/model/windows.h"

#include "gimple-passes/model/choice.h"
#include "gimple-passes/model/progression.h"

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

/* Whether VALUE comes from a clamp that LOOP itself puts on its counter.  */

static bool
clamped_p (class loop *loop, tree value, unsigned fuel = 3)
{
  gimple *def
      = TREE_CODE (value) == SSA_NAME ? SSA_NAME_DEF_STMT (value) : nullptr;
  basic_block bb = def ? gimple_bb (def) : nullptr;
  if (!bb || bb->loop_father != loop
      || (bb == loop->header && is_a<gphi *> (def)) || gimple_vuse (def))
    return false;
  gimple *choice
      = is_a<gphi *> (def)
	    ? final_condition (get_immediate_dominator (CDI_DOMINATORS, bb))
	    : def;
  if (choice && choice_statement_p (choice))
    return counting_loops (loop, choice).count (loop);
  return fuel > 0 && is_gimple_assign (def)
	 && clamped_p (loop, gimple_assign_rhs1 (def), fuel - 1);
}

/* Whether INNER starts or ends at such a value.  */

static bool
has_clamped_bound_p (class loop *inner)
{
  std::vector<tree> bounds;
  for (auto gsi = gsi_start_nonvirtual_phis (inner->header); !gsi_end_p (gsi);
       gsi_next_nonvirtual_phi (&gsi))
    if (progression_of (inner, gimple_phi_result (gsi.phi ())))
      bounds.push_back (
	  PHI_ARG_DEF_FROM_EDGE (gsi.phi (), loop_preheader_edge (inner)));
  if (gcond *test = single_exit (inner)
			? final_condition (single_exit (inner)->src)
			: nullptr)
    bounds.insert (bounds.end (),
		   { gimple_cond_lhs (test), gimple_cond_rhs (test) });
  return std::any_of (bounds.begin (), bounds.end (), [&] (tree each) {
    return clamped_p (loop_outer (inner), each);
  });
}

bool
slides_window_p (class loop *loop)
{
  if (!loop->inner || loop->num_nodes > max_blocks)
    return false;
  bool slides = false;
  for (class loop *inner : loops_within (loop))
    if (slides_window_p (inner))
      return false;
    else
      slides |= has_clamped_bound_p (inner);

  for (gimple *stmt : statements_of (blocks_of (loop)))
    {
      basic_block bb = gimple_bb (stmt);
      if (bb->loop_father == loop)
	continue;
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
