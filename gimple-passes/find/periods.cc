/* Loops that repeat themselves every few iterations.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/find/periods.h"

#include "gimple-passes/model/progression.h"
#include "gimple-passes/model/unset-memory.h"
#include "gimple-passes/math/word.h"

namespace rangesplit {

namespace {

constexpr unsigned max_period = 8;

/* A remainder or a mask of a counter.  Its period is the modulus, or divides
 * it.  */

std::optional<phase>
phase_of_remainder (class loop *loop, gimple *stmt)
{
  if (!is_gimple_assign (stmt))
    return std::nullopt;
  tree_code code = gimple_assign_rhs_code (stmt);
  if ((code != BIT_AND_EXPR && code != TRUNC_MOD_EXPR)
      || !tree_fits_uhwi_p (gimple_assign_rhs2 (stmt)))
    return std::nullopt;
  tree operand = gimple_assign_rhs1 (stmt), size = gimple_assign_rhs2 (stmt),
       type = TREE_TYPE (operand);
  unsigned HOST_WIDE_INT length = tree_to_uhwi (size) + (code == BIT_AND_EXPR);
  affine_iv counter;
  if (length < 2 || length > max_period || !type_has_mode_precision_p (type)
      || !simple_iv (loop, loop, operand, &counter, false)
      || integer_zerop (counter.step)
      || contains_abnormal_ssa_name_p (counter.base)
      || may_be_unset_p (counter.base)
      || generic_expr_could_trap_p (counter.base))
    return std::nullopt;

  /* A remainder starts afresh where its operand wraps or changes its sign.  The
     base is its first value only if the first iteration computes it.  */
  bool never_wraps = counter.no_overflow
		     || (TYPE_UNSIGNED (type) && TYPE_PRECISION (type) >= 64);
  bool starts_at_base
      = TREE_CODE (counter.base) == INTEGER_CST
	|| dominated_by_p (CDI_DOMINATORS, loop->latch,
			   gimple_bb (SSA_NAME_DEF_STMT (operand)));
  tree wrapping = unsigned_type_for (type);
  tree base = fold_convert (wrapping,
			    rewrite_to_non_trapping_overflow (counter.base));
  if (code == BIT_AND_EXPR
	  ? !pow2p_hwi (length)
	  : !integer_onep (counter.step) || !never_wraps || !starts_at_base)
    return std::nullopt;

  phase found = { stmt, {} };
  if (tree low = compare (GE_EXPR, fold_convert (signed_type_for (type), base),
			  build_zero_cst (signed_type_for (type)));
      code == TRUNC_MOD_EXPR && !integer_onep (low))
    found.ready = low;
  progression position = { base, counter.step };
  for (unsigned i = 0; i < length; i++)
    found.values.push_back (fold_convert (
	type, fold_build2 (code, wrapping, position.at (size_int (i)),
			   fold_convert (wrapping, size))));
  return found;
}

/* Follows one iteration as far as it can be told from some constants.  */

class rehearsal
{
public:
  rehearsal (const loop_shape &shape, tree name, tree value);

  /* The constant that VALUE comes to, or null.  */
  tree constant (tree value) const;

  /* Whether the constants have decided a branch.  */
  bool decides () const { return m_decides; }

private:
  void join (gphi *phi);
  void compute (gimple *stmt);
  edge way_out_of (basic_block bb) const;

  std::map<tree, tree> m_constants;
  std::set<edge> m_taken;
  bool m_decides = false;
};

tree
rehearsal::constant (tree value) const
{
  if (TREE_CODE (value) == INTEGER_CST)
    return value;
  auto entry = m_constants.find (value);
  return entry == m_constants.end () ? NULL_TREE : entry->second;
}

void
rehearsal::join (gphi *phi)
{
  tree common = NULL_TREE;
  for (edge e : gimple_bb (phi)->preds)
    if (m_taken.count (e))
      {
	tree value = constant (PHI_ARG_DEF_FROM_EDGE (phi, e));
	if (!value || (common && !tree_int_cst_equal (common, value)))
	  return;
	common = value;
      }
  m_constants[gimple_phi_result (phi)] = common;
}

