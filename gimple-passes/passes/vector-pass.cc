/* The pass ahead of the vectorizer, which guards its loops against overlapping
   streams and chooses how they end.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/emit/directives.h"
#include "gimple-passes/gcc-faults/screens.h"
#include "gimple-passes/gcc-faults/spare-lanes.h"
#include "gimple-passes/gcc-faults/union-members.h"
#include "gimple-passes/gcc-faults/vector-code.h"
#include "gimple-passes/model/footprints.h"
#include "gimple-passes/model/loop-shape.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/model/source-terms.h"
#include "gimple-passes/model/unset-memory.h"
#include "gimple-passes/plan/budget.h"
#include "gimple-passes/vector/ending.h"
#include "gimple-passes/vector/gate.h"
#include "gimple-passes/vector/interleaving.h"
#include "gimple-passes/vector/steering.h"
#include "gimple-passes/vector/tail-remarks.h"
#include "plugin/gimple-passes.h"
#include "plugin/remarks.h"
#include "gimple-passes/vector/vector-plan.h"
#include "gimple-passes/vector/shift.h"

namespace rangesplit {
namespace {

gimple *
volatile_access_in (class loop *loop)
{
  for (gimple *stmt : statements_of ({ loop->header }))
    if (is_gimple_assign (stmt) && !gimple_clobber_p (stmt)
	&& gimple_has_volatile_ops (stmt))
      return stmt;
  return nullptr;
}

void
report_guard (const dump_user_location_t &where, const overlap_guard &guard)
{
  size_t tests = guard.clauses.size ();
  if (guard.whole_nest)
    remark_optimized (where, feature::alias,
		      "vectorized behind overlap tests made ahead of the nest");
  else if (tests == 0)
    remark_optimized (where, feature::alias,
		      "vectorized, as its streams cannot overlap");
  else
    remark_optimized (where, feature::alias,
		      "vectorized behind " + std::to_string (tests)
			  + (tests == 1 ? " overlap test" : " overlap tests"));
}

/* Give LOOP the guard of PLAN and the ending TAIL.  Return false if GCC would
   not vectorize the new pieces, which are then dead.  */

bool
write_pieces (class loop *loop, const vector_plan &plan, const tail_plan &tail)
{
  int safelen = loop->safelen;
  bool forced = loop->force_vectorize;
  if (plan.own_guard && !plan.stock)
    offer_to_vectorizer (loop);
  if (plan.own_guard)
    loop->safelen = INT_MAX;
  settle_outer_loop (loop);
  bool written = write_ending (*plan.flat, *plan.vector, plan.guard, tail);

  /* What is left of the loop runs where the guard fails.  */
  loop->safelen = safelen;
  if (!written)
    loop->force_vectorize = forced;
  return written;
}

/* Give LOOP the first ending of PLAN that works, and return whether there is
   one. Set CHANGED if blocks change.  */

bool
try_endings (class loop *loop, const vector_plan &plan, const settings &given,
	     bool &changed)
{
  dump_user_location_t where = location_of (loop);
  bool never_masked
      = plan.vector->masks_body && given.tail == tail_form::unmasked;
  tail_choice choice = plan.endings;
  if (!choice.plans.empty ())
    reserve_growth (loop, {}, given);
  for (tail_plan tail : choice.plans)
    {
      tail.never_masked = never_masked;
      if (tail.form == ending::masked_by_gcc && !plan.own_guard)
	{
	  expose (loop);
	  steer_masking (loop, masking::epilogue_only);
	}
      else if (changed = true; !write_pieces (loop, plan, tail))
	continue;
      if (plan.own_guard)
	report_guard (where, plan.guard);
      report_tail (where, choice, &tail);
      return true;
    }

  if (!choice.plans.empty ())
    choice.objections.emplace_back ("GCC would not vectorize the new pieces");
  if (never_masked && !reserve_growth (loop, {}, given))
    {
      expose (loop);
      steer_masking (loop, masking::never);
      remark_unless_optimized (where, feature::tails,
			       "kept GCC from masking the loop (as asked)");
    }
  report_tail (where, choice, nullptr);
  return false;
}

/* Carry out PLAN for LOOP, and return whether blocks have changed.  */

bool
carry_out (class loop *loop, const vector_plan &plan, const settings &given)
{
  if (plan.no_guard)
    remark_missed (location_of (loop), plan.refused_for, plan.no_guard->reason);
  if (plan.withdraws_offer)
    loop->force_vectorize = false;
  bool changed = false;
  bool written = plan.vector && try_endings (loop, plan, given, changed);
  if (written)
    note_growth (loop, plan.price.bytes);
  if (written || plan.stock)
    incur_growth (plan.price);
  if (!written && plan.stock && plan.stock->test_is_wrong
      && (plan.own_guard || plan.no_guard) && !reserve_growth (loop, {}, given))
    {
      keep_scalar (loop);
      remark_optimized (location_of (loop), feature::alias,
			"kept scalar: GCC's own overlap test would be wrong");
    }
  return changed;
}

bool
has_variable_step_p (class loop *loop)
{
  assumed_finite as_vectorizer (loop);
  for (gimple *stmt : statements_of (blocks_of (loop)))
    if (std::optional<innermost_loop_behavior> at = even_address (loop, stmt);
	at && TREE_CODE (at->step) != INTEGER_CST)
      return true;
  return false;
}

