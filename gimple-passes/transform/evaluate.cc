/* Turning expressions into statements.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/transform/evaluate.h"

namespace rangesplit {

static tree
evaluate_at (gimple_stmt_iterator at, bool before, tree expr)
{
  return force_gimple_operand_gsi (
      &at, rewrite_to_non_trapping_overflow (unshare_expr (expr)), true,
      NULL_TREE, before, GSI_NEW_STMT);
}

tree
evaluate_in (basic_block bb, tree expr)
{
  return evaluate_at (gsi_last_bb (bb), false, expr);
}

tree
evaluate_before (gimple *stmt, tree expr)
{
  return evaluate_at (gsi_for_stmt (stmt), true, expr);
}

tree
evaluate_ahead (class loop *loop, tree expr)
{
  return evaluate_in (split_edge (loop_preheader_edge (loop)), expr);
}

} // namespace rangesplit
