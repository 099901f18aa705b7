/* An innermost loop whose state in any iteration can be had without running the
   iterations before.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/model/sweep.h"
#include "gimple-passes/model/updates.h"

namespace rangesplit {
namespace {

/* A number of iterations, from the first on, in which "A CODE B" is sure to
   hold; or null.  */

tree
iterations_while (tree_code code, ramp a, ramp b)
{
  if (a.step == 0)
    {
      std::swap (a, b);
      code = swap_tree_comparison (code);
    }
  tree type = TREE_TYPE (a.base);
  if (POINTER_TYPE_P (type))
    type = sizetype;
  a.base = fold_convert (type, a.base);
  b.base = fold_convert (type, b.base);
  if (b.step != 0 || code == EQ_EXPR)
    return NULL_TREE;
  if (code == NE_EXPR)
    return steps_until (a, b.base);

  bool upper_bound = code == LT_EXPR || code == LE_EXPR;
  if (upper_bound == (a.step > 0))
    return steps_until (a, fold_build2 (upper_bound ? MAX_EXPR : MIN_EXPR, type,
					a.base, b.base));
  return fold_build3 (COND_EXPR, sizetype,
		      fold_build2 (code, boolean_type_node, a.base, b.base),
		      steps_until_wrap (a), size_zero_node);
}

bool
involves_counter_p (const term &value)
{
  std::vector<const term_node *> parts = parts_of (value);
  return std::any_of (parts.begin (), parts.end (), [] (const term_node *part) {
    return part->kind == term_node::linear && !part->uniform_p ();
  });
}

/* Enter in RESULT that the loop ends when TEST has the value SIDE.  Return
   false if that is neither a bound nor a condition on elements.  */

bool
add_exit (sweep &result, const term &test, bool side)
{
  if (test->uniform_p ())
    {
      result.self_contained = false;
      return true;
    }
  if (!involves_counter_p (test))
    {
      result.stops.push_back (side ? test : negation (test));
      return true;
    }
  if (test->is (BIT_NOT_EXPR))
    return add_exit (result, test->operands[0], !side);
  if (test->is (side ? BIT_IOR_EXPR : BIT_AND_EXPR))
    return add_exit (result, test->operands[0], side)
	   && add_exit (result, test->operands[1], side);

  if (TREE_CODE_CLASS (test->code) != tcc_comparison)
    return false;
  const term &a = test->operands[0], &b = test->operands[1];
  if (a->kind != term_node::linear || b->kind != term_node::linear)
    return false;
  tree_code staying
      = side ? invert_tree_comparison (test->code, false) : test->code;
  tree count = iterations_while (staying, a->line, b->line);
  if (count)
    result.limit_to (count);
  return count;
}

/* Whether leaving out STMT, which is no access, loses nothing but its result
   and the flags of a comparison.  */

bool
dispensable_p (gimple *stmt)
{
  if (!is_gimple_assign (stmt))
    return is_a<gcond *> (stmt) || is_a<gswitch *> (stmt)
	   || gimple_code (stmt) == GIMPLE_PREDICT;
  return (!gimple_could_trap_p (stmt) && !float_type_computed_by (stmt))
	 || TREE_CODE_CLASS (gimple_assign_rhs_code (stmt)) == tcc_comparison;
}

std::optional<refusal>
add_access (sweep &result, const loop_shape &shape, term_reader &reader,
	    gimple *stmt)
{
  bool stores = gimple_vdef (stmt);
  term value = reader.read (stores ? gimple_assign_rhs1 (stmt)
				   : gimple_assign_lhs (stmt));
  if (!stores && value && value->kind == term_node::lookup)
    return std::nullopt;
  if (!shape.always_runs (gimple_bb (stmt)))
    return refusal{ "only some iterations make one of the loop's accesses" };
  std::optional<ramp> address = reader.address_of (memory_of (stmt));
  if (!address)
    return refusal{ "an address does not advance by a constant step" };
  if (!restorable_p (value))
    return refusal{ "the loop keeps a value that depends on all the iterations "
		    "before" };
  (stores ? result.stores : result.loads)
      .push_back ({ stmt, *address, value, unsigned (result.stops.size ()) });
  return std::nullopt;
}

