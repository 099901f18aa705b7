/* Converting a clamped float after the clamp.

     r = x < 0 ? 0 : x > 1 ? 255 : (int) (x * 255 + .5);

   becomes the following, in which the steps are exact for the stand-in, and
   give 128.

     y = x < 0 ? .5 : x > 1 ? .5 : x;
     r = (int) (y * 255 + .5) ^ (x < 0 ? 128 : x > 1 ? 128 ^ 255 : 0);

   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/emit/clamps.h"
#include "gimple-passes/emit/values.h"

namespace rangesplit {

void
convert_after (const clamp &found)
{
  tree operand = gimple_assign_rhs1 (found.steps.front ());
  tree type = TREE_TYPE (gimple_phi_result (found.join));
  basic_block bb = gimple_bb (found.join);
  gphi *input = create_phi_node (
      make_ssa_name (TYPE_MAIN_VARIANT (TREE_TYPE (operand))), bb);
  gphi *wrong_bits = create_phi_node (make_ssa_name (type), bb);
  for (edge e : bb->preds)
    {
      auto stand_in = found.stand_ins.find (e);
      bool is_own = stand_in == found.stand_ins.end ();
      add_phi_arg (input, is_own ? operand : stand_in->second.input, e,
		   UNKNOWN_LOCATION);
      add_phi_arg (
	  wrong_bits,
	  is_own ? build_zero_cst (type)
		 : fold_build2 (BIT_XOR_EXPR, type,
				fold_convert (type, stand_in->second.result),
				PHI_ARG_DEF_FROM_EDGE (found.join, e)),
	  e, UNKNOWN_LOCATION);
    }

  gimple_stmt_iterator late = gsi_for_stmt (replace_join (
      found.join, BIT_XOR_EXPR, gimple_assign_lhs (found.steps.back ()),
      gimple_phi_result (wrong_bits)));
  for (gimple *step : found.steps)
    {
      reset_debug_uses (step);
      reset_flow_sensitive_info (gimple_assign_lhs (step));
      gimple_stmt_iterator at = gsi_for_stmt (step);
      gsi_move_before (&at, &late);
    }
  gimple_assign_set_rhs1 (found.steps.front (), gimple_phi_result (input));
  update_stmt (found.steps.front ());
}

} // namespace rangesplit
