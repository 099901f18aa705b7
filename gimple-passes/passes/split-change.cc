/* Splitting a loop into pieces.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/passes/split-change.h"

#include "gimple-passes/emit/directives.h"
#include "gimple-passes/emit/final-counters.h"
#include "gimple-passes/emit/hint-removal.h"
#include "gimple-passes/emit/specialize.h"
#include "gimple-passes/emit/split.h"
#include "gimple-passes/find/proposal.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/model/unset-memory.h"
#include "gimple-passes/model/vectorizability.h"
#include "gimple-passes/passes/bulk-change.h"
#include "gimple-passes/plan/budget.h"
#include "gimple-passes/plan/planner.h"
#include "gimple-passes/plan/short-runs.h"
#include "gimple-passes/report/census.h"
#include "gimple-passes/vector/gate.h"
#include "plugin/builtins.h"
#include "plugin/remarks.h"
#include "gimple-passes/model/events.h"
#include "gimple-passes/model/windows.h"
#include "gimple-passes/plan/gain.h"
#include "gimple-passes/plan/resumption.h"
#include "gimple-passes/gcc-faults/self-comparison.h"

namespace rangesplit {

namespace {

/* In bytes: a copy of a larger loop costs more than a way back into the main
 * loop.  */
constexpr unsigned large_body = 300;

/* The hints of LOOP, without those of the loops in it.  */

std::vector<gimple *>
own_hints (class loop *loop)
{
  std::vector<gimple *> hints;
  for (gimple *stmt : statements_of (blocks_of (loop)))
    if (hint_of (stmt) && gimple_bb (stmt)->loop_father == loop)
      hints.push_back (stmt);
  return hints;
}

/* Take out the hints of LOOP that are no facts of the plan.  */

void
remove_spare_hints (class loop *loop, const decision &decided)
{
  for (gimple *hint : own_hints (loop))
    {
      if (decided.chosen && settles_p (decided.chosen->facts, hint))
	continue;
      auto refused = std::find_if (
	  decided.verdicts.begin (), decided.verdicts.end (),
	  [&] (auto &each) { return each.subject == hint && each.why_not; });
      if (refused == decided.verdicts.end ())
	replace_hint_by_argument (hint);
      else
	dismiss_hint (hint, refused->why_not->reason);
    }
}

/* Say what was DECIDED of SHAPE, which is final.  */

void
conclude (const loop_shape &shape, const decision &decided)
{
  dump_user_location_t where = location_of (shape.loop);
  if (decided.chosen && !decided.chosen->on_trial)
    for (feature each : decided.chosen->features)
      remark_optimized (where, each, decided.chosen->describe (shape, each));
  if (decided.chosen && decided.chosen->short_runs_apart
      && !decided.chosen->on_trial)
    remark_optimized (where, *decided.chosen->features.begin (),
		      "short runs take a plain copy");
  std::set<std::pair<feature, std::string>> said;
  for (const verdict &each : decided.verdicts)
    if (each.why_not && each.origin != feature::hints
	&& said.emplace (each.origin, each.why_not->reason).second)
      remark_missed (where, each.origin, each.why_not->reason);
  remove_spare_hints (shape.loop, decided);
}

void
refuse_whole_loop (class loop *loop, const refusal &why, const settings &given)
{
  std::vector<gimple *> hints = own_hints (loop);
  for (gimple *hint : hints)
    dismiss_hint (hint, why.reason);
  if (!hints.empty ())
    return;
  for (feature each : { feature::range_checks, feature::conditions,
			feature::masks, feature::alias })
    if (given.enabled (each))
      return remark_missed (location_of (loop), each, why.reason);
}

class split_change : public change
{
public:
  split_change (loop_shape shape, decision decided, main_bounds bounds,
		const settings &given, const estimate &price)
      : change (shape.loop, given, price), m_shape (std::move (shape)),
	m_decided (std::move (decided)), m_plan (*m_decided.chosen),
	m_bounds (std::move (bounds))
  {
  }

  void announce (const std::optional<refusal> &why_not) final
  {
    if (why_not)
      m_decided.withdraw (*why_not);
    conclude (m_shape, m_decided);
  }

