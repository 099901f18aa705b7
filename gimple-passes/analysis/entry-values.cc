/* What can be believed of a value on entry to a loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/analysis/entry-values.h"

namespace rangesplit {

constexpr unsigned max_depth = 4;
constexpr size_t max_sources = 256;

entry_values::entry_values (const loop_shape &shape) : m_shape (shape)
{
  for (gimple *stmt : statements_of (shape.body))
    {
      basic_block bb = gimple_bb (stmt);
      if (bb->loop_father != shape.loop)
	return;
      if (shape.always_runs (bb))
	m_opening.insert (stmt);
      if (opaque_p (stmt) || may_interrupt_p (stmt)
	  || (stmt_ends_bb_p (stmt) && loop_exits_from_bb_p (shape.loop, bb)))
	return;
    }
}

bool
entry_values::certainly_runs_p (const gimple *stmt) const
{
  if (m_shape.contains (stmt))
    return m_opening.count (stmt);
  return dominated_by_p (CDI_DOMINATORS, m_shape.loop->header,
			 gimple_bb (stmt));
}

/* The name to which USER passes on an operand, whatever its other operands are.
   GCC makes selections and logic out of branches, and so those may be idle.  */

static tree
passed_on_by (const loop_shape &shape, gimple *user)
{
  if (auto *phi = dyn_cast<gphi *> (user))
    return gimple_bb (phi) == shape.loop->header ? gimple_phi_result (phi)
						 : NULL_TREE;
  if (!is_gimple_assign (user) || gimple_vuse (user))
    return NULL_TREE;
  tree_code code = gimple_assign_rhs_code (user);
  bool selects = code == COND_EXPR || code == BIT_AND_EXPR
		 || code == BIT_IOR_EXPR || code == MIN_EXPR
		 || code == MAX_EXPR;
  return selects ? NULL_TREE : gimple_assign_lhs (user);
}

/* Whether a program that enters the loop branches on NAME, then or before.  */

bool
entry_values::relied_on_p (tree name, unsigned depth) const
{
  imm_use_iterator uses;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, uses, name)
    {
      gimple *user = USE_STMT (use);
      if (is_a<gcond *> (user) && certainly_runs_p (user))
	return true;
      if (is_a<gphi *> (user)
	  && phi_arg_index_from_use (use)
		 != int (loop_preheader_edge (m_shape.loop)->dest_idx))
	continue;
      if (tree result = passed_on_by (m_shape, user);
	  result && depth < max_depth
	  && (is_a<gphi *> (user) || certainly_runs_p (user))
	  && relied_on_p (result, depth + 1))
	return true;
    }
  return false;
}

/* Add to SOURCES the names that VALUE is made from, itself included, short of
   those that the program relies on.  Return false if there are too many.  */

bool
entry_values::collect_sources (tree value, std::set<tree> &sources) const
{
  if (TREE_CODE (value) != SSA_NAME || sources.count (value)
      || relied_on_p (value))
    return true;
  sources.insert (value);
  if (sources.size () > max_sources)
    return false;

  gimple *def = SSA_NAME_DEF_STMT (value);
  if (gimple_vuse (def))
    return true;
  ssa_op_iter operands;
  use_operand_p use;
  FOR_EACH_PHI_OR_STMT_USE (use, def, operands, SSA_OP_USE)
  if (!collect_sources (USE_FROM_PTR (use), sources))
    return false;
  return true;
}

/* Whether NAME is loaded from bytes that can hold more than its type allows. */

static bool
loaded_from_wider_bytes_p (tree name)
{
  gimple *def = SSA_NAME_DEF_STMT (name);
  if (!gimple_assign_load_p (def))
    return false;
  tree memory = gimple_assign_rhs1 (def);
  if (TREE_CODE (memory) == VIEW_CONVERT_EXPR)
    memory = TREE_OPERAND (memory, 0);
  tree type = TREE_TYPE (memory);
  if (!INTEGRAL_TYPE_P (type))
    return false;
  bool fills_its_bits = type_has_mode_precision_p (type)
			|| (contains_bitfld_component_ref_p (memory)
			    && TREE_CODE (type) == INTEGER_TYPE);
  return !fills_its_bits
	 || wi::to_wide (TYPE_MAX_VALUE (type)) != wi::max_value (type);
}

bool
entry_values::well_defined_p (tree value) const
{
  std::set<tree> sources;
  return collect_sources (value, sources)
	 && std::none_of (sources.begin (), sources.end (), [&] (tree name) {
	      return ssa_undefined_value_p (name, true)
		     || (loaded_from_wider_bytes_p (name)
			 && !m_shape.cell_of (SSA_NAME_DEF_STMT (name)));
	    });
}

void
entry_values::add_doubtful (tree expr, std::set<tree> &names) const
{
  for (tree name : names_in (expr))
    {
      std::set<tree> sources;
      collect_sources (name, sources);
      names.merge (sources);
    }
}

interval
entry_values::range_of (tree name, unsigned depth) const
{
  tree type = TREE_TYPE (name);
  interval whole = range_of_type (type);
  if (TREE_CODE (name) == INTEGER_CST)
    return { to_integer (name), to_integer (name) };
  wide_int min, max;
  if (TREE_CODE (name) != SSA_NAME || !INTEGRAL_TYPE_P (type))
    return whole;
  if (relied_on_p (name) && recorded_range (name, &min, &max))
    return { from_wide (min, TYPE_SIGN (type)),
	     from_wide (max, TYPE_SIGN (type)) };

  /* Otherwise, what its definition allows.  */
  gimple *def = SSA_NAME_DEF_STMT (name);
  if (!is_gimple_assign (def) || gimple_assign_single_p (def)
      || depth == max_depth
      || !countable_type_p (TREE_TYPE (gimple_assign_rhs1 (def))))
    return whole;
  interval operand = range_of (gimple_assign_rhs1 (def), depth + 1);
  if (gimple_assign_cast_p (def))
    return whole.contains (operand) ? operand : whole;

  tree second = gimple_assign_rhs2 (def);
  if (!second || !tree_fits_uhwi_p (second) || integer_zerop (second))
    return whole;
  mpz_class by = to_integer (second);
  switch (gimple_assign_rhs_code (def))
    {
    case BIT_AND_EXPR:
      return { 0, by };
    case RSHIFT_EXPR:
      if (by >= TYPE_PRECISION (type))
	return whole;
      return { operand.min >> by.get_ui (), operand.max >> by.get_ui () };
    case TRUNC_DIV_EXPR:
      return { operand.min / by, operand.max / by };
    case EXACT_DIV_EXPR:
      /* If it is not exact after all, only a shift stays in range.  */
      if (!integer_pow2p (second))
	return whole;
      return { floor_divide (operand.min, by), operand.max / by };
    case TRUNC_MOD_EXPR:
      return { operand.min < 0 ? mpz_class (1 - by) : 0, by - 1 };
    default:
      return whole;
    }
}

} // namespace rangesplit
