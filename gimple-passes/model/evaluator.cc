/* The affine value of an SSA name in a loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/model/evaluator.h"
#include "plugin/builtins.h"
#include "gimple-passes/model/events.h"

namespace rangesplit {

constexpr unsigned max_expression_depth = 24;

/* Data that can take more values than this counts as unknown.  */
constexpr long max_arbitrary_values = 1L << 19;

std::optional<affine>
evaluator::definite (std::optional<affine> value) const
{
  if (!value || m_loop.symbols.loose_p (value->form))
    return std::nullopt;
  value->needs.tighten (m_loop.symbols);
  return value;
}

std::optional<affine>
evaluator::of (tree value)
{
  return definite (bounded (value));
}

std::optional<affine>
evaluator::address_of (tree memory)
{
  return definite (bounded_address_of (memory));
}

std::optional<affine>
evaluator::bounded (tree value)
{
  if (!countable_type_p (TREE_TYPE (value)))
    return std::nullopt;
  if (CONSTANT_CLASS_P (value))
    return m_loop.algebra.constant (value);

  /* The empty entry also ends a cycle.  */
  auto [entry, is_new] = m_values.emplace (value, std::nullopt);
  if (!is_new)
    return entry->second;
  m_depth++;
  std::optional<affine> found = compute (value);
  m_depth--;

  /* Data may wrap as it likes, so its range says more than a premise could.  */
  if (!found
      || (m_loop.symbols.mentions_p (found->form, symbol_info::arbitrary)
	  && !(found->exact && found->needs.empty ())))
    if (std::optional<affine> any = of_any_value (value))
      found = any;
  return entry->second = found;
}

/* NAME as any of the few values that GCC knows it to be among.  */

std::optional<affine>
evaluator::of_any_value (tree name)
{
  if (TREE_CODE (name) != SSA_NAME || !INTEGRAL_TYPE_P (TREE_TYPE (name))
      || !m_loop.shape.contains (SSA_NAME_DEF_STMT (name)))
    return std::nullopt;
  interval range = range_of_type (TREE_TYPE (name));
  signop sign = TYPE_SIGN (TREE_TYPE (name));
  if (wide_int min, max; recorded_range (name, &min, &max))
    range = { from_wide (min, sign), from_wide (max, sign) };
  if (range.max - range.min >= max_arbitrary_values)
    return std::nullopt;
  return affine{ linear::of (m_loop.symbols.loose (symbol_info::arbitrary, name,
						   0, range.min, range.max)),
		 true,
		 {} };
}

std::optional<affine>
evaluator::compute (tree name)
{
  const loop_shape &shape = m_loop.shape;
  if (tree plain = shape.resolved (name); plain != name)
    return bounded (plain);
  gimple *def
      = TREE_CODE (name) == SSA_NAME ? SSA_NAME_DEF_STMT (name) : nullptr;
  if (const cell *loaded = def ? shape.cell_of (def) : nullptr)
    return content (*loaded, gimple_bb (def), def);
  if (shape.invariant_p (name))
    return of_invariant (name);
  if (!def || m_depth > max_expression_depth || !shape.contains (def))
    return std::nullopt;

  basic_block bb = gimple_bb (def);
  if (auto *phi = dyn_cast<gphi *> (def))
    {
      if (bb_loop_header_p (bb))
	return bb == shape.loop->header ? of_header_phi (phi)
					: of_inner_phi (phi);
      return at_join (bb, name, [&] (edge e) {
	return bounded (PHI_ARG_DEF_FROM_EDGE (phi, e));
      });
    }
  const auto *assign = dyn_cast<const gassign *> (def);
  if (shape.resumable && shape.expected.empty ()
      && may_wrap_around_p (shape, def))
    if (std::optional<affine> value = of_wrap (assign))
      return value;
  if (choice_statement_p (def))
    return of_choice (def);
  if (const auto *call = dyn_cast<const gcall *> (def))
    return of_call (call);
  if (!assign)
    return std::nullopt;
  if (gimple_assign_rhs_code (assign) == ADDR_EXPR)
    return bounded_address_of (TREE_OPERAND (gimple_assign_rhs1 (assign), 0));
  std::optional<affine> value = of_operation (assign);
  return value ? value : of_steady_product (assign);
}

/* Whether the emitter can compute what VALUE is in the first iteration.  */

static bool
known_at_start_p (const loop_shape &shape, tree value, unsigned &fuel)
{
  if (shape.invariant_p (value))
    return true;
  value = shape.resolved (value);
  if (TREE_CODE (value) != SSA_NAME || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (value)
      || fuel == 0)
    return false;
  fuel--;
  gimple *def = SSA_NAME_DEF_STMT (value);
  if (is_a<gphi *> (def))
    return gimple_bb (def) == shape.loop->header;
  std::vector<tree> operands = names_read_by (def);
  return hoistable_p (def)
	 && std::all_of (operands.begin (), operands.end (), [&] (tree each) {
	      return known_at_start_p (shape, each, fuel);
	    });
}