/* Keep the admitted LOOP, whose form is now final, clear of GCC's faults.  */

void
protect (class loop *loop)
{
  if (loop->safelen < 2 && has_variable_step_p (loop))
    if (std::optional<vectorization> vector = ask_vectorizer (loop);
	vector && vector->test_is_wrong)
      {
	remark_scalar (location_of (loop), feature::alias,
		       "kept scalar: GCC's own overlap test would be wrong");
	return keep_scalar (loop);
      }
  mend_for_vectorizer (loop);
  screen_from_block_vectorizer (loop, true);
  if (partial_vectors_supported () && why_gcc_must_not_mask (loop))
    steer_masking (loop, masking::never);
  if (needs_whole_registers_p (loop))
    forbid_half_registers (loop);
}

/* Whether LOOP is worth a question to the vectorizer.  */

bool
candidate_p (class loop *loop, const settings &given)
{
  if (marked_p (loop, mark::plain)
      || (!given.enabled (feature::tails) && !given.enabled (feature::alias)))
    return false;

  /* The other version of its outer loop holds the candidate.  */
  class loop *outer = loop_outer (loop);
  if (loop_outer (outer) && !outer->dont_vectorize
      && vect_loop_vectorized_call (outer))
    return false;
  if (gimple *access = volatile_access_in (loop);
      access && given.enabled (feature::tails))
    remark_missed (
	location_of (loop), feature::tails,
	"keeps GCC's ending: "
	    + naming (access, refusal{ "the loop accesses volatile memory" })
		  .reason);
  if (!might_vectorize_p (loop) || !optimize_loop_for_speed_p (loop))
    return false;
  std::optional<refusal> why = why_one_copy (loop);
  if (!why)
    why = why_warning_is_at_stake (loop);
  if (why)
    remark_missed (location_of (loop), feature::tails, why->reason);
  return !why;
}

/* Nothing that GCC says of LOOP can be trusted while it misreads a union.  */

void
spell_out_union_members (class loop *loop, const settings &given)
{
  if (exposed_p (loop) || !misleads_dependence_analysis_p (loop)
      || why_not_admitted (loop) || reserve_growth (loop, {}, given))
    return;
  expose (loop);
  mend_for_dependence_analysis (loop);
  remark_unless_optimized (location_of (loop), feature::alias,
			   "rewrote accesses that GCC would take to be apart");
}

/* Return whether LOOP has become a call of memmove.  */

bool
replace_shift (class loop *loop, const settings &given)
{
  if (!exposed_p (loop) || !given.enabled (feature::nests))
    return false;
  outcome<flat_loop> flat = flat_loop::of (loop);
  std::optional<shift> found = flat ? shift::of (*flat) : std::nullopt;
  if (!found || reserve_growth (loop, {}, given))
    return false;
  remark_optimized (location_of (loop), feature::nests,
		    "shifts its elements with memmove");
  settle_outer_loop (loop);
  found->carry_out ();
  return true;
}

struct candidate
{
  class loop *loop;
  settings given;
  estimate price;
};

class vector_pass : public gimple_opt_pass
{
public:
  explicit vector_pass (gcc::context *context)
      : gimple_opt_pass (gimple_pass_data ("rangesplit_vector"), context)
  {
  }

  bool gate (function *fn) final
  {
    return optimize >= 2 || flag_tree_loop_vectorize || flag_tree_slp_vectorize
	   || fn->has_force_vectorize_loops;
  }

  unsigned execute (function *) final;
};

unsigned
vector_pass::execute (function *)
{
  calculate_dominance_info (CDI_DOMINATORS);
  passing_estimates traceless;
  bool changed = close_gate ();
  std::vector<candidate> candidates;
  for (class loop *loop : loops_of_function (LI_ONLY_INNERMOST))
    if (loop->num_nodes == 2 && !loop->dont_vectorize)
      if (settings given = settings_at (representative_of (loop));
	  candidate_p (loop, given))
	candidates.push_back ({ loop, given, first_estimate (loop) });
  std::stable_sort (
      candidates.begin (), candidates.end (),
      [] (auto &a, auto &b) { return a.price.better_than_p (b.price); });

  /* A plan speaks of values that the change to an earlier loop may replace, so
     each is made just before it is carried out.  */

  for (const auto &[loop, given, price] : candidates)
    {
      spell_out_union_members (loop, given);
      if (replace_shift (loop, given))
	changed = true;
      else if (!misleads_dependence_analysis_p (loop) || exposed_p (loop))
	changed |= carry_out (loop, vector_plan::of (loop, given), given);
    }
  if (changed)
    {
      loops_state_set (LOOPS_NEED_FIXUP);
      cleanup_tree_cfg ();
      rewrite_into_loop_closed_ssa (nullptr, TODO_update_ssa);
      free_numbers_of_iterations_estimates (cfun);
      scev_reset ();
    }
  for (class loop *loop : loops_of_function (LI_ONLY_INNERMOST))
    if (exposed_p (loop) && !loop->dont_vectorize)
      protect (loop);
  note_scalar_loops ();
  start_steering ();
  return 0;
}

} // namespace

opt_pass *
make_vector_pass (gcc::context *context)
{
  return new vector_pass (context);
}

} // namespace rangesplit
