/* Keeping clear of what some versions of GCC vectorize wrongly.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/transform/vectorizer-faults.h"
#include "gimple-passes/analysis/flat-loop.h"
#include "gimple-passes/analysis/integer.h"
#include "gimple-passes/analysis/loop-shape.h"
#include "gimple-passes/analysis/record-stream.h"
#include "gimple-passes/analysis/reduction.h"
#include "gimple-passes/analysis/vectorizer.h"
#include "gimple-passes/find/tail-legality.h"
#include "gimple-passes/transform/dependence-faults.h"
#include "gimple-passes/transform/evaluate.h"
#include "gimple-passes/transform/vectorize.h"
#include "gimple-passes/transform/vectorizer-steering.h"

namespace rangesplit {

/* If-conversion turns "if (c) r += x" into "_ifc_ = c ? x : 0.0; r += _ifc_",
   which makes +0.0 of a sum of -0.0.  It gives that name to other selections
   too, but only here is the sum its own work, with no place in the source.  */

static void
keep_negative_zero (gassign *select)
{
  tree name = gimple_assign_lhs (select);
  tree type = TREE_TYPE (name);
  use_operand_p use;
  gimple *sum;
  if (!SCALAR_FLOAT_TYPE_P (type) || !HONOR_SIGNED_ZEROS (type)
      || SSA_NAME_VAR (name) || !SSA_NAME_IDENTIFIER (name)
      || !id_equal (SSA_NAME_IDENTIFIER (name), "_ifc_")
      || !single_imm_use (name, &use, &sum) || !is_gimple_assign (sum)
      || gimple_assign_rhs_code (sum) != PLUS_EXPR || gimple_has_location (sum))
    return;

  tree neutral = neutral_operand (PLUS_EXPR, type);
  bool first = real_zerop (argument_of (select, 1));
  bool second = real_zerop (argument_of (select, 2));
  if (neutral && first != second)
    argument_of (select, first ? 1 : 2) = neutral;
}

static bool
product_p (tree value)
{
  gimple *def
      = TREE_CODE (value) == SSA_NAME ? SSA_NAME_DEF_STMT (value) : nullptr;
  return def && is_gimple_assign (def)
	 && gimple_assign_rhs_code (def) == MULT_EXPR;
}

/* The vectorizer does not look through parentheses, which cost nothing.  */

static void
parenthesize (gimple *stmt, unsigned argument)
{
  tree &term = argument_of (stmt, argument);
  term = evaluate_before (stmt, build1 (PAREN_EXPR, TREE_TYPE (term), term));
  update_stmt (stmt);
}

/* Where lanes take turns to subtract and to add a product, as for complex
   numbers, the vectorizer fuses the two steps in spite of -ffp-contract.  */

void
keep_products_rounded (const std::vector<basic_block> &blocks)
{
  if (flag_fp_contract_mode == FP_CONTRACT_FAST)
    return;
  std::vector<std::pair<gimple *, unsigned>> terms;
  std::set<tree_code> codes;
  for (gimple *stmt : statements_of (blocks))
    {
      tree_code code = is_gimple_assign (stmt) ? gimple_assign_rhs_code (stmt)
					       : ERROR_MARK;
      if ((code != PLUS_EXPR && code != MINUS_EXPR)
	  || !vectorizer_fuses_products (TREE_TYPE (gimple_assign_lhs (stmt))))
	continue;
      for (unsigned i : { 0, 1 })
	if (product_p (argument_of (stmt, i)))
	  {
	    terms.emplace_back (stmt, i);
	    codes.insert (code);
	  }
    }

  if (codes.size () == 2)
    for (const auto &[stmt, i] : terms)
      parenthesize (stmt, i);
}

/* A widened product that goes straight into a reduction may have its lanes
   sorted into even and odd, even if the STEP has a mask in the usual order.  */

