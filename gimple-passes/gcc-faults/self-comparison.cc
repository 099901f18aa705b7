/* Keeping a float from being compared with itself.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/gcc-faults/self-comparison.h"
#include "gimple-passes/emit/values.h"
#include "gimple-passes/gcc-faults/faults.h"
#include "gimple-passes/model/statements.h"

namespace rangesplit {

/* The tests for < and > on floats in LOOP, if it is innermost and their flags
 * count.  */

static std::vector<gimple *>
strict_comparisons_in (class loop *loop)
{
  std::vector<gimple *> found;
  if (faults::self_comparison_is_quiet && flag_trapping_math
      && !flag_finite_math_only && !loop->inner)
    for (gimple *stmt : statements_of (blocks_of (loop)))
      {
	tree_code code = is_a<gcond *> (stmt) ? gimple_cond_code (stmt)
			 : is_gimple_assign (stmt)
			     ? gimple_assign_rhs_code (stmt)
			     : ERROR_MARK;
	if (tree type = code == LT_EXPR || code == GT_EXPR
			    ? float_type_computed_by (stmt)
			    : NULL_TREE;
	    type && (TYPE_MODE (type) == SFmode || TYPE_MODE (type) == DFmode))
	  found.push_back (stmt);
      }
  return found;
}

/* Where LOOP takes from outside the value of its operand USE, if it does.  */

static use_operand_p
entry_of (class loop *loop, use_operand_p use)
{
  gimple *def = SSA_NAME_DEF_STMT (USE_FROM_PTR (use));
  if (auto *phi = dyn_cast<gphi *> (def);
      phi && gimple_bb (phi) == loop->header)
    use = PHI_ARG_DEF_PTR_FROM_EDGE (phi, loop_preheader_edge (loop));
  return expr_invariant_in_loop_p (loop, USE_FROM_PTR (use)) ? use : nullptr;
}

/* Whether GCC may find that a load gives VALUE.  */

static bool
may_be_loaded_p (tree value)
{
  if (TREE_CODE (value) != SSA_NAME || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (value))
    return false;
  imm_use_iterator uses;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, uses, value)
    if (gimple_store_p (USE_STMT (use)) && is_gimple_assign (USE_STMT (use)))
      return true;
  return !SSA_NAME_IS_DEFAULT_DEF (value)
	 && !is_a<gasm *> (SSA_NAME_DEF_STMT (value));
}

void
hide_compared_floats (class loop *loop)
{
  for (gimple *stmt : strict_comparisons_in (loop))
    {
      ssa_op_iter operands;
      use_operand_p operand;
      FOR_EACH_SSA_USE_OPERAND (operand, stmt, operands, SSA_OP_USE)
	{
	  tree type = TREE_TYPE (USE_FROM_PTR (operand));
	  use_operand_p entry = entry_of (loop, operand);
	  if (!entry || !may_be_loaded_p (USE_FROM_PTR (entry)))
	    continue;
	  tree bits
	      = emit_opaquely (loop, build1 (VIEW_CONVERT_EXPR,
					     build_nonstandard_integer_type (
						 TYPE_PRECISION (type), true),
					     USE_FROM_PTR (entry)));
	  tree hidden
	      = emit_ahead (loop, build1 (VIEW_CONVERT_EXPR, type, bits));
	  SET_USE (entry_of (loop, operand), hidden);
	}
      update_stmt (stmt);
    }
}

std::optional<refusal>
why_compares_with_itself (class loop *loop)
{
  for (gimple *stmt : strict_comparisons_in (loop))
    {
      std::vector<innermost_loop_behavior> places;
      for (tree name : names_read_by (stmt))
	if (!expr_invariant_in_loop_p (loop, name))
	  if (auto place = even_address (loop, SSA_NAME_DEF_STMT (name)))
	    places.push_back (*place);
      if (places.size () == 2
	  && operand_equal_p (places[0].base_address, places[1].base_address)
	  && operand_equal_p (places[0].offset, places[1].offset)
	  && tree_int_cst_equal (places[0].init, places[1].init))
	return refusal{ "the first iteration compares a float with itself" };
    }
  return std::nullopt;
}

} // namespace rangesplit
