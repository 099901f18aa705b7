/* Reading the values of an innermost loop as terms.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/model/term-reader.h"

namespace rangesplit {

/* Steps stay below this, so that arithmetic on two of them is exact.  */
constexpr HOST_WIDE_INT max_step = 1 << 20;

constexpr unsigned max_cases = 64;

bool
whole_integer_p (tree type)
{
  return (TREE_CODE (type) == INTEGER_TYPE || POINTER_TYPE_P (type))
	 && type_has_mode_precision_p (type)
	 && TYPE_PRECISION (type) <= TYPE_PRECISION (sizetype);
}

/* Whether EXPR can be written out.  It may share its parts, and so double with
   each statement that it comes from.  */

static bool
short_enough_p (tree expr)
{
  constexpr unsigned max_nodes = 256;
  unsigned nodes = 0;
  auto one_too_many = [] (tree *operand, int *, void *count) {
    return ++*static_cast<unsigned *> (count) > max_nodes ? *operand
							  : NULL_TREE;
  };
  return !walk_tree (&expr, one_too_many, &nodes, nullptr);
}

static term
ramp_in (tree type, tree base, HOST_WIDE_INT step)
{
  step = sext_hwi (step, TYPE_PRECISION (type));
  if (step > max_step || step < -max_step)
    return nullptr;
  return linear_term ({ fold_convert (type, base), step });
}

tree
steps_until (const ramp &line, tree end)
{
  tree type = unsigned_type_for (TREE_TYPE (line.base));
  tree low = fold_convert (type, line.base), high = fold_convert (type, end);
  if (line.step < 0)
    std::swap (low, high);
  tree way = fold_convert (sizetype, fold_build2 (MINUS_EXPR, type, high, low));
  return size_binop (TRUNC_DIV_EXPR, way, size_int (abs_hwi (line.step)));
}

tree
steps_until_wrap (const ramp &line)
{
  tree type = TREE_TYPE (line.base);
  wide_int end = line.step > 0 ? wi::max_value (type) : wi::min_value (type);
  return steps_until (line, wide_int_to_tree (type, end));
}

term_reader::term_reader (const loop_shape &shape,
			  const std::vector<leader> &leaders)
    : m_shape (shape)
{
  for (const leader &each : leaders)
    m_values[gimple_phi_result (each.phi)] = uniform_term (
	PHI_ARG_DEF_FROM_EDGE (each.phi, loop_latch_edge (shape.loop)));
}

term
term_reader::convert_ramp (tree type, const ramp &a)
{
  if (TYPE_PRECISION (type) > TYPE_PRECISION (TREE_TYPE (a.base)))
    limits.push_back (steps_until_wrap (a));
  return ramp_in (type, a.base, a.step);
}

term
term_reader::apply_to_ramps (tree_code code, tree type, const ramp &a,
			     const ramp &b)
{
  tree wrapping = unsigned_type_for (type);
  auto combined = [&] (tree_code how, HOST_WIDE_INT step) {
    return ramp_in (type,
		    fold_build2 (how, wrapping, fold_convert (wrapping, a.base),
				 fold_convert (wrapping, b.base)),
		    step);
  };
  std::optional<HOST_WIDE_INT> factor;
  if (b.step == 0 && TREE_CODE (b.base) == INTEGER_CST)
    factor = wi::to_wide (b.base).to_shwi ();

  switch (code)
    {
    case PLUS_EXPR:
    case POINTER_PLUS_EXPR:
      return combined (PLUS_EXPR, a.step + b.step);
    case MINUS_EXPR:
    case POINTER_DIFF_EXPR:
      return combined (MINUS_EXPR, a.step - b.step);
    case MULT_EXPR:
      if (factor && IN_RANGE (*factor, -max_step, max_step))
	return combined (MULT_EXPR, a.step * *factor);
      return nullptr;
    case LSHIFT_EXPR:
      if (factor && IN_RANGE (*factor, 0, 7))
	return combined (LSHIFT_EXPR, a.step * (1 << *factor));
      return nullptr;
    default:
      return nullptr;
    }
}

