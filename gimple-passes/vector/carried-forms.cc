/* The forms of the values that pass from one iteration to the next, or out of
   the loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/model/statements.h"
#include "gimple-passes/vector/iteration.h"

namespace rangesplit {
namespace {

constexpr size_t max_reductions = 4;

/* All that one iteration computes from the result of a header PHI.  */

class cycle
{
public:
  cycle (const iteration &body, gphi *phi);
  form classify () const;

  /* The names that depend on the PHI.  */
  std::set<tree> names;

private:
  void follow (gimple *stmt, unsigned reads);
  bool brings_in_p (const gassign *step, tree_code code) const;
  bool read_only_when_complete_p () const;
  form classify_steps () const;

  const iteration &m_body;
  tree m_next;

  /* The statements that combine the value with another.  */
  std::vector<gassign *> m_steps;
  unsigned m_selections = 0;

  /* The values that have been through all the steps and selections so far.  */
  std::set<tree> m_complete;

  /* Whether the value decides a branch or an address, or is stored.  */
  bool m_escapes = false;
  bool m_unusual = false;
};

tree_code
kind_of (const gassign *step)
{
  tree_code code = gimple_assign_rhs_code (step);
  return code == MINUS_EXPR ? PLUS_EXPR : code;
}

cycle::cycle (const iteration &body, gphi *phi)
    : names{ gimple_phi_result (phi) }, m_body (body),
      m_next (PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (body.loop)))
{
  for (gimple *stmt : body.statements)
    {
      std::vector<tree> read = names_read_by (stmt);
      if (unsigned reads
	  = std::count_if (read.begin (), read.end (),
			   [&] (tree name) { return names.count (name); }))
	follow (stmt, reads);
    }
}

/* STMT has READS operands that depend on the PHI.  */

void
cycle::follow (gimple *stmt, unsigned reads)
{
  tree result = name_defined_by (stmt);
  if (!result || gimple_vuse (stmt))
    {
      m_escapes = true;
      return;
    }

  auto *assign = dyn_cast<gassign *> (stmt);
  tree_code code = assign ? gimple_assign_rhs_code (assign) : ERROR_MARK;
  if (is_a<gphi *> (stmt) ? m_body.selects_p (stmt) : code == COND_EXPR)
    {
      m_selections++;
      m_unusual |= !assign && gimple_phi_num_args (stmt) > 2;
      m_complete.clear ();
    }
  else if (CONVERT_EXPR_CODE_P (code))
    m_unusual |= !tree_nop_conversion_p (
	TREE_TYPE (result), TREE_TYPE (gimple_assign_rhs1 (assign)));
  else if (assign && gimple_num_ops (assign) == 3)
    {
      m_steps.push_back (assign);
      m_unusual |= reads > 1
		   || (code == MINUS_EXPR
		       && names.count (gimple_assign_rhs2 (assign)));
      m_complete.clear ();
    }
  else
    m_unusual |= !is_a<gphi *> (stmt) && code != SSA_NAME;
  m_complete.insert (result);
  names.insert (result);
}

/* Whether the new operand of STEP is, but for conversions, the result of CODE.
 */

bool
cycle::brings_in_p (const gassign *step, tree_code code) const
{
  tree value = names.count (gimple_assign_rhs1 (step))
		   ? gimple_assign_rhs2 (step)
		   : gimple_assign_rhs1 (step);
  while (m_body.varies_p (value))
    {
      auto *def = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (value));
      if (!def || !CONVERT_EXPR_CODE_P (gimple_assign_rhs_code (def)))
	return def && kind_of (def) == code;
      value = gimple_assign_rhs1 (def);
    }
  return false;
}

bool
cycle::read_only_when_complete_p () const
{
  return m_complete.count (m_next)
	 && std::all_of (
	     m_body.results.begin (), m_body.results.end (), [&] (tree result) {
	       return !names.count (result) || m_complete.count (result);
	     });
}

form
cycle::classify_steps () const
{
  tree_code kind = kind_of (m_steps[0]);
  bool in_order = FLOAT_TYPE_P (TREE_TYPE (m_next)) && !flag_associative_math;
  bool stepped
      = m_steps.size () > 1 || (!in_order && brings_in_p (m_steps[0], kind));
  if (kind == PLUS_EXPR && m_selections == 0)
    return stepped ? form::stepped_sum : form::sum;
  if (m_steps.size () > 1 || m_selections > 1)
    return form::other_reduction;
  if (m_selections == 1)
    return kind == PLUS_EXPR && !stepped && !brings_in_p (m_steps[0], MULT_EXPR)
	       ? form::conditional_sum
	       : form::other_reduction;

  switch (kind)
    {
    case MULT_EXPR:
      return form::product;
    case MIN_EXPR:
    case MAX_EXPR:
      return form::running_extreme;
    case BIT_AND_EXPR:
    case BIT_IOR_EXPR:
    case BIT_XOR_EXPR:
      return form::running_bits;
    default:
      return form::recurrence;
    }
}

form
cycle::classify () const
{
  if (!names.count (m_next))
    return form::previous_value;
  if (m_escapes
      || std::any_of (m_steps.begin (), m_steps.end (), [&] (gassign *step) {
	   return kind_of (step) != kind_of (m_steps[0]);
	 }))
    return form::recurrence;
  if (m_unusual || !read_only_when_complete_p ())
    return form::other_reduction;
  if (m_steps.empty ())
    return m_selections == 1 ? form::last_match : form::other_reduction;
  return classify_steps ();
}

/* Whether two of COUNTERS could be lanes of one vector.  */

bool
two_of_one_size_p (const std::vector<tree> &counters)
{
  std::set<HOST_WIDE_INT> sizes;
  return std::any_of (counters.begin (), counters.end (), [&] (tree name) {
    return !sizes.insert (int_size_in_bytes (TREE_TYPE (name))).second;
  });
}

} // namespace

void
add_carried_forms (const iteration &body, const std::set<tree> &needed,
		   form_set &forms)
{
  std::vector<tree> counters, reductions;
  std::set<tree> accumulated;
  for (auto gsi = gsi_start_nonvirtual_phis (body.loop->header);
       !gsi_end_p (gsi); gsi_next_nonvirtual_phi (&gsi))
    {
      tree name = gimple_phi_result (gsi.phi ());

      /* GCC starts and combines the lanes in the variable's own type.  */
      if (INTEGRAL_TYPE_P (TREE_TYPE (name))
	  && TYPE_OVERFLOW_TRAPS (TREE_TYPE (name)))
	forms.add (form::interruption, TREE_TYPE (name));
      if (body.counts_p (name) && needed.count (name))
	{
	  forms.add (form::counter, TREE_TYPE (name));
	  counters.push_back (name);
	}
      if (body.counts_p (name))
	continue;
      if (reductions.size () == max_reductions)
	return forms.add (form::other_reduction);
      cycle found (body, gsi.phi ());
      form kind = found.classify ();
      forms.add (kind, TREE_TYPE (name));
      if (kind == form::previous_value)
	continue;

      reductions.push_back (name);
      accumulated.merge (found.names);
    }

  if (!reductions.empty () && two_of_one_size_p (counters))
    forms.add (form::reduced_counters);
  if (reductions.size () > 1)
    for (tree name : reductions)
      forms.add (forms.has_any ({ form::stepped_sum })
		     ? form::other_reduction
		     : form::several_reductions,
		 TREE_TYPE (name));
  for (tree result : body.results)
    if (!accumulated.count (result) && !body.counts_p (result))
      forms.add (form::last_value, TREE_TYPE (result));
}

} // namespace rangesplit
