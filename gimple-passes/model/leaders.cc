/* Finding the variables that hold the best so far.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/model/leaders.h"

namespace rangesplit {

/* Whether VALUE can be KEPT, by way of joins.  Add to CHANGES the edges that
   bring anything else.  */

static bool
may_keep_p (const loop_shape &shape, tree value, tree kept,
	    std::vector<edge> &changes, unsigned fuel = 4)
{
  if (value == kept)
    return true;
  auto *join = TREE_CODE (value) == SSA_NAME
		   ? dyn_cast<gphi *> (SSA_NAME_DEF_STMT (value))
		   : nullptr;
  if (!join || fuel == 0 || !shape.contains (join)
      || gimple_bb (join) == shape.loop->header)
    return false;
  bool keeps = false;
  for (edge e : gimple_bb (join)->preds)
    if (std::vector<edge> further; may_keep_p (
	    shape, PHI_ARG_DEF_FROM_EDGE (join, e), kept, further, fuel - 1))
      {
	keeps = true;
	changes.insert (changes.end (), further.begin (), further.end ());
      }
    else
      changes.push_back (e);
  return keeps;
}

static bool
integer_extreme_p (gimple *step, tree own)
{
  return is_gimple_assign (step) && INTEGRAL_TYPE_P (TREE_TYPE (own))
	 && (gimple_assign_rhs_code (step) == MIN_EXPR
	     || gimple_assign_rhs_code (step) == MAX_EXPR)
	 && (gimple_assign_rhs1 (step) == own
	     || gimple_assign_rhs2 (step) == own);
}

/* Whether STEP selects between the float OWN and another, by putting OWN in
   order with something.  GCC 16 writes a branch on floats so.  */

static bool
selects_float_p (gimple *step, tree own)
{
  if (!is_gimple_assign (step) || gimple_assign_rhs_code (step) != COND_EXPR
      || !SCALAR_FLOAT_TYPE_P (TREE_TYPE (own))
      || TREE_CODE (gimple_assign_rhs1 (step)) != SSA_NAME
      || (gimple_assign_rhs2 (step) != own && gimple_assign_rhs3 (step) != own))
    return false;
  gimple *test = SSA_NAME_DEF_STMT (gimple_assign_rhs1 (step));
  return is_gimple_assign (test)
	 && (gimple_assign_rhs_code (test) == LT_EXPR
	     || gimple_assign_rhs_code (test) == GT_EXPR)
	 && (gimple_assign_rhs1 (test) == own
	     || gimple_assign_rhs2 (test) == own);
}

static std::optional<leader>
leader_in (const loop_shape &shape, gphi *phi)
{
  tree name = gimple_phi_result (phi);
  tree next = PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (shape.loop));
  if (TREE_CODE (next) != SSA_NAME || next == name
      || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (next))
    return std::nullopt;
  leader found = { phi, {}, nullptr };
  gimple *def = SSA_NAME_DEF_STMT (next);
  if (integer_extreme_p (def, name) || selects_float_p (def, name))
    found.extreme = def;
  else if (!may_keep_p (shape, next, name, found.changes))
    return std::nullopt;
  return found;
}

/* The one of LEADERS that VALUE comes from, by arithmetic or as an address.  */

static const leader *
leader_behind (const loop_shape &shape, const std::vector<leader> &leaders,
	       tree value, unsigned fuel = 6)
{
  gimple *def = SSA_NAME_DEF_STMT (value);
  for (const leader &each : leaders)
    if (each.phi == def)
      return &each;
  if (fuel > 0 && shape.contains (def) && is_gimple_assign (def))
    for (tree operand : names_read_by (def))
      if (const leader *found
	  = leader_behind (shape, leaders, operand, fuel - 1))
	return found;
  return nullptr;
}

/* The one of LEADERS that the branch TEST puts in order with something.  */

static const leader *
leader_challenged_by (const loop_shape &shape,
		      const std::vector<leader> &leaders, gimple *test)
{
  if (is_a<gcond *> (test) && gimple_cond_code (test) != EQ_EXPR
      && gimple_cond_code (test) != NE_EXPR)
    for (tree operand : names_read_by (test))
      if (const leader *found = leader_behind (shape, leaders, operand))
	return found;
  return nullptr;
}

std::vector<leader>
leaders_of (const loop_shape &shape)
{
  edge exit = single_exit (shape.loop);
  if (!exit || !single_pred_p (shape.loop->latch)
      || single_pred (shape.loop->latch) != exit->src)
    return {};
  std::vector<leader> found;
  for (auto gsi = gsi_start_phis (shape.loop->header); !gsi_end_p (gsi);
       gsi_next (&gsi))
    if (virtual_operand_p (gimple_phi_result (gsi.phi ())))
      return {};
    else if (std::optional<leader> each = leader_in (shape, gsi.phi ()))
      found.push_back (*each);

  std::set<edge> improvements;
  bool challenges_extreme = false;
  for (gimple *stmt : statements_of (shape.body))
    if (is_ctrl_stmt (stmt) && gimple_bb (stmt) != exit->src)
      {
	const leader *best = leader_challenged_by (shape, found, stmt);
	if (!best)
	  return {};
	improvements.insert (best->changes.begin (), best->changes.end ());
	challenges_extreme |= best->extreme != nullptr;
      }

  /* What changes at other times may do so often.  */
  for (const leader &each : found)
    for (edge e : each.changes)
      if (!challenges_extreme && !improvements.count (e))
	return {};

  /* GCC vectorizes the extremes of integers by itself.  */
  auto is_serial = [] (const leader &each) {
    return !each.extreme
	   || FLOAT_TYPE_P (TREE_TYPE (gimple_phi_result (each.phi)));
  };
  return std::any_of (found.begin (), found.end (), is_serial)
	     ? found
	     : std::vector<leader> ();
}

} // namespace rangesplit