term
term_reader::apply (tree_code code, tree type,
		    const std::vector<term> &operands)
{
  if (CONVERT_EXPR_CODE_P (code))
    code = NOP_EXPR;
  term general = operation_term (code, type, operands);
  if (!general || operands.size () > 2)
    return general;
  const term &a = operands.front (), &b = operands.back ();
  if (FLOAT_TYPE_P (a->type) && TREE_CODE_CLASS (code) == tcc_comparison)
    float_tests.push_back (general);
  if (a->kind != term_node::linear || b->kind != term_node::linear
      || FLOAT_TYPE_P (a->type) || FLOAT_TYPE_P (type))
    return general;

  bool unary = operands.size () == 1;
  if (a->uniform_p () && b->uniform_p ())
    return uniform_term (
	unary ? fold_build1 (code, type, a->line.base)
	      : fold_build2 (code, type, a->line.base, b->line.base));
  if (!whole_integer_p (type))
    return general;

  term linear;
  if (code == NOP_EXPR)
    linear = convert_ramp (type, a->line);
  else if (code == NEGATE_EXPR || code == BIT_NOT_EXPR)
    linear = apply_to_ramps (
	MINUS_EXPR, type,
	{ build_int_cst (type, code == NEGATE_EXPR ? 0 : -1), 0 }, a->line);
  else if (!unary)
    linear = apply_to_ramps (code, type, a->line, b->line);
  return linear ? linear : general;
}

std::optional<HOST_WIDE_INT>
term_reader::step_of (gphi *phi) const
{
  tree result = gimple_phi_result (phi);
  unsigned precision = element_precision (result);
  if (!whole_integer_p (TREE_TYPE (result)))
    return std::nullopt;
  unsigned HOST_WIDE_INT step = 0;
  tree value = PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (m_shape.loop));
  while (value != result)
    {
      if (TREE_CODE (value) != SSA_NAME || !whole_integer_p (TREE_TYPE (value))
	  || element_precision (value) < precision)
	return std::nullopt;
      auto *def = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (value));
      if (!def || !m_shape.contains (def))
	return std::nullopt;
      tree_code code = gimple_assign_rhs_code (def);
      value = gimple_assign_rhs1 (def);
      if (code == ADDR_EXPR && TREE_CODE (TREE_OPERAND (value, 0)) == MEM_REF)
	{
	  tree memory = TREE_OPERAND (value, 0);
	  step += wi::to_wide (TREE_OPERAND (memory, 1)).to_shwi ();
	  value = TREE_OPERAND (memory, 0);
	}
      else if ((code == PLUS_EXPR || code == POINTER_PLUS_EXPR)
	       && TREE_CODE (gimple_assign_rhs2 (def)) == INTEGER_CST)
	step += wi::to_wide (gimple_assign_rhs2 (def)).to_shwi ();
      else if (!CONVERT_EXPR_CODE_P (code) && code != SSA_NAME)
	return std::nullopt;
    }
  return step;
}

term
term_reader::read_carried (gphi *phi)
{
  tree first = PHI_ARG_DEF_FROM_EDGE (phi, loop_preheader_edge (m_shape.loop));
  if (std::optional<HOST_WIDE_INT> step = step_of (phi))
    return read (first)
	       ? ramp_in (TREE_TYPE (gimple_phi_result (phi)), first, *step)
	       : nullptr;

  term next
      = read (PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (m_shape.loop)));
  if (!restorable_p (next))
    return nullptr;
  lag++;
  return one_earlier (next);
}

term
term_reader::read_merged (gphi *phi)
{
  term value = read (gimple_phi_arg_def (phi, 0));
  for (unsigned i = 1; i < gimple_phi_num_args (phi); i++)
    {
      edge way = gimple_phi_arg_edge (phi, i);
      value = operation_term (
	  COND_EXPR, TREE_TYPE (gimple_phi_result (phi)),
	  { taken (way), read (gimple_phi_arg_def (phi, i)), value });
    }
  return value;
}

