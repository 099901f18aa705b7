/* The pass that peels invariant checks and loads off loops.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/emit/directives.h"
#include "gimple-passes/emit/peel.h"
#include "gimple-passes/model/footprints.h"
#include "gimple-passes/passes/change.h"
#include "plugin/gimple-passes.h"
#include "plugin/remarks.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/plan/short-runs.h"

namespace rangesplit {
namespace {

class peel_change : public announced_change
{
public:
  peel_change (class loop *loop, const peel &part, const settings &given)
      : announced_change (
	    loop, given,
	    estimate_for (loop, part.saving, instruction_bytes * part.size),
	    feature::peel,
	    part.whole_iteration
		? "peeled the first iteration for its invariant checks"
		: "copied the invariant checks ahead of the loop"),
	m_part (part)
  {
  }

  void carry_out () final { peel_loop (loop (), m_part); }
  void follow_up (agenda &) final { offer_to_vectorizer (loop ()); }

private:
  peel m_part;
};

/* The peel that LOOP calls for, or null after a remark.  */

std::unique_ptr<change>
propose_peel (class loop *loop, float_environment &environment)
{
  settings given = settings_at (representative_of (loop));
  if (!given.enabled (feature::peel) || marked_p (loop, mark::plain))
    return nullptr;
  outcome<loop_shape> shape = loop_shape::of (loop);
  std::optional<outcome<peel>> found
      = shape ? find_peel (*shape, given) : std::nullopt;
  if (!found)
    return nullptr;

  const outcome<peel> &part = *found;
  std::optional<refusal> why
      = part ? why_left_alone (loop, given, environment) : part.why ();
  if (why)
    {
      remark_missed (location_of (loop), feature::peel, why->reason);
      return nullptr;
    }

  /* In a nest the checks are then made anew for each run, with the guards of
     any split that follows.  */
  constexpr unsigned least_iterations = 4;
  auto peeling = std::make_unique<peel_change> (loop, *part, given);
  if (std::optional<short_runs> runs
      = loop->inner ? std::nullopt : runs_shorter_than (loop, least_iterations);
      runs && runs->copied != loop && !given.stress)
    peeling->spare (runs);
  return peeling;
}

class peel_pass : public gimple_opt_pass
{
public:
  explicit peel_pass (gcc::context *context)
      : gimple_opt_pass (gimple_pass_data ("rangesplit_peel"), context)
  {
  }

  unsigned execute (function *fn) final;
};

/* Work outwards, a level at a time: what leaves one loop may be invariant in
   the next.  */

unsigned
peel_pass::execute (function *fn)
{
  calculate_dominance_info (CDI_DOMINATORS);
  passing_estimates traceless;
  float_environment environment;
  std::map<unsigned, std::vector<int>, std::greater<>> levels;
  for (class loop *loop : loops_of_function (LI_FROM_INNERMOST))
    levels[loop_depth (loop)].push_back (loop->num);

  for (const auto &level : levels)
    {
      changes peels;
      for (int number : level.second)
	if (class loop *loop = get_loop (fn, number))
	  if (std::unique_ptr<change> found = propose_peel (loop, environment))
	    peels.push_back (std::move (found));
      carry_out_best (std::move (peels));
    }
  return 0;
}

} // namespace

opt_pass *
make_peel_pass (gcc::context *context)
{
  return new peel_pass (context);
}

} // namespace rangesplit