static void
keep_products_under_masks (gcall *step)
{
  if (!gimple_call_internal_p (step)
      || conditional_internal_fn_code (gimple_call_internal_fn (step))
	     == ERROR_MARK)
    return;
  for (unsigned i = 0; i < argument_count (step); i++)
    if (tree term = argument_of (step, i);
	INTEGRAL_TYPE_P (TREE_TYPE (term)) && product_p (term))
      parenthesize (step, i);
}

static bool
negated_somewhere_p (tree condition)
{
  imm_use_iterator uses;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, uses, condition)
    if (is_gimple_assign (USE_STMT (use))
	&& gimple_assign_rhs_code (USE_STMT (use)) == BIT_NOT_EXPR)
      return true;
  return false;
}

/* In a loop with partial vectors, where ~c masks an access, the vectorizer
   reuses that mask for "c ? a : b" by swapping the arms.  If c is a variable
   rather than a comparison, it forgets to negate c.  Nothing is left to swap in
   "~c ? b : a".  */

static void
select_by_the_mask (gassign *select)
{
  tree condition = argument_of (select, 0);
  if (TREE_CODE (condition) != SSA_NAME || !negated_somewhere_p (condition))
    return;
  tree negation = make_ssa_name (TREE_TYPE (condition));
  gimple_stmt_iterator gsi = gsi_for_stmt (select);
  gsi_insert_before (&gsi,
		     gimple_build_assign (negation, BIT_NOT_EXPR, condition),
		     GSI_SAME_STMT);
  gimple_assign_set_rhs_with_ops (&gsi, COND_EXPR, negation,
				  argument_of (select, 2),
				  argument_of (select, 1));
  update_stmt (gsi_stmt (gsi));
}

/* Whether STMT loads from the same address throughout LOOP, and may fault.  The
   vectorizer moves such a load ahead of the loop, and so of its exits.  */

static bool
invariant_load_may_trap_p (class loop *loop, gimple *stmt)
{
  if (!gimple_assign_load_p (stmt) || !gimple_could_trap_p (stmt))
    return false;
  std::vector<tree> names = names_in (gimple_assign_rhs1 (stmt));
  return std::all_of (names.begin (), names.end (), [&] (tree name) {
    std::optional<progression> value = progression_of (loop, name);
    return value && integer_zerop (value->step);
  });
}

/* Whether STMT is an access of LOOP that the vectorizer mishandles.  */

static bool
mishandled_p (class loop *loop, gimple *stmt)
{
  if (masks_other_address_space_p (stmt))
    return true;
  if (cfun->can_throw_non_call_exceptions
      && (may_interrupt_p (stmt) || vector_only_p (stmt)))
    return true;
  return vectorizer_allows_early_exits && !single_exit (loop)
	 && invariant_load_may_trap_p (loop, stmt);
}

/* A vector epilogue may count on an alignment that the vectorizer meant to give
   an array, and did not because the main loop had no use for it.  */

void
align_arrays (class loop *loop)
{
  machine_mode widest = targetm.vectorize.preferred_simd_mode (SImode);
  unsigned bits = constant_lower_bound (GET_MODE_BITSIZE (widest)) / 2;
  if (!vectorizer_trusts_alignment)
    return;
  for (gimple *stmt : statements_of (blocks_of (loop)))
    {
      if (!gimple_vuse (stmt) || !gimple_assign_single_p (stmt))
	continue;
      tree array = get_base_address (memory_of (stmt));
      if (!VAR_P (array) || !AGGREGATE_TYPE_P (TREE_TYPE (array))
	  || DECL_ALIGN (array) >= bits
	  || !vect_can_force_dr_alignment_p (array, bits))
	continue;
      if (decl_in_symtab_p (array))
	symtab_node::get (array)->increase_alignment (bits);
      else
	{
	  SET_DECL_ALIGN (array, bits);
	  DECL_USER_ALIGN (array) = true;
	}
    }
}

static bool
not_contiguous_p (const record_stream &stream)
{
  tree step = stream.address.step;
  return !tree_fits_shwi_p (step)
	 || abs_hwi (tree_to_shwi (step)) > stream.size;
}

/* A vector reads the gap after its last record if the count promises another
   iteration, which an early exit may cancel.  The other faults with interleaved
   streams are only looked for in loops of one block.  */

