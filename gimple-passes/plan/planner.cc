/* Merging the finders' proposals into one plan.

   The main loop is the intersection of what was proposed, so that a loop has
   at most three pieces however many proposals there are.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/plan/planner.h"
#include "gimple-passes/find/proposal.h"
#include "gimple-passes/plan/gain.h"
#include "gimple-passes/plan/resumption.h"

namespace rangesplit {
namespace {

/* Fewer do not pay for overlap tests, nor half as many for others.  */
constexpr long least_guarded_iterations = 8;

struct finder
{
  feature origin;
  std::vector<finding> (*find) (usual_path &, const settings &);
  bool innermost_only;
};

/* In order of precedence.  Branches come before the checks that they may lead
   round.  */
const finder finders[] = { { feature::hints, find_hints, false },
			   { feature::masks, find_masks, false },
			   { feature::stretches, find_stretches, true },
			   { feature::conditions, find_conditions, true },
			   { feature::nests, find_windows, false },
			   { feature::range_checks, find_range_checks, true },
			   { feature::nests, find_carried_loads, true },
			   { feature::alias, find_alias, true } };

class planner
{
public:
  planner (counted_loop &loop, const settings &given);
  void consider (const finding &found, feature origin);
  decision conclude ();

  usual_path usual;

private:
  std::optional<refusal> merge (const proposal &offer, feature origin);
  bool adds_nothing_p (const proposal &offer) const;
  void find_live_blocks ();
  void settle_constant_phis ();

  void add_length_test ();
  bool bears_out_shape_p () const;
  bool becomes_call_p () const;

  counted_loop &m_loop;
  const settings &m_settings;
  /* All that is needed, and what the counting test needs.  */
  premises m_needs, m_counting;
  std::vector<linear> m_awaited;

  /* The blocks that the main loop still reaches.  */
  std::set<basic_block> m_live;
  plan m_plan;
  std::vector<verdict> m_verdicts;
  bool m_overfull = false;
  bool m_pre_loop_barred = false;
  bool m_cells_protected = false;
};

planner::planner (counted_loop &loop, const settings &given)
    : usual (loop), m_loop (loop), m_settings (given)
{
  if (gcond *test = usual.counting_test ())
    if (std::optional<premises> stays
	= usual.prove ({ test, loop.shape.staying_side (test) == true }))
      m_needs = m_counting = *stays;
  find_live_blocks ();
}

void
planner::find_live_blocks ()
{
  m_live = { m_loop.shape.loop->header };
  for (basic_block bb : m_loop.shape.body)
    if (m_live.count (bb))
      for (edge e : bb->succs)
	if (!listed_p ({ final_condition (bb), !(e->flags & EDGE_TRUE_VALUE) },
		       m_needs.choices))
	  m_live.insert (e->dest);
}

bool
planner::adds_nothing_p (const proposal &offer) const
{
  return !m_plan.features.empty () && offer.facts.empty ()
	 && !offer.guards_memory
	 && std::all_of (offer.needs.choices.begin (),
			 offer.needs.choices.end (), [&] (const choice &each) {
			   return listed_p (each, m_needs.choices)
				  || side_hinted (each.stmt);
			 });
}