std::optional<ramp>
term_reader::address_of (tree memory)
{
  poly_int64 size, position;
  tree offset;
  machine_mode mode;
  int is_unsigned, reversed, is_volatile = 0;
  tree base = get_inner_reference (memory, &size, &position, &offset, &mode,
				   &is_unsigned, &reversed, &is_volatile);
  HOST_WIDE_INT bits;
  if (!position.is_constant (&bits) || bits % BITS_PER_UNIT != 0
      || contains_bitfld_component_ref_p (memory)
      || TREE_CODE (memory) == BIT_FIELD_REF
      || !ADDR_SPACE_GENERIC_P (address_space_of (memory)))
    return std::nullopt;

  term address;
  tree constant = size_int (bits / BITS_PER_UNIT);
  if (TREE_CODE (base) == MEM_REF)
    {
      address = read (TREE_OPERAND (base, 0));
      constant = size_binop (PLUS_EXPR, constant,
			     fold_convert (sizetype, TREE_OPERAND (base, 1)));
    }
  else if (TREE_CODE (base) == STRING_CST || TREE_CODE (base) == PARM_DECL
	   || (VAR_P (base) && !DECL_HARD_REGISTER (base)))
    address = uniform_term (build_fold_addr_expr (base));
  address = apply (NOP_EXPR, sizetype, { address });
  address = apply (PLUS_EXPR, sizetype, { address, uniform_term (constant) });
  if (offset)
    address = apply (PLUS_EXPR, sizetype, { address, read (offset) });
  if (!address || address->kind != term_node::linear)
    return std::nullopt;
  return address->line;
}

static bool
constant_table_entry_p (tree memory)
{
  if (TREE_CODE (memory) != ARRAY_REF)
    return false;
  tree table = TREE_OPERAND (memory, 0);
  return VAR_P (table) && TREE_READONLY (table);
}

term
term_reader::read_load (gimple *load)
{
  tree memory = gimple_assign_rhs1 (load);
  std::optional<ramp> address = address_of (memory);
  if (!address && constant_table_entry_p (memory))
    if (term index = read (TREE_OPERAND (memory, 1)))
      return std::make_shared<const term_node> (term_node{ term_node::lookup,
							   TREE_TYPE (memory),
							   {},
							   memory,
							   ERROR_MARK,
							   { index } });
  if (!address || !m_shape.always_runs (gimple_bb (load)))
    return nullptr;
  if (address->step != 0)
    return element_term (memory, *address);
  has_fixed_load = true;
  return uniform_term (memory_at (address->base, memory));
}

term
term_reader::read_definition (gimple *def)
{
  if (auto *phi = dyn_cast<gphi *> (def))
    return gimple_bb (phi) == m_shape.loop->header ? read_carried (phi)
						   : read_merged (phi);
  if (!is_gimple_assign (def))
    return nullptr;
  if (gimple_vuse (def))
    return read_load (def);
  if (gimple_assign_single_p (def))
    return read (gimple_assign_rhs1 (def));

  std::vector<term> operands;
  operands.reserve (argument_count (def));
  for (unsigned i = 0; i < argument_count (def); i++)
    operands.push_back (read (argument_of (def, i)));
  term value = apply (gimple_assign_rhs_code (def),
		      TREE_TYPE (gimple_assign_lhs (def)), operands);

  /* A uniform value is computed whichever way the iterations go.  */
  if (value && value->uniform_p () && !m_shape.always_runs (gimple_bb (def))
      && !safe_to_speculate_p (def))
    return nullptr;
  if (value && value->kind == term_node::linear
      && !short_enough_p (value->line.base))
    return nullptr;
  return value;
}

