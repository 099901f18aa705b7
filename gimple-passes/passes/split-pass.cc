/* The pass that splits loops, and gives nests the structure for that.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/gcc-faults/union-members.h"
#include "gimple-passes/model/footprints.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/passes/split-change.h"
#include "plugin/gimple-passes.h"
#include "gimple-passes/passes/restructuring.h"
#include "gimple-passes/plan/budget.h"

#include "plugin/remarks.h"
#include "gimple-passes/plan/gain.h"

namespace rangesplit {
namespace {

void examine_inside (class loop *around, float_environment &environment,
		     changes &found);

/* Add to FOUND the change that LOOP calls for, or else those of the loops in
 * it.  */

void
examine (class loop *loop, float_environment &environment, changes &found)
{
  if (marked_p (loop, mark::plain))
    return;
  std::unique_ptr<change> wanted = propose_restructuring (loop, environment);
  if (!wanted)
    wanted = propose_split (loop, environment);
  if (wanted)
    found.push_back (std::move (wanted));
  else
    examine_inside (loop, environment, found);
}

/* Planning takes time, and is in vain once hotter loops, FOUND, have asked for
   well over the whole budget.  */

std::optional<refusal>
why_outbid (class loop *loop, const changes &found)
{
  constexpr size_t few = 16;
  if (found.size () < few || written_by_hand_p (loop))
    return std::nullopt;
  estimate asked;
  for (const std::unique_ptr<change> &each : found)
    asked.bytes += each->price.bytes * 3 / 4;
  return why_no_room (loop, asked, settings_at (representative_of (loop)));
}

void
examine_inside (class loop *around, float_environment &environment,
		changes &found)
{
  std::vector<class loop *> loops = loops_within (around);
  std::stable_sort (loops.begin (), loops.end (),
		    [] (class loop *a, class loop *b) {
		      return greatest_heat (a) > greatest_heat (b);
		    });
  for (class loop *loop : loops)
    if (std::optional<refusal> why = why_outbid (loop, found))
      remark_missed (location_of (loop), feature::range_checks, why->reason);
    else
      examine (loop, environment, found);
}

class split_pass : public gimple_opt_pass
{
public:
  explicit split_pass (gcc::context *context)
      : gimple_opt_pass (gimple_pass_data ("rangesplit_split"), context)
  {
  }

  /* Work inwards, and only within main loops, so that the growth of a nest
     adds up instead of multiplying.  */
  unsigned execute (function *fn) final
  {
    calculate_dominance_info (CDI_DOMINATORS);
    passing_estimates traceless;
    float_environment environment;
    agenda next = { {}, {}, { loops_for_fn (fn)->tree_root->num } };
    while (!next.empty ())
      {
	for (int number : next.loops)
	  if (class loop *loop = get_loop (fn, number))
	    examine (loop, environment, next.ready);
	for (int number : next.nests)
	  if (class loop *nest = get_loop (fn, number))
	    examine_inside (nest, environment, next.ready);
	next = carry_out_best (std::move (next.ready));
      }
    for (class loop *nest : loops_within (loops_for_fn (fn)->tree_root))
      if (exposed_p (nest))
	mend_for_dependence_analysis (nest);
    return 0;
  }
};

} // namespace

opt_pass *
make_split_pass (gcc::context *context)
{
  return new split_pass (context);
}

} // namespace rangesplit
