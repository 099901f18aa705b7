/* The conditions under which the tallies and the leaders of a loop change.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/model/updates.h"

namespace rangesplit {

namespace {

struct tally_reader
{
  term gain_of (tree value);
  term gain_in_sum (gimple *sum);

  const loop_shape &shape;
  term_reader &reader;
  /* The answers of gain_of so far, and that for the tally itself.  */
  std::map<tree, term> gains;
};

/* As gain_of, for the result of SUM.  */

term
tally_reader::gain_in_sum (gimple *sum)
{
  for (unsigned side : { 0, 1 })
    if (term before = gain_of (argument_of (sum, side));
	before && before->constant_p () && integer_zerop (before->line.base))
      {
	if (integer_onep (argument_of (sum, !side)))
	  return truth_term (true);
	term added = reader.read (argument_of (sum, !side));
	while (added && added->is (NOP_EXPR) && !added->boolean_p ()
	       && whole_integer_p (added->type))
	  added = added->operands[0];
	return added && added->boolean_p () ? added : nullptr;
      }
  return nullptr;
}

/* The condition under which VALUE is one more than the tally, if otherwise it
   is the same; or null.  */

term
tally_reader::gain_of (tree value)
{
  if (TREE_CODE (value) != SSA_NAME)
    return nullptr;
  auto [known, is_new] = gains.emplace (value, nullptr);
  term &gain = known->second;
  gimple *def = SSA_NAME_DEF_STMT (value);
  if (!is_new || !shape.contains (def))
    return gain;
  if (is_gimple_assign (def) && gimple_assign_rhs_code (def) == PLUS_EXPR)
    return gain = gain_in_sum (def);

  auto *phi = dyn_cast<gphi *> (def);
  if (!phi || gimple_bb (phi) == shape.loop->header)
    return nullptr;
  term any = truth_term (false);
  for (unsigned i = 0; any && i < gimple_phi_num_args (phi); i++)
    if (term on_way = gain_of (gimple_phi_arg_def (phi, i)))
      any = disjunction (
	  any,
	  conjunction (reader.taken (gimple_phi_arg_edge (phi, i)), on_way));
    else
      return nullptr;
  return gain = any;
}

} // namespace

term
tally_condition (const loop_shape &shape, term_reader &reader, gphi *phi,
		 std::set<tree> &chain)
{
  tree tally = gimple_phi_result (phi);
  if (TREE_CODE (TREE_TYPE (tally)) != INTEGER_TYPE
      || !whole_integer_p (TREE_TYPE (tally)))
    return nullptr;
  tally_reader counting = { shape, reader, { { tally, truth_term (false) } } };
  term condition = counting.gain_of (
      PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (shape.loop)));
  for (const auto &[name, gain] : counting.gains)
    if (condition && gain)
      chain.insert (name);
  return condition;
}

term
change_of (term_reader &reader, const leader &best)
{
  if (gimple *step = best.extreme)
    {
      tree own = gimple_phi_result (best.phi);
      if (gimple_assign_rhs_code (step) == COND_EXPR)
	{
	  term holds = reader.read (gimple_assign_rhs1 (step));
	  return gimple_assign_rhs3 (step) == own ? holds : negation (holds);
	}
      return reader.apply (
	  gimple_assign_rhs_code (step) == MAX_EXPR ? GT_EXPR : LT_EXPR,
	  boolean_type_node,
	  { reader.read (argument_of (step, argument_of (step, 0) == own)),
	    reader.read (own) });
    }
  term any = truth_term (false);
  for (edge way : best.changes)
    any = disjunction (any, reader.taken (way));
  return any;
}

} // namespace rangesplit