  void carry_out () final { split_loop (m_shape, m_plan, m_bounds); }

  void follow_up (agenda &next) final;

private:
  loop_shape m_shape;
  decision m_decided;
  plan m_plan;
  main_bounds m_bounds;
};

void
split_change::follow_up (agenda &next)
{
  class loop *main = loop ();
  note_main_piece (main);
  if (main->inner)
    {
      put_mark (main, mark::split);
      next.loops.push_back (loop_number);
    }
  settings wanted = given;
  if (main->unroll && !marked_p (main, mark::kept_rolled))
    wanted.unroll = 1;
  else if (wanted.unroll <= 1)
    wanted.unroll = m_plan.main_copies;
  if (m_plan.by_hand ())
    unmask (main);
  compute_final_counters (main);
  hoist_invariant_parts (main);
  bool has_vectors = !might_vectorize_p (main);
  expose (main);

  if (given.enabled (feature::nests) && !m_shape.cells.empty ()
      && passes_loads_along_p (main))
    {
      put_mark (main, mark::promoted);
      next.loops.push_back (loop_number);
    }
  else if (m_plan.stays_scalar && !m_plan.opens_vectors)
    keep_scalar (main);
  offer_to_vectorizer (main);
  if (!has_vectors && wanted.unroll > 1)
    unroll_after_vectorizer (main, wanted.unroll);
  else if (has_vectors && (wanted.unroll > 1 || wanted.align))
    if (std::unique_ptr<change> bulk
	= propose_bulk_loop (main, *m_plan.features.begin (), wanted))
      next.ready.push_back (std::move (bulk));
}

/* What speaks against CHOSEN, apart from its cost.  */

std::optional<refusal>
why_barred (const loop_shape &shape, const plan &chosen,
	    float_environment &environment)
{
  class loop *loop = shape.loop;
  std::optional<refusal> why = environment.why_fragile (loop);
  if (!why)
    why = why_warning_is_at_stake (loop);
  if (!why)
    why = why_compares_with_itself (loop);
  if (!why && !chosen.by_hand ())
    why = why_one_copy (loop);
  if (!why && chosen.on_trial)
    why = why_not_admissible (shape, chosen.simplifications ());
  return why ? why : why_left_to_gcc (loop, chosen.facts);
}

/* Whether the main loop of CHOSEN is likely to be vectorized.  */

bool
opens_vectors_p (const loop_shape &shape, const plan &chosen)
{
  if (shape.loop->inner || !open_to_vectorizer_p (shape.loop))
    return false;
  if (shape.resumable || !chosen.reloads.empty ())
    return chosen.opens_vectors;
  return might_vectorize_p (shape.loop)
	 && !why_not_admissible (shape, chosen.simplifications (),
				 !chosen.main.ends.empty ());
}

/* Plan SHAPE down to its expressions.  If that fails, DECIDED says why.  */

std::unique_ptr<change>
prepare (const loop_shape &shape, const settings &given,
	 float_environment &environment, decision &decided)
{
  counted_loop counted (shape);
  decided = decide (counted, given);
  if (!decided.chosen)
    return nullptr;
  const plan &chosen = *decided.chosen;
  outcome<main_bounds> bounds = main_bounds::of (counted, chosen);
  std::optional<refusal> why
      = bounds ? why_barred (shape, chosen, environment) : bounds.why ();
  bool opens = opens_vectors_p (shape, chosen);
  std::vector<tree> computed
      = bounds ? bounds->everything () : std::vector<tree> ();
  estimate price = chosen.price (shape, computed, opens);
  if (!why && !opens && gains_little_p (shape, chosen))
    why = why_too_minor (shape.loop, given);
  bool legal = !why;
  if (legal)
    why = why_no_room (shape.loop, price, given);
  if (legal && (why || bytes_of (shape.body) > large_body)
      && ends_could_share_p (shape, chosen, given))
    {
      loop_shape shared = shape;
      shared.resumable = true;
      shared.expected = chosen.choices;
      decision smaller;
      if (std::unique_ptr<change> split
	  = prepare (shared, given, environment, smaller))
	return split;
    }
  if (why)
    {
      decided.withdraw (*why);
      return nullptr;
    }

  /* These are added if there is room.  */
  auto afford = [&] (const plan &longer) {
    /* It matters more than the best ending for the vectors.  */
    estimate more = longer.price (shape, computed, opens);
    more.bytes -= more.vector_bytes / 3;
    more.vector_bytes -= more.vector_bytes / 3;
    if (!why_no_room (shape.loop, more, given))
      {
	decided.chosen = longer;
	price = more;
      }
  };
  if (plan longer = chosen;
      (longer.short_runs_apart = short_runs_of (shape, chosen))
      && (longer.short_runs_apart->latches || bounds->tests_length))
    afford (longer);
  if (plan longer = chosen;
      (longer.main_copies = copies_worth_having (shape, chosen)) > 1)
    afford (longer);
  if (dump_file)
    fprintf (dump_file, "The main loop of loop %d runs where\n%s",
	     shape.loop->num, chosen.main.describe (counted.symbols).c_str ());
  return std::make_unique<split_change> (shape, decided, *bounds, given, price);
}

