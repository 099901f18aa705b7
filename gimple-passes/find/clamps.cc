/* Floats that are clamped and then converted.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/find/clamps.h"

namespace rangesplit {

/* Whether STMT converts its first operand, or combines that float with a
   number.  */

static bool
step_p (gimple *stmt)
{
  if (!is_gimple_assign (stmt) || gimple_vuse (stmt)
      || TREE_CODE (gimple_assign_rhs1 (stmt)) != SSA_NAME)
    return false;
  for (tree value : { gimple_assign_lhs (stmt), gimple_assign_rhs1 (stmt) })
    if (tree type = TREE_TYPE (value); !INTEGRAL_TYPE_P (type)
				       && TYPE_MODE (type) != SFmode
				       && TYPE_MODE (type) != DFmode)
      return false;
  tree_code code = gimple_assign_rhs_code (stmt);
  return code == FIX_TRUNC_EXPR || CONVERT_EXPR_CODE_P (code)
	 || (basic_arithmetic_p (stmt) && gimple_assign_rhs2 (stmt)
	     && TREE_CODE (gimple_assign_rhs2 (stmt)) == REAL_CST
	     && real_isfinite (TREE_REAL_CST_PTR (gimple_assign_rhs2 (stmt))));
}

/* The steps in the block ARM that lead from a float to VALUE, and to nothing
 * else.  */

static std::vector<gimple *>
steps_to (tree value, basic_block arm)
{
  std::vector<gimple *> steps;
  while (single_succ_p (arm) && TREE_CODE (value) == SSA_NAME
	 && has_single_use (value)
	 && gimple_bb (SSA_NAME_DEF_STMT (value)) == arm
	 && step_p (SSA_NAME_DEF_STMT (value)))
    {
      steps.insert (steps.begin (), SSA_NAME_DEF_STMT (value));
      value = gimple_assign_rhs1 (steps.front ());
    }
  return FLOAT_TYPE_P (TREE_TYPE (value)) ? steps : std::vector<gimple *> ();
}

/* What STEP makes of the constant VALUE, or null unless that is exact.  */

static tree
exact_result (gimple *step, tree value)
{
  tree type = TREE_TYPE (gimple_assign_lhs (step));
  if (TREE_CODE (value) == INTEGER_CST)
    return force_fit_type (type, wi::to_widest (value), 0, false);
  REAL_VALUE_TYPE result = TREE_REAL_CST (value);
  if (INTEGRAL_TYPE_P (type))
    {
      HOST_WIDE_INT whole = 0;
      return real_isinteger (&result, &whole)
		     && int_fits_type_p (ssize_int (whole), type)
		 ? build_int_cst (type, whole)
		 : NULL_TREE;
    }
  if (tree other = gimple_assign_rhs2 (step);
      other
      && real_arithmetic (&result, gimple_assign_rhs_code (step),
			  TREE_REAL_CST_PTR (value), TREE_REAL_CST_PTR (other)))
    return NULL_TREE;
  return real_isfinite (&result)
		 && exact_real_truncate (TYPE_MODE (type), &result)
	     ? build_real (type, result)
	     : NULL_TREE;
}

/* An input for STEPS in place of the constant WANTED: best that itself.  */

static std::optional<harmless_input>
stand_in_for (tree wanted, const std::vector<gimple *> &steps)
{
  tree type = TYPE_MAIN_VARIANT (TREE_TYPE (gimple_assign_rhs1 (steps[0])));
  for (tree input :
       { build_real_from_int_cst (type, wanted), build_real (type, dconst0),
	 build_real (type, dconsthalf) })
    {
      tree value
	  = exact_real_truncate (TYPE_MODE (type), TREE_REAL_CST_PTR (input))
		? input
		: NULL_TREE;
      for (gimple *step : steps)
	value = value ? exact_result (step, value) : NULL_TREE;
      if (value)
	return { { input, value } };
    }
  return std::nullopt;
}

static std::optional<clamp>
clamp_at (gphi *join)
{
  clamp found = { join, {}, {} };
  std::vector<edge> constant_ways;
  for (edge e : gimple_bb (join)->preds)
    if (tree value = PHI_ARG_DEF_FROM_EDGE (join, e);
	TREE_CODE (value) == INTEGER_CST)
      constant_ways.push_back (e);
    else
      found.steps = steps_to (value, e->src);
  if (found.steps.empty ()
      || constant_ways.size () + 1 != gimple_phi_num_args (join))
    return std::nullopt;
  for (edge e : constant_ways)
    if (std::optional<harmless_input> input
	= stand_in_for (PHI_ARG_DEF_FROM_EDGE (join, e), found.steps))
      found.stand_ins[e] = *input;
    else
      return std::nullopt;
  return found;
}

std::vector<clamp>
find_clamps (const loop_shape &shape)
{
  std::vector<clamp> found;
  for (basic_block bb : shape.body)
    if (bb != shape.loop->header && shape.always_runs (bb)
	&& !single_pred_p (bb))
      for (auto gsi = gsi_start_nonvirtual_phis (bb); !gsi_end_p (gsi);
	   gsi_next_nonvirtual_phi (&gsi))
	if (std::optional<clamp> each = clamp_at (gsi.phi ()))
	  found.push_back (*each);
  return found;
}

} // namespace rangesplit