term
term_reader::read (tree value)
{
  tree type = TREE_TYPE (value);
  tree_code code = TREE_CODE (value);
  if (!INTEGRAL_TYPE_P (type) && !POINTER_TYPE_P (type)
      && !SCALAR_FLOAT_TYPE_P (type))
    return nullptr;
  if (is_gimple_min_invariant (value))
    return uniform_term (value);
  if (code == ADDR_EXPR)
    {
      std::optional<ramp> address = address_of (TREE_OPERAND (value, 0));
      return address ? ramp_in (type, address->base, address->step) : nullptr;
    }
  if (UNARY_CLASS_P (value))
    return apply (code, type, { read (TREE_OPERAND (value, 0)) });
  if (BINARY_CLASS_P (value) || COMPARISON_CLASS_P (value))
    {
      term first = read (TREE_OPERAND (value, 0));
      return apply (code, type, { first, read (TREE_OPERAND (value, 1)) });
    }
  if (code != SSA_NAME || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (value))
    return nullptr;
  if (!m_shape.contains (SSA_NAME_DEF_STMT (value)))
    return uniform_term (value);

  /* A value that depends on itself finds the null entry.  */
  auto [known, is_new] = m_values.emplace (value, nullptr);
  if (is_new)
    known->second = read_definition (SSA_NAME_DEF_STMT (value));
  return known->second;
}

term
term_reader::case_chosen (gswitch *choice, basic_block target)
{
  if (gimple_switch_num_labels (choice) > max_cases)
    return nullptr;
  term index = read (gimple_switch_index (choice));
  auto index_is = [&] (tree_code code, tree label) {
    tree type = TREE_TYPE (gimple_switch_index (choice));
    return int_fits_type_p (label, type)
	       ? apply (code, boolean_type_node,
			{ index, uniform_term (fold_convert (type, label)) })
	       : nullptr;
  };

  /* For the default, list the cases that lead elsewhere.  */
  bool by_default = gimple_switch_default_bb (cfun, choice) == target;
  term listed = truth_term (false);
  for (unsigned i = 1; i < gimple_switch_num_labels (choice); i++)
    if ((gimple_switch_label_bb (cfun, choice, i) == target) != by_default)
      {
	tree label = gimple_switch_label (choice, i);
	listed = disjunction (
	    listed, CASE_HIGH (label)
			? conjunction (index_is (GE_EXPR, CASE_LOW (label)),
				       index_is (LE_EXPR, CASE_HIGH (label)))
			: index_is (EQ_EXPR, CASE_LOW (label)));
      }
  return by_default ? negation (listed) : listed;
}

/* Whether the source of E, once reached, goes on by E.  */

term
term_reader::chosen (edge e)
{
  if (single_succ_p (e->src))
    return truth_term (true);
  gimple *last = gsi_stmt (gsi_last_bb (e->src));
  if (auto *choice = safe_dyn_cast<gswitch *> (last))
    return case_chosen (choice, e->dest);
  gcond *test = final_condition (e->src);
  if (!test)
    return nullptr;
  if (m_shape.staying_side (test) && !loop_exit_edge_p (m_shape.loop, e))
    return truth_term (true);

  tree_code code = gimple_cond_code (test);
  term holds = read (gimple_cond_lhs (test));
  bool side = e->flags & EDGE_TRUE_VALUE;
  if (holds && holds->boolean_p () && integer_zerop (gimple_cond_rhs (test))
      && (code == EQ_EXPR || code == NE_EXPR))
    side ^= code == EQ_EXPR;
  else
    holds = apply (code, boolean_type_node,
		   { holds, read (gimple_cond_rhs (test)) });
  return side ? holds : negation (holds);
}

term
term_reader::reached (basic_block bb)
{
  if (m_shape.always_runs (bb))
    return truth_term (true);
  auto [known, is_new] = m_reached.emplace (bb, nullptr);
  if (is_new)
    {
      term any = truth_term (false);
      for (edge way : bb->preds)
	any = disjunction (any, taken (way));
      known->second = any;
    }
  return known->second;
}

term
term_reader::taken (edge e)
{
  term so_far = reached (e->src);
  return conjunction (so_far, chosen (e));
}

} // namespace rangesplit