std::optional<refusal>
planner::merge (const proposal &offer, feature origin)
{
  premises joint = m_needs;
  joint.add (offer.needs);
  duration lasts = joint.consistent_p () ? m_loop.duration_of (joint.forms ())
					 : duration::never;
  bool asked_for = origin == feature::hints || origin == feature::masks;
  duration enough = m_settings.stress ? duration::once
		    : asked_for	      ? duration::briefly
				      : duration::long_run;
  if (lasts < enough)
    return no_main_loop_left ();

  m_needs = std::move (joint);
  for (const constraint &each : offer.needs.constraints)
    if (offer.wants_pre_loop && !m_loop.shape.resumable
	&& m_loop.starts_late_p (each))
      m_awaited.push_back (each.form);
  auto append = [] (auto &all, const auto &more) {
    all.insert (all.end (), more.begin (), more.end ());
  };
  append (m_plan.facts, offer.facts);
  for (const counted_value &each : offer.counters)
    if (std::none_of (m_plan.counters.begin (), m_plan.counters.end (),
		      [&] (auto &known) {
			return known.stmt == each.stmt
			       && known.name == each.name;
		      }))
      m_plan.counters.push_back (each);
  append (m_plan.clearances, offer.clearances);
  append (m_plan.idle_stores, offer.idle_stores);
  append (m_plan.reloads, offer.reloads);
  m_cells_protected |= offer.protects_cells;
  m_plan.opens_vectors |= offer.opens_vectors;
  m_plan.on_trial &= offer.only_for_vectors || offer.auxiliary;
  m_plan.stays_scalar |= offer.stays_scalar;
  m_plan.guards_memory |= offer.guards_memory;
  m_pre_loop_barred |= offer.bars_pre_loop;
  m_plan.rest_is_brief &= offer.rest_is_brief;
  if (!offer.auxiliary)
    m_plan.features.insert (origin);
  find_live_blocks ();
  return std::nullopt;
}

void
planner::consider (const finding &found, feature origin)
{
  if (!m_live.count (gimple_bb (found.subject)))
    return;
  if (!found.result)
    m_verdicts.push_back ({ found.subject, origin, found.result.why () });
  else if (origin != feature::hints && adds_nothing_p (*found.result))
    m_needs.add (found.result->needs);
  else if (m_verdicts.size () >= max_findings)
    {
      m_verdicts.push_back ({ found.subject, origin, std::nullopt });
      m_overfull = true;
    }
  else if (std::optional<refusal> why = merge (*found.result, origin);
	   !found.result->auxiliary || (why && found.result->guards_memory))
    m_verdicts.push_back ({ found.subject, origin, why });
}

/* A step or a mask that enters the main loop as a variable, and of which only
   the guards say that it is the constant that it will be from then on.  */

void
planner::settle_constant_phis ()
{
  for (auto gsi = gsi_start_nonvirtual_phis (m_loop.shape.loop->header);
       !gsi_end_p (gsi); gsi_next_nonvirtual_phi (&gsi))
    {
      tree name = gimple_phi_result (gsi.phi ());
      std::optional<affine> value = usual.values ().of (name);
      if (value && !m_loop.shape.resumable && value->form.constant_p ()
	  && m_needs.includes (value->needs)
	  && !settles_p (m_plan.facts, gsi.phi ()))
	m_plan.facts.push_back ({ gsi.phi (), to_constant (value->form.constant,
							   TREE_TYPE (name)) });
    }
}

/* Whether the plan sees to all that the shape supposes.  */

bool
planner::bears_out_shape_p () const
{
  const loop_shape &shape = m_loop.shape;
  return (shape.cells.empty () || m_cells_protected)
	 && (!shape.resumable || !shape.expected.empty ()
	     || m_plan.features.count (feature::stretches));
}

/* Whether the main loop may become a call.  */

bool
planner::becomes_call_p () const
{
  class loop *loop = m_loop.shape.loop;
  return !m_settings.stress && !m_plan.by_hand () && !m_loop.shape.resumable
	 && !m_plan.main.ends.empty () && may_become_call_p (loop);
}

/* A short loop goes straight to the post-loop, if that is the user's whole.  */

void
planner::add_length_test ()
{
  /* A scalar loop that has waited for memory gains much in each iteration.  */
  long least = m_plan.guards_memory && m_plan.opens_vectors
		   ? least_guarded_iterations
		   : least_guarded_iterations / 2;
  if (becomes_call_p ())
    {
      least = least_iterations_for_call;
      m_plan.rest_is_brief = false;
    }
  if (m_loop.shape.resumable)
    {
      size_t tests = m_plan.clearances.size () + m_plan.main.guards.size ()
		     + m_plan.main.ends.size ();
      least = m_plan.least_stretch
	  = m_settings.stress ? 1 : least_guarded_iterations / 2 + tests;
      m_plan.own_end = plain_end (usual, m_counting);
      m_plan.awaited = plain_start (usual, m_needs.choices);
      m_plan.first_iteration_apart = m_loop.shape.expected.empty ()
				     && in_small_leaf_p (m_loop.shape.loop);
      if (m_loop.shape.expected.empty ())
	return;
    }
  if (m_settings.stress || m_plan.by_hand ()
      || m_plan.post.length != post_loop::unknown
      || !m_plan.post.decided.empty ())
    return;

  /* The first of the tests is the one that counts the iterations, if any does.
   */
  for (const auto &[end, role] : m_needs.constraints)
    if (role != constraint::no_wrap && m_loop.rising_p (-end))
      {
	if (m_loop.symbols.step (end).constant_p ())
	  m_plan.long_enough = m_loop.symbols.at_start (
	      m_loop.symbols.advanced (end, least - 1));
	break;
      }
}

