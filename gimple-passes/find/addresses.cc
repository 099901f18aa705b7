/* Making a loop's addresses as plain as the vectorizer needs them.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/find/addresses.h"
#include "gimple-passes/math/word.h"
#include "gimple-passes/model/nest.h"

namespace rangesplit {

/* With more operations than this for each access, strided vectors pay.  */
constexpr unsigned heavy_operations = 3;

bool
plain_addresses::light_p (size_t accesses) const
{
  size_t operations = 0;
  for (gimple *stmt : statements_of (m_loop.shape.body))
    if (tree result = gimple_get_lhs (stmt); result && !gimple_vuse (stmt))
      operations += !m_usual.values ().of (result);
  return operations <= heavy_operations * accesses;
}

/* Whether the loop around that of STMT moves its address by a variable too, as
   in a view with a stride for each dimension.  Otherwise a variable stride in a
   nest most likely runs down a column.  */

static bool
strided_in_rows_p (gimple *stmt)
{
  class loop *loop = gimple_bb (stmt)->loop_father;
  std::optional<innermost_loop_behavior> at = even_address (loop, stmt);
  tree start = at ? evolution_around (
			loop, (word (at->base_address) + at->offset).expr)
		  : NULL_TREE;
  return start && TREE_CODE (start) == POLYNOMIAL_CHREC
	 && get_chrec_loop (start) == loop_outer (loop)
	 && TREE_CODE (CHREC_RIGHT (start)) != INTEGER_CST;
}

void
plain_addresses::choose_unit_strides (const std::vector<access> &accesses)
{
  if (!light_p (accesses.size ()))
    return;
  for (const access &each : accesses)
    {
      linear step = each.bytes ? m_loop.symbols.step (each.bytes->address) : 0;
      if (!each.bytes || step.terms.size () != 1 || step.constant != 0
	  || (loop_depth (m_loop.shape.loop) > 1
	      && !strided_in_rows_p (each.stmt)))
	continue;
      const mpz_class &size = each.bytes->size;
      auto [stride, factor] = *step.terms.begin ();
      if (factor > 0 && size % factor == 0
	  && m_loop.symbols[stride].kind == symbol_info::value
	  && !m_loop.certain.implies (linear::of (stride)
				      - mpz_class (size / factor + 1)))
	m_strides.emplace (stride, size / factor);
    }
}

linear
plain_addresses::specialized (linear form) const
{
  for (symbol clock : m_loop.symbols.clocks (form))
    if (clock != iteration_number)
      form = form.substitute (clock, m_loop.algebra.progress (specialized (
					 m_loop.symbols[clock].operand)));
  for (const auto &[stride, value] : m_strides)
    form = form.substitute (stride, value);
  return form;
}

void
plain_addresses::specialize (premises &needs) const
{
  /* The constraints take for granted that their clocks run forwards.  */
  premises forwards;
  for (constraint &each : needs.constraints)
    {
      for (symbol clock : m_loop.symbols.clocks (each.form))
	if (clock != iteration_number)
	  forwards.constraints.push_back (
	      { specialized (m_loop.symbols[clock].operand) - 1,
		constraint::test });
      each.form = specialized (each.form);
    }
  needs.add (forwards);
  for (const auto &[stride, value] : m_strides)
    for (int sign : { 1, -1 })
      needs.add (
	  { { { (linear::of (stride) - value) * sign, constraint::test } },
	    {} });
}

/* The names that STMT adds to an address.  */

static std::vector<tree>
offsets_in (gimple *stmt)
{
  std::vector<tree> names;
  if (is_gimple_assign (stmt)
      && gimple_assign_rhs_code (stmt) == POINTER_PLUS_EXPR)
    names.push_back (gimple_assign_rhs2 (stmt));
  else if (scalar_access_p (stmt))
    for (tree part = memory_of (stmt); handled_component_p (part);
	 part = TREE_OPERAND (part, 0))
      if (TREE_CODE (part) == ARRAY_REF
	  && TREE_CODE (TREE_OPERAND (part, 1)) == SSA_NAME)
	names.push_back (TREE_OPERAND (part, 1));
  return names;
}

std::vector<counted_value>
plain_addresses::offsets (premises &needs, bool with_choices) const
{
  const loop_shape &shape = m_loop.shape;
  std::vector<counted_value> found;
  for (gimple *stmt : statements_of (shape.body))
    for (tree operand : offsets_in (stmt))
      {
	std::optional<affine> offset = m_usual.values ().of (operand);
	if (offset && gimple_vuse (stmt))
	  offset = shape.resumable
		       ? m_loop.algebra.exact (*offset, TREE_TYPE (operand))
		       : std::nullopt;
	if (!offset)
	  continue;
	affine_iv known;
	bool follows
	    = simple_iv (shape.loop, shape.loop, operand, &known, true);

	/* GCC knows less of a loop that may start anywhere.  */
	bool may_wrap = !offset->needs.constraints.empty ();
	bool obscure
	    = shape.resumable
		  ? !m_loop.symbols.steady_p (offset->form)
			&& (may_wrap || !follows)
		  : may_wrap && (with_choices || offset->needs.choices.empty ())
			&& !follows;
	linear form = specialized (offset->form);
	if (obscure || !(form == offset->form))
	  {
	    needs.add (offset->needs);
	    found.push_back ({ stmt, operand, form });
	  }
      }
  return found;
}

} // namespace rangesplit
