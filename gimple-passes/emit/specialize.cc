/* Making a copy of a loop use what is true in it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/emit/specialize.h"
#include "gimple-passes/emit/copier.h"
#include "gimple-passes/emit/hint-removal.h"
#include "gimple-passes/emit/profile.h"
#include "gimple-passes/emit/values.h"
#include "plugin/builtins.h"
#include "plugin/masks.h"
#include "gimple-passes/model/statements.h"

namespace rangesplit {

void
apply_fact (const fact &known)
{
  if (auto *test = dyn_cast<gcond *> (known.stmt))
    {
      bool side = !integer_zerop (known.value);
      side ? gimple_cond_make_true (test) : gimple_cond_make_false (test);
      update_stmt (test);
      set_chance (test, side, profile_probability::always ());
      return;
    }

  gimple_stmt_iterator at = gsi_for_stmt (known.stmt);
  if (hint_of (known.stmt))
    {
      tree type = TREE_TYPE (gimple_call_arg (known.stmt, 0));
      gimple_call_set_arg (known.stmt, 0, fold_convert (type, known.value));
      replace_hint_by_argument (known.stmt);
    }
  else if (auto *phi = dyn_cast<gphi *> (known.stmt))
    for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
      SET_PHI_ARG_DEF (phi, i, known.value);
  else
    gsi_replace (&at,
		 gimple_build_assign (gimple_get_lhs (known.stmt),
				      unshare_expr (known.value)),
		 false);
}

/* VALUE + STEP, which may wrap, at the top of LOOP.  */

static tree
emit_step (class loop *loop, tree value, tree step)
{
  if (integer_zerop (step))
    return value;
  tree type = TREE_TYPE (value);
  step = emit_ahead (loop, step);
  tree sum
      = POINTER_TYPE_P (type)
	    ? fold_build_pointer_plus (value, step)
	    : fold_convert (type,
			    fold_build2 (PLUS_EXPR, TREE_TYPE (step),
					 fold_convert (TREE_TYPE (step), value),
					 step));
  gimple_seq code = nullptr;
  sum = force_gimple_operand (sum, &code, true, NULL_TREE);
  gimple_stmt_iterator start = gsi_after_labels (loop->header);
  gsi_insert_seq_before (&start, code, GSI_SAME_STMT);
  return sum;
}

tree
add_counter (class loop *loop, tree first, tree step)
{
  gphi *phi = add_carried_value (loop, first);
  tree next = emit_step (loop, gimple_phi_result (phi), step);
  add_phi_arg (phi, next, loop_latch_edge (loop), UNKNOWN_LOCATION);
  return gimple_phi_result (phi);
}

void
load_again (class loop *loop, const reloaded_value &wanted, tree first,
	    tree step)
{
  tree memory = memory_of (wanted.load);
  tree pointer = add_counter (loop, fold_convert (ptr_type_node, first), step);
  tree loaded = make_ssa_name (TREE_TYPE (gimple_assign_lhs (wanted.load)));
  tree name = gimple_phi_result (wanted.phi);
  gimple_stmt_iterator at = gsi_for_stmt (wanted.phi);
  remove_phi_node (&at, false);

  at = gsi_after_labels (loop->header);
  gimple *load = gimple_build_assign (
      loaded, reference_through (pointer, 0, memory, loop));
  gimple_set_location (load, gimple_location (wanted.load));
  gsi_insert_before (&at, load, GSI_SAME_STMT);
  bool converts
      = !useless_type_conversion_p (TREE_TYPE (name), TREE_TYPE (loaded));
  gsi_insert_before (
      &at,
      converts
	  ? gimple_build_assign (
		name, FLOAT_TYPE_P (TREE_TYPE (name)) ? FLOAT_EXPR : NOP_EXPR,
		loaded)
	  : gimple_build_assign (name, loaded),
      GSI_SAME_STMT);
  mark_virtual_operands_for_renaming (cfun);
}

void
count_afresh (class loop *loop, const counted_value &wanted, tree first,
	      tree step)
{
  if (auto *phi = dyn_cast<gphi *> (wanted.stmt))
    {
      tree next = emit_step (loop, wanted.name, step);
      first = emit_ahead (loop, fold_convert (TREE_TYPE (wanted.name), first));
      SET_USE (PHI_ARG_DEF_PTR_FROM_EDGE (phi, loop_preheader_edge (loop)),
	       first);
      SET_USE (PHI_ARG_DEF_PTR_FROM_EDGE (phi, loop_latch_edge (loop)), next);
      return;
    }
  tree counter = add_counter (loop, first, step);

  gimple *stmt = wanted.stmt;
  if (gimple_get_lhs (stmt) == wanted.name)
    {
      gimple_stmt_iterator at = gsi_for_stmt (stmt);
      gimple_assign_set_rhs_with_ops (&at, NOP_EXPR, counter);
      stmt = gsi_stmt (at);
    }
  else if (!gimple_vuse (stmt))
    gimple_assign_set_rhs2 (stmt, counter);
  else
    for (tree part = memory_of (stmt); handled_component_p (part);
	 part = TREE_OPERAND (part, 0))
      if (TREE_CODE (part) == ARRAY_REF
	  && TREE_OPERAND (part, 1) == wanted.name)
	TREE_OPERAND (part, 1) = counter;
  update_stmt (stmt);
}

void
drop_hints (const std::vector<basic_block> &blocks)
{
  for (gimple *stmt : statements_of (blocks))
    if (hint_of (stmt))
      replace_hint_by_argument (stmt);
}

void
hoist_invariant_parts (class loop *loop)
{
  for (gimple *stmt : statements_of (blocks_of (loop)))
    if (is_gimple_assign (stmt) && !gimple_vuse (stmt)
	&& gimple_assign_rhs_code (stmt) == BIT_FIELD_REF
	&& expr_invariant_in_loop_p (
	    loop, TREE_OPERAND (gimple_assign_rhs1 (stmt), 0))
	&& !stmt_references_abnormal_ssa_name (stmt))
      {
	reset_flow_sensitive_info (gimple_assign_lhs (stmt));
	gimple_stmt_iterator at = gsi_for_stmt (stmt);
	gsi_move_to_bb_end (&at, split_edge (loop_preheader_edge (loop)));
      }
}

bool
unmask (class loop *loop)
{
  bool changed = false;
  for (gimple *stmt : statements_of (blocks_of (loop)))
    if (is_gimple_call (stmt) && !stmt_ends_bb_p (stmt))
      {
	gimple_stmt_iterator at = gsi_for_stmt (stmt);
	if (drop_full_mask (&at) || fold_stmt (&at))
	  {
	    update_stmt (gsi_stmt (at));
	    changed = true;
	  }
      }
  return changed;
}

} // namespace rangesplit
