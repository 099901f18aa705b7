/* Turning expressions into statements.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/emit/values.h"
#include "gimple-passes/model/statements.h"
#include "gimple-passes/math/word.h"

namespace rangesplit {

static tree
emit_at (gimple_stmt_iterator at, bool before, tree expr)
{
  return force_gimple_operand_gsi (
      &at, rewrite_to_non_trapping_overflow (unshare_expr (expr)), true,
      NULL_TREE, before, GSI_NEW_STMT);
}

tree
emit_in (basic_block bb, tree expr)
{
  return emit_at (gsi_last_bb (bb), false, expr);
}

tree
emit_before (gimple *stmt, tree expr)
{
  return emit_at (gsi_for_stmt (stmt), true, expr);
}

tree
emit_ahead (class loop *loop, tree expr)
{
  return emit_in (split_edge (loop_preheader_edge (loop)), expr);
}

/* The address EXPR, as something that a MEM_REF can stand on.  */

static tree
emit_pointer (basic_block bb, tree expr)
{
  gimple_stmt_iterator end = gsi_last_bb (bb);
  return force_gimple_operand_gsi_1 (&end, expr, is_gimple_mem_ref_addr,
				     NULL_TREE, false, GSI_NEW_STMT);
}

gimple *
emit_assignment (basic_block bb, tree place, tree value)
{
  value = emit_in (bb, value);
  if (!is_gimple_reg (place))
    {
      tree part = place = unshare_expr (place);
      for (; handled_component_p (part); part = TREE_OPERAND (part, 0))
	if (TREE_CODE (part) == ARRAY_REF)
	  TREE_OPERAND (part, 1) = emit_in (bb, TREE_OPERAND (part, 1));
      if (TREE_CODE (part) == MEM_REF
	  && !is_gimple_mem_ref_addr (TREE_OPERAND (part, 0)))
	TREE_OPERAND (part, 0) = emit_pointer (bb, TREE_OPERAND (part, 0));
      mark_virtual_operands_for_renaming (cfun);
    }
  gimple *stmt = gimple_build_assign (place, value);
  gimple_stmt_iterator end = gsi_last_bb (bb);
  gsi_insert_after (&end, stmt, GSI_NEW_STMT);
  return stmt;
}

gcond *
emit_test (basic_block bb, tree condition)
{
  condition = as_comparison (condition);
  tree left = emit_in (bb, TREE_OPERAND (condition, 0));
  tree right = emit_in (bb, TREE_OPERAND (condition, 1));
  gcond *test = gimple_build_cond (TREE_CODE (condition), left, right,
				   NULL_TREE, NULL_TREE);
  gimple_stmt_iterator end = gsi_last_bb (bb);
  gsi_insert_after (&end, test, GSI_NEW_STMT);
  return test;
}

tree
reference_through (tree pointer, HOST_WIDE_INT offset, tree old,
		   const class loop *loop)
{
  tree type = TREE_TYPE (old);
  if (get_object_alignment (old) < TYPE_ALIGN (type))
    type = build_aligned_type (type, get_object_alignment (old));
  type = build_qualified_type (
      type,
      TYPE_QUALS (type) | ENCODE_QUAL_ADDR_SPACE (address_space_of (old)));
  mark_addressable (old);
  tree ref = build2 (MEM_REF, type, pointer,
		     build_int_cst (reference_alias_ptr_type (old), offset));

  /* Other cliques hold only within one iteration.  */
  tree base = get_base_address (old);
  if (TREE_CODE (base) == MEM_REF
      && (MR_DEPENDENCE_CLIQUE (base) == 1
	  || MR_DEPENDENCE_CLIQUE (base) == loop->owned_clique))
    {
      MR_DEPENDENCE_CLIQUE (ref) = MR_DEPENDENCE_CLIQUE (base);
      MR_DEPENDENCE_BASE (ref) = MR_DEPENDENCE_BASE (base);
    }
  return ref;
}

vec<tree, va_gc> *
asm_operands (const char *constraint, std::initializer_list<tree> values)
{
  vec<tree, va_gc> *operands = nullptr;
  for (tree value : values)
    {
      tree text = build_string (strlen (constraint) + 1, constraint);
      vec_safe_push (
	  operands, build_tree_list (build_tree_list (NULL_TREE, text), value));
    }
  return operands;
}

static tree
find_load (tree *operand, int *, void *)
{
  return REFERENCE_CLASS_P (*operand) || DECL_P (*operand) ? *operand
							   : NULL_TREE;
}

/* EXPR with arithmetic that wraps.  Where the program does not compute a value,
   GCC must not conclude anything from its not overflowing.  */

static tree
wrapping (tree expr)
{
  if (!expr || !EXPR_P (expr) || REFERENCE_CLASS_P (expr)
      || TREE_CODE (expr) == ADDR_EXPR)
    return expr;
  tree type = TREE_TYPE (expr), working = type;
  if (arith_code_with_undefined_signed_overflow (TREE_CODE (expr))
      && INTEGRAL_TYPE_P (type) && TREE_CODE (expr) != ABS_EXPR)
    working = unsigned_type_for (type);
  tree copy = copy_node (expr);
  TREE_TYPE (copy) = working;
  for (int i = 0; i < TREE_OPERAND_LENGTH (copy); i++)
    {
      tree operand = wrapping (TREE_OPERAND (copy, i));
      TREE_OPERAND (copy, i)
	  = working == type ? operand : fold_convert (working, operand);
    }
  return fold_convert (type, copy);
}

tree
emit_opaquely (class loop *loop, tree expr)
{
  /* Out of the way of the tests that are made once for a nest.  */
  if (!walk_tree (&expr, find_load, nullptr, nullptr))
    while (loop_depth (loop) > 1
	   && expr_invariant_in_loop_p (loop_outer (loop), expr))
      loop = loop_outer (loop);

  tree copy = make_ssa_name (TREE_TYPE (expr));
  gasm *barrier = gimple_build_asm_vec (
      "", asm_operands ("0", { emit_ahead (loop, wrapping (expr)) }),
      asm_operands ("=r", { copy }), nullptr, nullptr);
  SSA_NAME_DEF_STMT (copy) = barrier;
  gimple_stmt_iterator end = gsi_last_bb (loop_preheader_edge (loop)->src);
  gsi_insert_after (&end, barrier, GSI_NEW_STMT);
  return copy;
}

gimple *
replace_join (gphi *join, tree_code code, tree a, tree b)
{
  tree result = gimple_phi_result (join);
  gimple_stmt_iterator start = gsi_after_labels (gimple_bb (join));
  gimple_stmt_iterator at = gsi_for_stmt (join);
  remove_phi_node (&at, false);
  gimple *stmt = gimple_build_assign (result, code, a, b);
  gsi_insert_before (&start, stmt, GSI_SAME_STMT);
  return stmt;
}

} // namespace rangesplit
