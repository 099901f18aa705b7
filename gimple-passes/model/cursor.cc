/* Following a cursor through an iteration.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/model/cursor.h"

namespace rangesplit {

constexpr unsigned max_chain = 12;

/* The values that are looked at for one cursor, over all its paths.  */
constexpr unsigned max_visits = 4096;

bool
fixed_p (const loop_shape &shape, tree value, unsigned fuel)
{
  if (TREE_CODE (value) != SSA_NAME
      || !shape.contains (SSA_NAME_DEF_STMT (value)))
    return true;
  gimple *def = SSA_NAME_DEF_STMT (value);
  if (fuel == 0 || !is_gimple_assign (def))
    return false;
  std::vector<tree> operands = names_read_by (def);
  return std::all_of (operands.begin (), operands.end (), [&] (tree each) {
    return fixed_p (shape, each, fuel - 1);
  });
}

static bool
offsets_p (tree_code code)
{
  return code == PLUS_EXPR || code == MINUS_EXPR || code == POINTER_PLUS_EXPR
	 || code == POINTER_DIFF_EXPR;
}

std::optional<cursor>
cursor::behind (const loop_shape &shape, tree value)
{
  bool negated = false;
  for (unsigned fuel = max_chain; fuel > 0; fuel--)
    {
      value = shape.resolved (value);
      if (TREE_CODE (value) != SSA_NAME || !countable_type_p (TREE_TYPE (value))
	  || !shape.contains (SSA_NAME_DEF_STMT (value)))
	break;
      gimple *def = SSA_NAME_DEF_STMT (value);
      if (is_a<gphi *> (def) ? gimple_bb (def) == shape.loop->header
			     : plain_access_p (def))
	{
	  cursor found (shape, def);
	  found.negated = negated;
	  return found;
	}
      if (!is_gimple_assign (def)
	  || !(gimple_assign_cast_p (def)
	       || offsets_p (gimple_assign_rhs_code (def))))
	break;
      tree_code code = gimple_assign_rhs_code (def);
      bool swapped
	  = offsets_p (code) && shape.invariant_p (gimple_assign_rhs1 (def));
      negated ^= swapped && (code == MINUS_EXPR || code == POINTER_DIFF_EXPR);
      value = gimple_op (def, swapped ? 2 : 1);
    }
  return std::nullopt;
}

std::vector<gimple *>
cursor::stores () const
{
  std::vector<gimple *> found;
  for (gimple *stmt : statements_of (m_shape.body))
    if (gimple_vdef (stmt) && plain_access_p (stmt)
	&& same_place_p (memory_of (stmt), memory_of (m_origin)))
      found.push_back (stmt);
  return found;
}

/* If VALUE comes from the cursor, the sign of the first thing that is added on
   the way, or 0.  Set FORKS if there is a join on the way.  */

std::optional<int>
cursor::direction_to (tree value, bool &forks, unsigned fuel) const
{
  value = m_shape.resolved (value);
  if (TREE_CODE (value) != SSA_NAME || fuel == 0 || ++m_visits > max_visits
      || !m_shape.contains (SSA_NAME_DEF_STMT (value)))
    return std::nullopt;
  gimple *def = SSA_NAME_DEF_STMT (value);
  if (def == m_origin
      || (!is_a<gphi *> (m_origin) && plain_access_p (def)
	  && same_place_p (memory_of (def), memory_of (m_origin))))
    return 0;
  if (auto *phi = dyn_cast<gphi *> (def))
    {
      std::optional<int> found;
      if (gimple_bb (phi) != m_shape.loop->header)
	for (edge e : m_shape.ways_into (gimple_bb (phi)))
	  if (std::optional<int> way
	      = direction_to (PHI_ARG_DEF_FROM_EDGE (phi, e), forks, fuel / 2);
	      way && (!found || *found == 0 || way == 0))
	    found = way;
      forks = true;
      return found;
    }
  if (!is_gimple_assign (def)
      || !(gimple_assign_cast_p (def)
	   || offsets_p (gimple_assign_rhs_code (def))))
    return std::nullopt;
  tree_code code = gimple_assign_rhs_code (def);
  tree addend = gimple_assign_rhs2 (def);
  std::optional<int> before
      = direction_to (gimple_assign_rhs1 (def), forks, fuel - 1);
  if (!before && code == PLUS_EXPR)
    {
      before = direction_to (addend, forks, fuel / 2);
      addend = gimple_assign_rhs1 (def);
    }
  if (before != 0 || !addend)
    return before;
  if (!fixed_p (m_shape, addend))
    return std::nullopt;
  bool negative
      = TREE_CODE (addend) == INTEGER_CST && tree_int_cst_sign_bit (addend);
  return negative == (code == MINUS_EXPR) ? 1 : -1;
}

std::optional<int>
cursor::direction_between_jumps () const
{
  std::vector<tree> successors;
  bool forks = false;
  if (auto *phi = dyn_cast<gphi *> (m_origin))
    successors.push_back (
	PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (m_shape.loop)));
  else
    for (gimple *store : stores ())
      {
	successors.push_back (gimple_assign_rhs1 (store));
	forks |= !m_shape.always_runs (gimple_bb (store));
      }
  int direction = 0;
  for (tree each : successors)
    if (int way = direction_to (each, forks, 4 * max_chain).value_or (0);
	!direction)
      direction = way;
  if (!forks || !direction)
    return std::nullopt;
  return direction;
}

} // namespace rangesplit
