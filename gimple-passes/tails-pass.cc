/* The passes on either side of the vectorizer, which choose how its loops end.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/analysis/loop-shape.h"
#include "gimple-passes/passes.h"
#include "gimple-passes/transform/vector-ending.h"
#include "gimple-passes/transform/vectorizer-faults.h"
#include "gimple-passes/transform/vectorizer-steering.h"
#include "plugin/remarks.h"

namespace rangesplit {
namespace {

std::string
describe (const tail_plan &plan)
{
  if (plan.form == ending::masked_by_gcc)
    return "ends with one of GCC's masked vectors (" + plan.reason + ")";
  std::string lanes = std::to_string (plan.whole.back ());
  if (plan.form == ending::masked)
    return "ends with a masked vector of " + lanes + " (" + plan.reason + ")";

  std::string text = "ends with an overlapping vector of " + lanes;
  for (unsigned narrow : plan.narrow)
    text += ", or two of " + std::to_string (narrow);
  if (!plan.separations.empty ())
    text += ", if its streams are apart";
  return text + " (" + plan.reason + ")";
}

std::string
describe (const aligning_head &head)
{
  const char *forms[]
      = { "a masked vector", "an overlapping vector", "a scalar pre-loop" };
  return "aligned to " + std::to_string (head.boundary) + " bytes by "
	 + forms[head.form];
}

void
report (const dump_user_location_t &where, const tail_choice &choice,
	const tail_plan *plan)
{
  if (plan && plan->form != ending::stock)
    remark_optimized (where, feature::tails, describe (*plan));
  else if (!choice.objections.empty ())
    {
      std::string reasons;
      for (const std::string &reason : choice.objections)
	reasons += (reasons.empty () ? "" : "; ") + reason;
      remark_missed (where, feature::tails, "keeps GCC's ending: " + reasons);
    }

  if (plan && plan->head)
    remark_optimized (where, feature::tails, describe (*plan->head));
  else if (choice.no_head)
    remark_missed (where, feature::tails,
		   "not aligned: " + choice.no_head->reason);
}

bool
has_volatile_access_p (class loop *loop)
{
  std::vector<gimple *> statements = statements_of ({ loop->header });
  return std::any_of (
      statements.begin (), statements.end (), [] (gimple *stmt) {
	return is_gimple_assign (stmt) && !gimple_clobber_p (stmt)
	       && gimple_has_volatile_ops (stmt);
      });
}

/* Where the loop around LOOP has that form, the vectorizer tries it first, and
   if-conversion has made a version of it for that purpose.  */

class loop *
outer_candidate (class loop *loop)
{
  class loop *outer = loop_outer (loop);
  if (!loop_outer (outer))
    return nullptr;
  if (gimple *test = vect_loop_vectorized_call (outer))
    return get_loop (cfun, tree_to_shwi (gimple_call_arg (test, 0)));
  return outer->inner == loop && !loop->next && !outer->dont_vectorize
	     ? outer
	     : nullptr;
}

/* Whether the vectorizer will leave the loop around LOOP alone, and so come to
   LOOP itself.  */

bool
gets_its_turn_p (class loop *loop)
{
  class loop *outer = outer_candidate (loop);
  if (!outer)
    return true;
  if (outer == loop_outer (loop) && vect_loop_vectorized_call (outer))
    return false;
  return !ask_vectorizer (outer);
}

/* Drop the version of the loop around LOOP that was made for the vectorizer,
   which no longer matches the other.  */

void
settle_outer_loop (class loop *loop)
{
  if (loop_outer (loop_outer (loop)))
    if (gimple *test = vect_loop_vectorized_call (loop_outer (loop)))
      fold_loop_internal_call (test, boolean_false_node);
}

/* Choose and write the ending of LOOP.  Return whether blocks have changed.  */

