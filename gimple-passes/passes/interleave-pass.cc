/* The pass that improves the vectorizer's loops: it spares them shuffles, and
   interleaves their iterations.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/model/footprints.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/passes/simple-change.h"
#include "gimple-passes/plan/budget.h"
#include "gimple-passes/vector/interleaving.h"
#include "gimple-passes/vector/shuffles.h"
#include "plugin/gimple-passes.h"
#include "gimple-passes/vector/widening-loads.h"

namespace rangesplit {
namespace {

std::unique_ptr<change>
propose_fewer_shuffles (class loop *loop, const settings &given)
{
  std::optional<postponed_shuffles> plan = postponed_shuffles::of (loop);
  if (!plan)
    return nullptr;
  return std::make_unique<simple_change> (
      loop, given, estimate_for (loop, plan->saving, 0), feature::tails,
      "shuffles its lanes only where their order matters",
      [plan] { plan->carry_out (); });
}

std::unique_ptr<change>
propose_widening_loads (class loop *loop, const settings &given)
{
  std::vector<widening_load> parts = widening_loads_of (loop);
  if (parts.empty ())
    return nullptr;
  return std::make_unique<simple_change> (
      loop, given, estimate_for (loop, parts.size () / 2, 0), feature::tails,
      "widens its elements as it loads them",
      [parts] { load_separately (parts); });
}

std::unique_ptr<change>
propose_interleaving (class loop *loop, const settings &given)
{
  /* The user's word on unrolling stands.  */
  if (global_options_set.x_flag_unroll_loops
      || (loop->unroll != 0 && !marked_p (loop, mark::kept_rolled)))
    return nullptr;
  std::optional<interleaving> plan = interleaving::of (loop);
  if (!plan || !(given.stress || one_among_few_p (loop)))
    return nullptr;

  unsigned body = bytes_of_vector_body (plan->instructions, 100);
  estimate price = estimate_for (
      loop, 1, (plan->copies + 1) * body + 2 * loop_bytes + test_bytes);
  price.speculative = one_among_many_p (loop);
  std::string remark = "a long loop runs " + std::to_string (plan->copies)
		       + " vectors at a time";
  if (!plan->accumulators.empty ())
    remark += ", each with its own accumulator";
  return std::make_unique<simple_change> (loop, given, price, feature::tails,
					  remark,
					  [plan] { plan->carry_out (); });
}

class interleave_pass : public gimple_opt_pass
{
public:
  explicit interleave_pass (gcc::context *context)
      : gimple_opt_pass (gimple_pass_data ("rangesplit_interleave"), context)
  {
  }

  unsigned execute (function *) final
  {
    calculate_dominance_info (CDI_DOMINATORS);
    passing_estimates traceless;
    for (auto propose : { propose_fewer_shuffles, propose_widening_loads,
			  propose_interleaving })
      {
	changes found;
	for (class loop *loop : loops_of_function (LI_ONLY_INNERMOST))
	  if (noted_p (loop))
	    if (settings given = settings_at (representative_of (loop));
		given.enabled (feature::tails) && !why_cold (loop, given))
	      if (std::unique_ptr<change> each = propose (loop, given))
		found.push_back (std::move (each));
	carry_out_best (std::move (found));
      }
    return 0;
  }
};

} // namespace

opt_pass *
make_interleave_pass (gcc::context *context)
{
  return new interleave_pass (context);
}

} // namespace rangesplit