void
rehearsal::compute (gimple *stmt)
{
  if (!is_gimple_assign (stmt) || gimple_vuse (stmt)
      || gimple_num_ops (stmt) > 3
      || !INTEGRAL_TYPE_P (TREE_TYPE (gimple_assign_lhs (stmt))))
    return;
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  tree_code code = gimple_assign_rhs_code (stmt);
  tree a = constant (gimple_assign_rhs1 (stmt));
  tree b
      = gimple_num_ops (stmt) == 3 ? constant (gimple_assign_rhs2 (stmt)) : a;
  if (!a || !b)
    return;
  tree result = gimple_assign_single_p (stmt) ? a
		: gimple_num_ops (stmt) == 3  ? fold_binary (code, type, a, b)
					      : fold_unary (code, type, a);
  if (result && TREE_CODE (result) == INTEGER_CST && !TREE_OVERFLOW (result))
    m_constants[gimple_assign_lhs (stmt)] = result;
}

/* The edge that the constants make BB choose, if they do.  */

edge
rehearsal::way_out_of (basic_block bb) const
{
  if (auto *choice = safe_dyn_cast<gswitch *> (gsi_stmt (gsi_last_bb (bb))))
    {
      tree index = constant (gimple_switch_index (choice));
      return index ? find_taken_edge (bb, index) : nullptr;
    }
  gcond *test = final_condition (bb);
  tree a = test ? constant (gimple_cond_lhs (test)) : NULL_TREE;
  tree b = test ? constant (gimple_cond_rhs (test)) : NULL_TREE;
  return a && b
	     ? edge_taken (
		   test, integer_onep (compare (gimple_cond_code (test), a, b)))
	     : nullptr;
}

rehearsal::rehearsal (const loop_shape &shape, tree name, tree value)
    : m_constants{ { name, value } }
{
  for (basic_block bb : shape.body)
    {
      if (bb != shape.loop->header)
	{
	  bool reached = false;
	  for (edge e : bb->preds)
	    reached |= m_taken.count (e);
	  if (!reached)
	    continue;
	  for (auto gsi = gsi_start_nonvirtual_phis (bb); !gsi_end_p (gsi);
	       gsi_next_nonvirtual_phi (&gsi))
	    join (gsi.phi ());
	}
      for (gimple *stmt : statements_of ({ bb }))
	compute (stmt);

      edge only = way_out_of (bb);
      m_decides |= only != nullptr;
      if (only)
	m_taken.insert (only);
      else
	for (edge e : bb->succs)
	  m_taken.insert (e);
    }
}

/* A variable that soon is again what it starts as, or that does so from zero.
 */

std::optional<phase>
phase_of_variable (const loop_shape &shape, gphi *phi)
{
  tree name = gimple_phi_result (phi);
  tree next = PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (shape.loop));
  tree first = PHI_ARG_DEF_FROM_EDGE (phi, loop_preheader_edge (shape.loop));
  if (!INTEGRAL_TYPE_P (TREE_TYPE (name)) || progression_of (shape.loop, name)
      || may_be_unset_p (first))
    return std::nullopt;
  tree ready = NULL_TREE;
  if (TREE_CODE (first) != INTEGER_CST)
    {
      first = build_zero_cst (TREE_TYPE (name));
      ready = build2 (EQ_EXPR, boolean_type_node, name, first);
    }
  bool matters = feeds_address_p (shape.loop, name);
  tree value = first;
  for (unsigned length = 1; value && length <= max_period; length++)
    {
      rehearsal iteration (shape, name, value);
      matters |= iteration.decides ();
      value = iteration.constant (next);
      if (value && tree_int_cst_equal (value, first))
	return length > 1 && matters
		   ? std::optional (
			 phase{ phi, std::vector (length, first), ready })
		   : std::nullopt;
    }
  return std::nullopt;
}

} // namespace

std::optional<period>
find_period (const loop_shape &shape)
{
  period found = { 1, {} };
  auto take = [&] (const std::optional<phase> &each) {
    /* A late start would put the others out of step.  */
    bool clashes = each && !found.phases.empty ()
		   && (each->ready || found.phases.front ().ready);
    if (each && !clashes
	&& std::lcm (found.length, each->values.size ()) <= max_period)
      {
	found.length = std::lcm (found.length, each->values.size ());
	found.phases.push_back (*each);
      }
  };
  for (auto gsi = gsi_start_nonvirtual_phis (shape.loop->header);
       !gsi_end_p (gsi); gsi_next_nonvirtual_phi (&gsi))
    take (phase_of_variable (shape, gsi.phi ()));
  for (gimple *stmt : statements_of (shape.body))
    if (std::optional<phase> each = phase_of_remainder (shape.loop, stmt);
	each
	&& feeds_address_p (shape.loop, gimple_assign_lhs (stmt),
			    [] (gimple *user) { return is_a<gcond *> (user); }))
      take (each);
  if (found.phases.empty ())
    return std::nullopt;
  return found;
}

} // namespace rangesplit