decision
planner::conclude ()
{
  decision result = { std::nullopt, m_verdicts };
  if (m_overfull)
    result.withdraw (too_many_findings ());
  if (m_overfull || m_plan.features.empty () || !bears_out_shape_p ())
    return result;
  if (std::optional<refusal> why = why_cold (m_loop.shape.loop, m_settings))
    {
      result.withdraw (*why);
      return result;
    }

  m_plan.main = iteration_range::of (m_loop, m_needs.constraints, m_awaited);

  /* What was supposed of cells need not hold in the post-loop, and a call needs
     one for its short runs.  */
  if (m_plan.guards_memory || m_loop.shape.resumable || becomes_call_p ())
    m_plan.post = { post_loop::unknown, {} };
  else
    m_plan.post = post_loop::of (m_loop, m_plan.main, m_needs.choices);
  if (m_plan.post.length == post_loop::unknown && m_plan.main.ends.empty ()
      && (m_plan.guards_memory || m_loop.shape.resumable))
    {
      result.withdraw ({ "the trip count is not known on entry" });
      return result;
    }
  if (m_plan.main.has_pre_loop () && m_pre_loop_barred)
    {
      result.withdraw (
	  { "a pre-loop would change a value that is kept in memory" });
      return result;
    }

  /* A loop that ends within the range keeps its own closing test.  If it has
     several, the range's end stands in for them.  */
  const loop_shape &shape = m_loop.shape;
  auto is_settled = [&] (gcond *test) {
    return listed_p ({ test, shape.staying_side (test) == true },
		     m_needs.choices);
  };
  bool runs_to_end = m_plan.post.length == post_loop::empty
		     && std::count_if (shape.closing_tests.begin (),
				       shape.closing_tests.end (), is_settled)
			    < 2;
  if (runs_to_end)
    m_plan.main = { m_plan.main.leading, {}, {}, {} };

  m_plan.choices = m_needs.choices;
  std::set<gimple *> settled;
  for (const choice &each : m_needs.choices)
    if (settled.insert (each.stmt).second
	&& !(runs_to_end && m_loop.shape.closing_test_p (each.stmt)))
      m_plan.facts.push_back ({ each.stmt, result_of (each) });

  settle_constant_phis ();
  for (const fact &each : m_plan.facts)
    m_plan.saving += estimate_num_insns (each.stmt, &eni_time_weights);
  add_length_test ();
  result.chosen = m_plan;
  if (!m_plan.by_hand () && !m_settings.stress)
    if (std::optional<refusal> why
	= why_no_gain (usual, m_counting, m_live, m_plan))
      result.withdraw (*why);
  return result;
}

} // namespace

refusal
too_many_findings ()
{
  return refusal{ "the loop has more than " + std::to_string (max_findings)
		  + " hints, masks and checks" };
}

void
decision::withdraw (const refusal &why)
{
  chosen.reset ();
  for (verdict &each : verdicts)
    if (!each.why_not)
      each.why_not = why;
}

decision
decide (counted_loop &loop, const settings &given)
{
  planner merger (loop, given);
  for (const finder &each : finders)
    if (given.enabled (each.origin)
	&& !(each.innermost_only && loop.shape.loop->inner))
      for (const finding &found : each.find (merger.usual, given))
	merger.consider (found, each.origin);
  return merger.conclude ();
}

} // namespace rangesplit