bool
end_loop (class loop *loop, const settings &given)
{
  dump_user_location_t where = location_of (loop);
  if (has_volatile_access_p (loop))
    remark_missed (where, feature::tails,
		   "keeps GCC's ending: the loop accesses volatile memory");
  if (!may_change_loop (given) || !might_vectorize_p (loop))
    return false;
  if (!given.stress && !optimize_loop_for_speed_p (loop))
    {
      remark_missed (
	  where, feature::tails,
	  "keeps GCC's ending: the loop is cold or optimized for size");
      return false;
    }
  std::optional<vectorization> vector = ask_vectorizer (loop);
  if (!vector || !gets_its_turn_p (loop))
    return false;

  outcome<flat_loop> flat = flat_loop::of (loop);
  tail_choice choice = choose_tail (loop, flat, *vector, given);
  bool changed = false;
  for (const tail_plan &plan : choice.plans)
    {
      if (plan.form == ending::masked_by_gcc)
	steer_masking (loop, masking::epilogue_only);
      else
	{
	  changed = true;
	  settle_outer_loop (loop);
	  if (!write_ending (*flat, *vector, plan))
	    continue;
	}
      report (where, choice, &plan);
      count_changed_loop ();
      return changed;
    }

  if (changed)
    choice.objections.emplace_back ("GCC would not vectorize the new pieces");
  if (vector->masks_body && given.tail != tail_form::automatic)
    steer_masking (loop, masking::never);
  report (where, choice, nullptr);
  return changed;
}

bool
vectorizer_runs_p (function *fn)
{
  return flag_tree_loop_vectorize || fn->has_force_vectorize_loops;
}

class tails_pass : public gimple_opt_pass
{
public:
  explicit tails_pass (gcc::context *context)
      : gimple_opt_pass (gimple_pass_data ("rangesplit_tails"), context)
  {
  }

  bool gate (function *fn) final { return vectorizer_runs_p (fn); }
  unsigned execute (function *) final;
};

unsigned
tails_pass::execute (function *)
{
  std::vector<std::pair<class loop *, settings>> candidates;
  for (class loop *loop : loops_of_function (LI_ONLY_INNERMOST))
    {
      if (loop->num_nodes != 2 || loop->dont_vectorize
	  || !(flag_tree_loop_vectorize || loop->force_vectorize))
	continue;
      settings given = settings_at (representative_of (loop));
      if (given.features == 0)
	continue;
      mend_for_vectorizer (loop);

      /* Another feature may have made this loop vectorizable.  */
      if (loop->force_vectorize && param_vect_partial_vector_usage != 0
	  && partial_vectors_may_raise_p (loop))
	steer_masking (loop, masking::never);

      /* The other version of its outer loop holds the candidate.  */
      class loop *outer = loop_outer (loop);
      if (given.enabled (feature::tails)
	  && (!loop_outer (outer) || outer->dont_vectorize
	      || !vect_loop_vectorized_call (outer)))
	candidates.emplace_back (loop, given);
    }

  bool changed = false;
  for (const auto &[loop, given] : candidates)
    changed |= end_loop (loop, given);
  if (changed)
    {
      loops_state_set (LOOPS_NEED_FIXUP);
      cleanup_tree_cfg ();
      rewrite_into_loop_closed_ssa (nullptr, TODO_update_ssa);
      free_numbers_of_iterations_estimates (cfun);
      scev_reset ();
    }
  start_steering ();
  return 0;
}

class tails_confirmation_pass : public gimple_opt_pass
{
public:
  explicit tails_confirmation_pass (gcc::context *context)
      : gimple_opt_pass (gimple_pass_data ("rangesplit_confirm"), context)
  {
  }

  bool gate (function *fn) final { return vectorizer_runs_p (fn); }

  unsigned execute (function *) final
  {
    stop_steering ();
    return confirm_endings () ? TODO_cleanup_cfg : 0;
  }
};

} // namespace

opt_pass *
make_tails_pass (gcc::context *context)
{
  return new tails_pass (context);
}

opt_pass *
make_tails_confirmation_pass (gcc::context *context)
{
  return new tails_confirmation_pass (context);
}

} // namespace rangesplit