/* A product is a symbol of its own if each factor keeps its first value, as a
   header PHI does that holds a reloaded width.  */

std::optional<affine>
evaluator::of_steady_product (const gassign *stmt)
{
  if (m_sought || gimple_assign_rhs_code (stmt) != MULT_EXPR)
    return std::nullopt;
  premises needs;
  for (tree factor : { gimple_assign_rhs1 (stmt), gimple_assign_rhs2 (stmt) })
    {
      std::optional<affine> value = of (factor);
      if (!value || !value->needs.choices.empty ()
	  || !m_loop.symbols.clocks (value->form).empty ())
	return std::nullopt;

      /* The symbol is computed for the first iteration, where premises that
       * come true later do not hold.  */
      std::vector<linear> forms = value->needs.forms ();
      bool is_phi = TREE_CODE (factor) == SSA_NAME
		    && is_a<gphi *> (SSA_NAME_DEF_STMT (factor));
      if (unsigned fuel = 8;
	  !known_at_start_p (m_loop.shape, factor, fuel)
	  || !(is_phi
	       || std::all_of (forms.begin (), forms.end (),
			       [&] (const linear &each) {
				 return m_loop.symbols.steady_p (each);
			       })))
	return std::nullopt;
      needs.add (value->needs);
    }
  return affine{ linear::of (unknown (gimple_assign_lhs (stmt))), true, needs };
}

/* Record what the definition of NAME, which is outside the loop, says about
   FORM, its value.  */

void
evaluator::learn_about (tree name, const linear &form)
{
  interval range = m_loop.entry.range_of (name);
  m_loop.learn (form - range.min);
  m_loop.learn (range.max - form);

  const auto *def = dyn_cast<const gassign *> (SSA_NAME_DEF_STMT (name));
  if (!def || m_depth > max_expression_depth)
    return;
  tree_code code = gimple_assign_rhs_code (def);
  bool at_most = code == MIN_EXPR
		 || (code == BIT_AND_EXPR && TYPE_UNSIGNED (TREE_TYPE (name)));
  if (at_most || code == MAX_EXPR)
    for (tree operand : { gimple_assign_rhs1 (def), gimple_assign_rhs2 (def) })
      if (std::optional<affine> bound = of (operand); bound && bound->exact)
	m_loop.learn (at_most ? bound->form - form : form - bound->form);
}

/* An invariant is a symbol, unless it is a short sum of others that provably
   does not wrap: "n - 1" must be comparable with "n".  */

std::optional<affine>
evaluator::of_invariant (tree value)
{
  if (auto known = m_loop.invariants.find (value);
      known != m_loop.invariants.end ())
    return affine{ known->second, true, {} };
  if (m_loop.entry.maybe_uninitialized_p (value))
    return std::nullopt;

  tree type = TREE_TYPE (value);
  gimple *def
      = TREE_CODE (value) == SSA_NAME ? SSA_NAME_DEF_STMT (value) : nullptr;
  bool outside = def && !m_loop.shape.contains (def);
  std::optional<affine> sum;
  if (def && is_gimple_assign (def) && m_depth < max_expression_depth
      && gimple_assign_rhs_code (def) != POINTER_DIFF_EXPR)
    sum = of_operation (as_a<const gassign *> (def));

  linear form;
  if (sum && sum->needs.empty () && sum->form.terms.size () <= 2
      && (sum->exact
	  || m_loop.certain.confines (sum->form, range_of_type (type))))
    form = sum->form;
  else
    form = linear::of (
	m_loop.symbols.value (value, m_loop.entry.range_of (value)));

  m_loop.invariants[value] = form;
  if (outside && !m_loop.entry.doubtful_p (value))
    learn_about (value, form);
  return affine{ form, true, {} };
}

std::optional<affine>
evaluator::of_operation (const gassign *stmt)
{
  if (gimple_vuse (stmt) || gimple_num_ops (stmt) > 3)
    return std::nullopt;
  std::vector<affine> operands;
  for (unsigned i = 1; i < gimple_num_ops (stmt); i++)
    {
      tree operand = gimple_op (stmt, i);
      std::optional<affine> value;
      if (is_gimple_val (operand))
	value = bounded (operand);
      if (!value)
	return std::nullopt;
      operands.push_back (std::move (*value));
    }
  std::optional<affine> result = m_loop.algebra.apply (stmt, operands);

  /* A stream may have run over one of the pointers since the loop began.  */
  if (result && m_loop.shape.resumable
      && gimple_assign_rhs_code (stmt) == POINTER_DIFF_EXPR)
    result->exact = false;
  return result;
}