/* Try SHAPE, which is a loop under a supposition that the feature WHICH must
   make true.  If that fails, say only why.  */

std::unique_ptr<change>
try_supposing (const loop_shape &shape, feature which, const settings &given,
	       float_environment &environment)
{
  decision decided;
  if (std::unique_ptr<change> split
      = prepare (shape, given, environment, decided))
    return split;
  for (const verdict &each : decided.verdicts)
    if ((each.origin == which || each.origin == feature::alias) && each.why_not)
      {
	remark_missed (location_of (shape.loop), which, each.why_not->reason);
	break;
      }
  return nullptr;
}

/* Try SHAPE with a way back into its main loop.  */

std::unique_ptr<change>
try_stretches (const loop_shape &shape, const settings &given,
	       float_environment &environment)
{
  if (!given.enabled (feature::stretches) || shape.loop->inner
      || written_by_hand_p (shape.loop))
    return nullptr;
  std::optional<loop_shape> uneventful
      = between_events (shape, given.enabled (feature::nests));
  if (!uneventful
      || (uneventful->events.empty () && given.enabled (feature::conditions)
	  && !counts_in_memory_at_times_p (shape)
	  && wraps_only_at_edges_p (shape)))
    return nullptr;
  if (given.enabled (feature::alias))
    uneventful = with_cells (*uneventful);
  return uneventful ? try_supposing (*uneventful, feature::stretches, given,
				     environment)
		    : nullptr;
}

} // namespace

std::unique_ptr<change>
propose_split (class loop *loop, float_environment &environment)
{
  settings given = settings_at (representative_of (loop));
  for (gimple *hint : own_hints (loop))
    if (!given.enabled (feature::hints)
	|| !settings_at (hint).enabled (feature::hints))
      replace_hint_by_argument (hint);
  const settings asked = given;
  if (!open_to_vectorizer_p (loop) || !might_vectorize_p (loop))
    given.disable (feature::alias);
  if ((loop->inner && marked_p (loop, mark::split))
      || !worth_a_look_p (loop, given))
    return nullptr;

  std::optional<refusal> hopeless = why_hopeless (loop, given);
  outcome<loop_shape> shape = hopeless ? *hopeless : loop_shape::of (loop);
  if (!shape)
    {
      refuse_whole_loop (loop, shape.why (), given);
      return nullptr;
    }
  shape->sees_inner_loops = given.enabled (feature::nests)
			    && slides_window_p (loop)
			    && !written_by_hand_p (loop);
  if (marked_p (loop, mark::promoted))
    return try_supposing (*shape, feature::nests, given, environment);
  if (std::unique_ptr<change> split
      = try_stretches (*shape, asked, environment))
    return split;
  if (given.enabled (feature::alias))
    if (std::optional<loop_shape> supposed = with_cells (*shape))
      {
	if (std::unique_ptr<change> split
	    = try_supposing (*supposed, feature::alias, given, environment))
	  return split;
	given.disable (feature::alias);
      }
  decision decided;
  std::unique_ptr<change> split = prepare (*shape, given, environment, decided);
  if (!split)
    conclude (*shape, decided);
  return split;
}

} // namespace rangesplit
