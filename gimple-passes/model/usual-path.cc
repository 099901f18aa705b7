/* Which way each choice of a loop usually goes, and on which iterations.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/model/usual-path.h"
#include "plugin/builtins.h"

namespace rangesplit {

usual_path::usual_path (counted_loop &loop)
    : m_values (loop, [this] (gimple *stmt) { return usual_side (stmt); })
{
  find_counting_test ();
}

/* Of the exits that every iteration passes and that some iteration will take,
   choose the likeliest, and from then on expect it not to have been taken.  */

void
usual_path::find_counting_test ()
{
  const loop_shape &shape = loop ().shape;
  std::vector<edge> exits = shape.exits;
  std::stable_sort (exits.begin (), exits.end (), [] (edge a, edge b) {
    return a->probability > b->probability;
  });

  for (edge exit : exits)
    {
      if (!shape.always_runs (exit->src)
	  || shape.event_p (final_condition (exit->src))
	  || EDGE_COUNT (exit->dest->succs) == 0)
	continue;
      gcond *test = final_condition (exit->src);
      std::optional<premises> stays
	  = prove ({ test, !(exit->flags & EDGE_TRUE_VALUE) });
      if (!stays)
	continue;
      auto counts = [&] (const constraint &each) {
	return each.role == constraint::test && loop ().rising_p (-each.form);
      };
      for (const constraint &each : stays->constraints)
	if (counts (each))
	  {
	    loop ().likely.assume (each.form);
	    m_counting_test = test;
	  }
      if (m_counting_test)
	return;
    }
}

std::optional<choice>
side_hinted (gimple *stmt)
{
  if (hint_of (stmt))
    return choice{ stmt, false };

  tree operand = NULL_TREE;
  bool side = false;
  if (const auto *test = dyn_cast<const gcond *> (stmt))
    {
      tree_code code = gimple_cond_code (test);
      tree other = gimple_cond_rhs (test);
      if ((code == EQ_EXPR || code == NE_EXPR)
	  && TREE_CODE (other) == INTEGER_CST)
	operand = gimple_cond_lhs (test);
      side = (code == EQ_EXPR) == integer_zerop (other);
    }
  else if (is_gimple_assign (stmt)
	   && gimple_assign_rhs_code (stmt) == COND_EXPR)
    operand = gimple_assign_rhs1 (stmt);

  while (operand && TREE_CODE (operand) == SSA_NAME)
    {
      gimple *def = SSA_NAME_DEF_STMT (operand);
      if (hint_of (def))
	return choice{ def, side };
      operand = gimple_assign_cast_p (def) ? gimple_assign_rhs1 (def) : nullptr;
    }
  return std::nullopt;
}

std::optional<bool>
usual_path::usual_side (gimple *stmt)
{
  if (std::optional<choice> hinted = side_hinted (stmt))
    return hinted->side;
  if (std::optional<bool> stay = loop ().shape.staying_side (stmt))
    return stay;
  for (const choice &each : loop ().shape.expected)
    if (each.stmt == stmt)
      return each.side;
  auto [entry, is_new] = m_sides.emplace (stmt, std::nullopt);
  if (is_new)
    entry->second = weigh_sides (stmt);
  return entry->second;
}

std::optional<bool>
usual_path::usual_side_around (gimple *stmt)
{
  class loop *around = loop_outer (loop ().shape.loop);
  if (!m_outer)
    {
      outcome<loop_shape> shape
	  = loop_outer (around) ? loop_shape::of (around) : refusal ();
      if (!shape)
	return std::nullopt;
      shape->sees_inner_loops = loop ().shape.sees_inner_loops;
      m_outer_loop = std::make_unique<counted_loop> (std::move (*shape));
      m_outer = std::make_unique<usual_path> (*m_outer_loop);
    }
  std::optional<bool> side = m_outer->usual_side (stmt);
  if (!side || m_outer->duration_of ({ stmt, !*side }) == duration::long_run)
    return std::nullopt;
  return side;
}

/* Whether a statement that only SIDE leads to loads from a moving address.  */

bool
usual_path::reads_stream_p (edge side) const
{
  const loop_shape &shape = loop ().shape;
  for (gimple *stmt : statements_of (shape.body))
    if (gimple_assign_load_p (stmt) && single_pred_p (side->dest)
	&& dominated_by_p (CDI_DOMINATORS, gimple_bb (stmt), side->dest))
      for (tree name : names_in (memory_of (stmt)))
	if (!shape.invariant_p (name))
	  return true;
  return false;
}

/* Whether TAKEN gives a minimum, a maximum or an index a value that SHAPE does
 * not change.  */

static bool
clamps_p (const loop_shape &shape, const choice &taken)
{
  auto *test = dyn_cast<gcond *> (taken.stmt);
  if (!test)
    return is_gimple_assign (taken.stmt)
	   && (gimple_assign_rhs_code (taken.stmt) == MIN_EXPR
	       || gimple_assign_rhs_code (taken.stmt) == MAX_EXPR)
	   && shape.invariant_p (result_of (taken));
  edge way = edge_taken (test, taken.side);
  while (single_pred_p (way->dest) && single_succ_p (way->dest))
    way = single_succ_edge (way->dest);
  for (auto gsi = gsi_start_nonvirtual_phis (way->dest); !gsi_end_p (gsi);
       gsi_next_nonvirtual_phi (&gsi))
    if (shape.invariant_p (PHI_ARG_DEF_FROM_EDGE (gsi.phi (), way))
	&& feeds_address_p (shape.loop, gimple_phi_result (gsi.phi ())))
      return true;
  return false;
}