std::optional<affine>
evaluator::of_choice (gimple *stmt)
{
  std::optional<bool> side = m_choose ? m_choose (stmt) : std::nullopt;
  if (!side)
    return std::nullopt;
  choice taken = { stmt, *side };
  tree result = result_of (taken);

  std::optional<affine> value;
  if (TREE_CODE (result) == NEGATE_EXPR)
    {
      if ((value = bounded (TREE_OPERAND (result, 0))))
	*value = { -value->form, false, value->needs };
    }
  else if (TREE_CODE (result) == MINUS_EXPR)
    {
      std::optional<affine> subtrahend = of (TREE_OPERAND (result, 1));
      if (subtrahend && (value = bounded (TREE_OPERAND (result, 0))))
	{
	  value->form = value->form - subtrahend->form;
	  value->exact &= subtrahend->exact;
	  value->needs.add (subtrahend->needs);
	}
    }
  else
    value = bounded (result);

  if (value)
    value->needs.add ({ {}, { taken } });
  return value;
}

/* A call of a target builtin that the target folds, given constants.  */

std::optional<affine>
evaluator::of_call (const gcall *call)
{
  if (!gimple_call_builtin_p (call, BUILT_IN_MD)
      || !(gimple_call_flags (call) & ECF_CONST))
    return std::nullopt;
  premises needs;
  std::vector<tree> arguments;
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    {
      tree argument = gimple_call_arg (call, i);
      std::optional<affine> value = of (argument);
      if (!value || !value->form.constant_p ())
	return std::nullopt;
      needs.add (value->needs);
      arguments.push_back (
	  to_constant (value->form.constant, TREE_TYPE (argument)));
    }
  tree folded = targetm.fold_builtin (gimple_call_fndecl (call),
				      static_cast<int> (arguments.size ()),
				      arguments.data (), false);
  if (!folded || TREE_CODE (folded) != INTEGER_CST)
    return std::nullopt;
  return affine{ to_integer (folded), false, needs };
}

/* The address of MEMORY, modulo the size of a pointer.  */

std::optional<affine>
evaluator::bounded_address_of (tree memory)
{
  affine sum = { 0, false, {} };
  auto add = [&] (const std::optional<affine> &term, const mpz_class &factor) {
    if (term)
      {
	sum.form = sum.form + term->form * factor;
	sum.needs.add (term->needs);
      }
    return term.has_value ();
  };

  for (; handled_component_p (memory); memory = TREE_OPERAND (memory, 0))
    if (TREE_CODE (memory) == COMPONENT_REF)
      {
	tree field = TREE_OPERAND (memory, 1);
	if (DECL_BIT_FIELD (field)
	    || TREE_CODE (byte_position (field)) != INTEGER_CST
	    || !add (of (byte_position (field)), 1))
	  return std::nullopt;
      }
    else if (TREE_CODE (memory) == ARRAY_REF)
      {
	tree index = TREE_OPERAND (memory, 1);
	tree size = array_ref_element_size (memory);
	std::optional<affine> value = bounded (index);
	if (value && TYPE_PRECISION (TREE_TYPE (index)) < POINTER_SIZE
	    && !value->exact)
	  value = m_loop.algebra.exact (*value, TREE_TYPE (index));
	/* GCC would warn of a long stretch over a short array.  */
	tree last = array_ref_up_bound (memory);
	if (value && value->exact && m_loop.shape.resumable
	    && !m_loop.symbols.loose_p (value->form)
	    && !m_loop.symbols.steady_p (value->form) && last
	    && TREE_CODE (last) == INTEGER_CST && !flexible_array_p (memory))
	  value->needs.add ({ { { linear (to_integer (last)) - value->form,
				  constraint::no_wrap },
				{ value->form, constraint::no_wrap } },
			      {} });
	if (TREE_CODE (size) != INTEGER_CST
	    || !integer_zerop (array_ref_low_bound (memory))
	    || !add (value, to_integer (size)))
	  return std::nullopt;
      }
    else
      return std::nullopt;

  if (TREE_CODE (memory) == MEM_REF)
    {
      sum.form = sum.form + to_integer (TREE_OPERAND (memory, 1));
      memory = TREE_OPERAND (memory, 0);
    }
  else if (VAR_P (memory) && !DECL_HARD_REGISTER (memory))
    memory = build_fold_addr_expr (memory);
  else
    return std::nullopt;
  if (!add (bounded (memory), 1))
    return std::nullopt;
  sum.form = reduced (sum.form, sizetype);
  return sum;
}

} // namespace rangesplit
