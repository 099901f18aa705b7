/* Counters that GCC has taken apart.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/find/increments.h"

namespace rangesplit {
namespace {

/* The names of a loop that are a counter plus a constant, modulo the size of
   its type.  */

class offsets
{
public:
  offsets (const loop_shape &shape, tree counter);

  /* What VALUE adds to the counter, or null.  */
  tree of (tree value) const;

  std::vector<scattered_increment> joins;
  /* Whether a constant is among their arguments.  */
  bool meets_constant = false;

private:
  tree only_solution (tree added, tree_code code, tree bound) const;
  tree counter_on (edge e) const;
  void add_join (gphi *phi);

  tree m_counter;
  std::map<tree, tree> m_added;
  /* What the counter is known to be in a block.  */
  std::map<basic_block, tree> m_known;
};

tree
offsets::of (tree value) const
{
  if (auto entry = m_added.find (value); entry != m_added.end ())
    return entry->second;

  /* One step only, so that the same sum cannot overflow anew.  */
  gimple *def
      = TREE_CODE (value) == SSA_NAME ? SSA_NAME_DEF_STMT (value) : nullptr;
  return def && is_gimple_assign (def)
		 && gimple_assign_rhs_code (def) == PLUS_EXPR
		 && gimple_assign_rhs1 (def) == m_counter
		 && TREE_CODE (gimple_assign_rhs2 (def)) == INTEGER_CST
	     ? gimple_assign_rhs2 (def)
	     : NULL_TREE;
}

/* The one value of the counter for which "counter + ADDED CODE BOUND" holds, or
   null.  An inequality may leave only the least that it takes.  */

tree
offsets::only_solution (tree added, tree_code code, tree bound) const
{
  tree type = TREE_TYPE (m_counter);
  wide_int equal = wi::to_wide (bound) - wi::to_wide (added), least, greatest;
  if (code == EQ_EXPR)
    return wide_int_to_tree (type, equal);
  if ((code != LT_EXPR && code != LE_EXPR) || !TYPE_OVERFLOW_UNDEFINED (type)
      || !recorded_range (m_counter, &least, &greatest))
    return NULL_TREE;
  widest_int most = wi::to_widest (bound) - wi::to_widest (added)
		    - (code == LT_EXPR ? 1 : 0);
  return most == widest_int::from (least, SIGNED)
	     ? wide_int_to_tree (type, least)
	     : NULL_TREE;
}

/* The constant that the counter is when control passes along E, or null.  */

tree
offsets::counter_on (edge e) const
{
  if (gcond *test = final_condition (e->src))
    if (tree added = of (gimple_cond_lhs (test));
	added && TREE_CODE (gimple_cond_rhs (test)) == INTEGER_CST)
      {
	tree_code code = gimple_cond_code (test);
	if (e->flags & EDGE_FALSE_VALUE)
	  code = invert_tree_comparison (code, false);
	if (tree value = only_solution (added, code, gimple_cond_rhs (test)))
	  return value;
      }
  auto entry = m_known.find (e->src);
  return entry == m_known.end () ? NULL_TREE : entry->second;
}

void
offsets::add_join (gphi *phi)
{
  tree result = gimple_phi_result (phi), common = NULL_TREE;
  if (!types_compatible_p (TREE_TYPE (result), TREE_TYPE (m_counter))
      || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (result))
    return;
  bool has_constant = false;
  for (edge e : gimple_bb (phi)->preds)
    {
      tree value = PHI_ARG_DEF_FROM_EDGE (phi, e), added = of (value);
      if (tree known = counter_on (e);
	  known && TREE_CODE (value) == INTEGER_CST)
	{
	  /* The new sum must not overflow where the old one was folded.  */
	  added = int_const_binop (MINUS_EXPR, value, known);
	  if (TREE_OVERFLOW (added))
	    return;
	  has_constant = true;
	}
      if (!added || (common && !tree_int_cst_equal (common, added)))
	return;
      common = added;
    }
  m_added[result] = common;
  joins.push_back ({ phi, m_counter, common });
  meets_constant |= has_constant;
}

offsets::offsets (const loop_shape &shape, tree counter)
    : m_counter (counter),
      m_added{ { counter, build_zero_cst (TREE_TYPE (counter)) } }
{
  for (basic_block bb : shape.body)
    if (bb != shape.loop->header)
      {
	tree known = counter_on (EDGE_PRED (bb, 0));
	for (edge e : bb->preds)
	  if (!tree_int_cst_equal (known, counter_on (e)))
	    known = NULL_TREE;
	m_known[bb] = known;
	for (auto gsi = gsi_start_nonvirtual_phis (bb); !gsi_end_p (gsi);
	     gsi_next_nonvirtual_phi (&gsi))
	  add_join (gsi.phi ());
      }
}

/* The integer header PHIs of LOOP.  */

std::vector<gphi *>
integers_carried_by (class loop *loop)
{
  std::vector<gphi *> found;
  for (auto gsi = gsi_start_nonvirtual_phis (loop->header); !gsi_end_p (gsi);
       gsi_next_nonvirtual_phi (&gsi))
    if (tree name = gimple_phi_result (gsi.phi ());
	TREE_CODE (TREE_TYPE (name)) == INTEGER_TYPE
	&& !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name))
      found.push_back (gsi.phi ());
  return found;
}

/* Add to FOUND the joins of SHAPE that are made from the counter of a loop
   around it, such as that of the rows.  */

void
add_outer_joins (const loop_shape &shape,
		 std::vector<scattered_increment> &found)
{
  std::set<gphi *> taken;
  for (const scattered_increment &each : found)
    taken.insert (each.join);
  for (class loop *outer = loop_outer (shape.loop); loop_outer (outer);
       outer = loop_outer (outer))
    for (gphi *phi : integers_carried_by (outer))
      if (offsets more (shape, gimple_phi_result (phi)); more.meets_constant)
	for (const scattered_increment &each : more.joins)
	  if (taken.insert (each.join).second)
	    found.push_back (each);
}

} // namespace

std::vector<scattered_increment>
find_scattered_increments (const loop_shape &shape)
{
  for (gphi *phi : integers_carried_by (shape.loop))
    if (tree next = PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (shape.loop));
	TREE_CODE (next) == SSA_NAME && is_a<gphi *> (SSA_NAME_DEF_STMT (next)))
      if (offsets own (shape, gimple_phi_result (phi));
	  own.of (next) && !integer_zerop (own.of (next)) && own.meets_constant)
	{
	  add_outer_joins (shape, own.joins);
	  return own.joins;
	}
  return {};
}

} // namespace rangesplit