std::optional<bool>
usual_path::weigh_sides (gimple *stmt)
{
  std::optional<premises> if_true
      = pick (ways_to_take (m_values, { stmt, true }), onset::first_iteration);
  std::optional<premises> if_false
      = pick (ways_to_take (m_values, { stmt, false }), onset::first_iteration);
  auto lasting = [&] (const std::optional<premises> &needs) {
    return needs ? loop ().duration_of (needs->forms ()) : duration::never;
  };
  duration as_true = lasting (if_true);
  duration as_false = lasting (if_false);
  bool periodic = is_gimple_assign (stmt)
		  && gimple_assign_rhs_code (stmt) == TRUNC_MOD_EXPR;
  if (std::max (as_true, as_false)
      < (periodic ? duration::long_run : duration::briefly))
    return std::nullopt;
  if (loop ().shape.sees_inner_loops && as_true == as_false && if_true
      && if_false && !varies_p (*if_true) && !varies_p (*if_false))
    return usual_side_around (stmt);
  if (as_true != as_false)
    return as_true > as_false;
  if (!if_true || !if_false
      || starts_late_p (*if_true) == starts_late_p (*if_false))
    return std::nullopt;

  /* What comes first may be a border, at which a value is clamped, or mere
     padding, beside the side that reads data.  */
  bool early = starts_late_p (*if_false);
  if (clamps_p (loop ().shape, { stmt, early })
      && !clamps_p (loop ().shape, { stmt, !early }))
    return !early;
  auto *test = dyn_cast<gcond *> (stmt);
  if (test && reads_stream_p (edge_taken (test, !early))
      && !reads_stream_p (edge_taken (test, early)))
    return !early;
  return early;
}

std::optional<duration>
usual_path::duration_of (const choice &taken)
{
  std::optional<premises> needs
      = pick (ways_to_take (m_values, taken), onset::first_iteration);
  if (!needs)
    return std::nullopt;
  return loop ().duration_of (needs->forms ());
}

bool
usual_path::starts_late_p (const premises &needs) const
{
  return std::any_of (
      needs.constraints.begin (), needs.constraints.end (),
      [&] (const constraint &each) { return loop ().starts_late_p (each); });
}

bool
usual_path::varies_p (const premises &needs) const
{
  return std::any_of (needs.constraints.begin (), needs.constraints.end (),
		      [&] (const constraint &each) {
			return !loop ().symbols.clocks (each.form).empty ();
		      });
}

std::optional<premises>
usual_path::pick (const ways &candidates, onset wanted) const
{
  if (candidates.size () == 1)
    return candidates.front ();
  std::optional<premises> best;
  std::tuple<bool, duration, bool> best_rank;
  for (const premises &candidate : candidates)
    {
      /* In "y == 0 || x == 0" the part that the loop decides says more.  */
      duration lasts = loop ().duration_of (candidate.forms ());
      if (wanted == onset::at_once && starts_late_p (candidate))
	lasts = std::min (lasts, duration::once);
      std::tuple rank (lasts != duration::never
			   && (candidate.empty () || varies_p (candidate)),
		       lasts,
		       starts_late_p (candidate) == (wanted == onset::later));
      if (!best || rank > best_rank)
	{
	  best = candidate;
	  best_rank = rank;
	}
    }
  return best;
}

/* What TAKEN needs directly.  A closing test is asked only of iterations that
   another follows, so its constraints go to that next iteration.  */

std::optional<premises>
usual_path::own_premises (const choice &taken, onset wanted)
{
  /* A counter that is to differ from 16 does not get past it.  */
  if (loop ().shape.staying_side (taken.stmt) == taken.side
      && loop ().shape.always_runs (gimple_bb (taken.stmt)))
    wanted = onset::at_once;
  std::optional<premises> needs = pick (ways_to_take (m_values, taken), wanted);
  if (!needs)
    return std::nullopt;
  for (constraint &each : needs->constraints)
    {
      if (loop ().shape.closing_test_p (taken.stmt))
	each.form = loop ().symbols.advanced (each.form, -1);
      if (taken.carried)
	each.role = constraint::carried;
    }
  for (choice &each : needs->choices)
    each.carried |= taken.carried;
  return needs;
}

/* Add the premises of the choices in NEEDS, past the first PROVED.  A carried
   choice may rest on itself: that is induction over the iterations.  */

std::optional<premises>
usual_path::complete (premises needs, size_t proved)
{
  for (size_t i = proved; i < needs.choices.size (); i++)
    {
      std::optional<premises> more
	  = own_premises (choice (needs.choices[i]), onset::first_iteration);
      if (!more)
	return std::nullopt;
      needs.add (*more);
    }
  if (!needs.consistent_p ())
    return std::nullopt;
  for (const constraint &each : needs.constraints)
    if (loop ().symbols.clocks (each.form).size () > 1)
      return std::nullopt;
  return needs;
}

std::optional<premises>
usual_path::prove (choice taken, onset wanted)
{
  std::optional<premises> own = own_premises (taken, wanted);
  if (!own)
    return std::nullopt;
  premises needs = { {}, { taken } };
  needs.add (*own);
  return complete (std::move (needs), 1);
}

std::optional<premises>
usual_path::best_of (const ways &candidates, onset wanted)
{
  std::optional<premises> needs = pick (candidates, wanted);
  return needs ? complete (std::move (*needs), 0) : std::nullopt;
}

} // namespace rangesplit