std::optional<refusal>
add_block (sweep &result, const loop_shape &shape, term_reader &reader,
	   basic_block bb, const std::set<tree> &tallies)
{
  refusal obscure{ "a test is neither a bound nor a comparison of elements" };
  for (gimple *stmt : statements_of ({ bb }))
    {
      if (gimple_has_volatile_ops (stmt))
	return refusal{ "the loop accesses volatile memory" };
      bool accesses = is_gimple_assign (stmt) && gimple_vuse (stmt);
      if (may_interrupt_p (stmt) || (!accesses && !dispensable_p (stmt)))
	return refusal{ "the loop has an operation that may trap or throw" };
      if (accesses)
	{
	  if (std::optional<refusal> why
	      = add_access (result, shape, reader, stmt))
	    return why;
	}
      else if (is_gimple_assign (stmt) && !tallies.count (gimple_get_lhs (stmt))
	       && !reader.read (gimple_get_lhs (stmt)))
	return obscure;
    }

  /* Every branch is read, for the sake of its comparison of floats.  */
  for (edge e : bb->succs)
    if (term taken = reader.taken (e); !taken
				       || (loop_exit_edge_p (shape.loop, e)
					   && !add_exit (result, taken, true)))
      return obscure;
  return std::nullopt;
}

/* A vector may go over earlier elements again, so no leader must move a stream.
   The one exit has to be a fixed bound, as any other is taken to stay as it
   was.  */

std::optional<refusal>
add_leaders (sweep &result, const std::vector<leader> &leaders,
	     term_reader &reader)
{
  if (leaders.empty ())
    return std::nullopt;
  auto names_leader_p = [&] (tree expr) {
    std::vector<tree> names = names_in (expr);
    return !std::all_of (names.begin (), names.end (), [&] (tree each) {
      return expr_invariant_in_loop_p (result.loop, each);
    });
  };
  bool plain
      = result.stops.empty () && result.self_contained && reader.lag == 0;
  for (const sweep::variable &each : result.variables)
    plain &= each.kind != sweep::variable::tally;
  for (const sweep::access &load : result.loads)
    plain &= load.address.step == 0 || !names_leader_p (load.address.base);
  for (const leader &each : leaders)
    {
      result.stops.push_back (change_of (reader, each));
      plain
	  &= result.stops.back () && !involves_counter_p (result.stops.back ());
    }
  if (!plain || names_leader_p (result.limit))
    return refusal{ "the loop does more than look for the best element" };
  return std::nullopt;
}

} // namespace

bool
sweep::has_leaders_p () const
{
  return std::any_of (variables.begin (), variables.end (), [] (auto &each) {
    return each.kind == variable::leader;
  });
}

void
sweep::limit_to (tree most)
{
  limit = size_binop (MIN_EXPR, limit, most);
}

outcome<sweep>
sweep::of (const loop_shape &shape)
{
  sweep result = {};
  result.loop = shape.loop;
  result.limit = TYPE_MAX_VALUE (sizetype);
  result.self_contained = true;

  std::vector<leader> leaders = leaders_of (shape);
  term_reader reader (shape, leaders);
  std::set<tree> tallies;
  for (gphi_iterator gsi = gsi_start_phis (shape.loop->header);
       !gsi_end_p (gsi); gsi_next (&gsi))
    if (tree name = gimple_phi_result (gsi.phi ()); virtual_operand_p (name))
      continue;
    else if (std::any_of (leaders.begin (), leaders.end (),
			  [&] (auto &each) { return each.phi == gsi.phi (); }))
      result.variables.push_back ({ name, nullptr, variable::leader });
    else if (term value = reader.read (name))
      result.variables.push_back ({ name, value,
				    reader.counter_p (gsi.phi ())
					? variable::counter
					: variable::follower });
    else if (term counted
	     = tally_condition (shape, reader, gsi.phi (), tallies);
	     counted && !involves_counter_p (counted))
      result.variables.push_back ({ name, counted, variable::tally });
    else
      return refusal{ "the loop keeps a value that depends on all the "
		      "iterations before" };
  for (basic_block bb : shape.body)
    if (std::optional<refusal> why
	= add_block (result, shape, reader, bb, tallies))
      return *why;

  for (tree most : reader.limits)
    result.limit_to (most);
  if (std::optional<refusal> why = add_leaders (result, leaders, reader))
    return *why;
  result.lag = reader.lag;
  result.float_tests = reader.float_tests;
  result.self_contained &= reader.lag == 0 && leaders.empty ()
			   && tallies.empty () && !reader.has_fixed_load;
  return result;
}

} // namespace rangesplit