static bool
may_leave_amid_records_p (class loop *loop)
{
  return vectorizer_allows_early_exits && !single_exit (loop)
	 && (any_loaded_p (loop, not_contiguous_p)
	     || any_stored_p (loop, not_contiguous_p));
}

void
restrain_vectorizer (class loop *loop)
{
  if (!single_exit (loop))
    withdraw_offer (loop);
  if (might_vectorize_p (loop) && may_leave_amid_records_p (loop))
    keep_scalar (loop);
  for (gimple *stmt : statements_of (blocks_of (loop)))
    if (mishandled_p (loop, stmt))
      keep_scalar (loop);
  if (loop->dont_vectorize || !might_vectorize_p (loop))
    return;
  align_arrays (loop);
  if (partial_vectors_supported () && why_gcc_must_not_mask (loop))
    steer_masking (loop, masking::never);
}

/* Where sums are interleaved in several vectors, a vector epilogue goes on from
   the first of these and drops the others.  */

void
restrain_epilogue (class loop *loop)
{
  if (epilogue_drops_accumulators && loop->num_nodes == 2
      && !loop->dont_vectorize && reductions_of (loop).size () > 1
      && any_loaded_p (loop, not_contiguous_p))
    forbid_vector_epilogue (loop);
}

void
mend_for_vectorizer (class loop *loop)
{
  mend_for_dependence_analysis (loop);
  if (might_vectorize_p (loop))
    expose_reorderings (loop);
  keep_products_rounded ({ loop->header });
  for (gimple *stmt : statements_of ({ loop->header }))
    if (auto *call = dyn_cast<gcall *> (stmt))
      keep_products_under_masks (call);
    else if (auto *select = dyn_cast<gassign *> (stmt);
	     select && gimple_assign_rhs_code (select) == COND_EXPR)
      {
	if (if_conversion_adds_positive_zero)
	  keep_negative_zero (select);
	if (vectorizer_swaps_selections && partial_vectors_supported ())
	  select_by_the_mask (select);
      }
}

/* The vectorizer takes the first lanes of an AVX-512 mask by a plain cast.  If
   the mask becomes constant, folding that cast can turn on lanes that were off.
   Folding by way of an integer is right.  */

static void
narrow_by_integer (gassign *stmt)
{
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  if (gimple_assign_rhs_code (stmt) != VIEW_CONVERT_EXPR
      || !VECTOR_BOOLEAN_TYPE_P (type) || !SCALAR_INT_MODE_P (TYPE_MODE (type)))
    return;
  tree mask = TREE_OPERAND (gimple_assign_rhs1 (stmt), 0);
  if (!VECTOR_BOOLEAN_TYPE_P (TREE_TYPE (mask))
      || known_eq (TYPE_VECTOR_SUBPARTS (TREE_TYPE (mask)),
		   TYPE_VECTOR_SUBPARTS (type)))
    return;

  tree bits = integer_type (tree_to_uhwi (TYPE_SIZE (type)), UNSIGNED);
  tree first = build2 (
      BIT_AND_EXPR, bits, build1 (VIEW_CONVERT_EXPR, bits, mask),
      build_low_bits_mask (bits, TYPE_VECTOR_SUBPARTS (type).to_constant ()));
  gimple_assign_set_rhs1 (
      stmt, build1 (VIEW_CONVERT_EXPR, type, evaluate_before (stmt, first)));
  update_stmt (stmt);
}

/* A vector that is too long for its object never runs, but GCC cannot always
   tell, and would warn of an overflow.  */

void
mend_after_vectorizer ()
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (gimple *stmt : statements_of ({ bb }))
      {
	auto *assign = dyn_cast<gassign *> (stmt);
	if (!assign || !VECTOR_TYPE_P (TREE_TYPE (gimple_assign_lhs (assign))))
	  continue;
	if (gimple_vuse (assign))
	  silence (assign);
	else if (folder_widens_narrowed_masks)
	  narrow_by_integer (assign);
      }
}

} // namespace rangesplit
