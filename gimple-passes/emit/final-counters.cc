/* Computing after a loop what its counters come to.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/emit/final-counters.h"
#include "gimple-passes/emit/values.h"
#include "gimple-passes/math/integer.h"
#include "gimple-passes/model/progression.h"
#include "gimple-passes/model/statements.h"

namespace rangesplit {

/* What PHI gets along EXIT, which LOOP takes after LATCHES whole iterations, if
   that is a counter.  */

static tree
final_value (class loop *loop, edge exit, gphi *phi, tree latches)
{
  tree result = gimple_phi_result (phi);
  if (!countable_type_p (TREE_TYPE (result))
      || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (result))
    return NULL_TREE;
  std::optional<progression> counter
      = progression_of (loop, PHI_ARG_DEF_FROM_EDGE (phi, exit));
  if (!counter)
    return NULL_TREE;
  tree value = counter->at (latches);
  if (contains_abnormal_ssa_name_p (value)
      || generic_expr_could_trap_p (rewrite_to_non_trapping_overflow (value)))
    return NULL_TREE;
  return fold_convert (TREE_TYPE (result), value);
}

void
compute_final_counters (class loop *loop)
{
  if (single_exit (loop))
    return;

  auto_bitmap changed;
  for (edge exit : get_loop_exit_edges (loop))
    {
      tree_niter_desc count;
      if (!single_pred_p (exit->dest) || (exit->flags & EDGE_COMPLEX)
	  || !number_of_iterations_exit (loop, exit, &count, false)
	  || count.cmp != NE_EXPR || !integer_zerop (count.may_be_zero)
	  || TYPE_PRECISION (TREE_TYPE (count.niter))
		 < TYPE_PRECISION (sizetype))
	continue;

      for (auto gsi = gsi_start_phis (exit->dest); !gsi_end_p (gsi);)
	{
	  tree value = final_value (loop, exit, gsi.phi (), count.niter);
	  if (!value)
	    {
	      gsi_next (&gsi);
	      continue;
	    }

	  tree result = gimple_phi_result (gsi.phi ());
	  remove_phi_node (&gsi, false);
	  gimple *copy = gimple_build_assign (
	      result, build_zero_cst (TREE_TYPE (result)));
	  gimple_stmt_iterator start = gsi_after_labels (exit->dest);
	  gsi_insert_before (&start, copy, GSI_NEW_STMT);
	  gimple_assign_set_rhs_from_tree (&start, emit_before (copy, value));
	  update_stmt (gsi_stmt (start));
	  bitmap_set_bit (changed, exit->dest->index);
	}
    }

  /* An exit may also leave the loop in which a counter's start is defined.  */
  if (!bitmap_empty_p (changed))
    rewrite_into_loop_closed_ssa (changed, 0);
  scev_reset ();
}

} // namespace rangesplit
