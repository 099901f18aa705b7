/* Choosing a change to the structure of a nest.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/passes/restructuring.h"

#include "gimple-passes/model/marks.h"
#include "gimple-passes/plan/budget.h"
#include "gimple-passes/plan/gain.h"
#include "plugin/remarks.h"

namespace rangesplit {

/* In order of precedence.  */
static const std::pair<feature, proposer *> proposers[] = {
  { feature::conditions, propose_recounting },
  { feature::stretches, propose_period },
  { feature::nests, propose_collapse },
  { feature::nests, propose_unrolling },
  { feature::nests, propose_versions },
  { feature::nests, propose_narrow_windows },
  { feature::alias, propose_unclamping },
};

std::unique_ptr<change>
propose_restructuring (class loop *loop, float_environment &environment)
{
  settings given = settings_at (representative_of (loop));
  outcome<loop_shape> shape = loop_shape::of (loop);
  if (!shape || written_by_hand_p (loop) || why_hopeless (loop, given)
      || marked_p (loop, mark::promoted)
      || (!given.stress && seldom_reached_p (loop) && !exposed_p (loop)))
    return nullptr;

  for (auto [origin, propose] : proposers)
    if (std::unique_ptr<change> found
	= given.enabled (origin) ? propose (*shape, given) : nullptr)
      {
	std::optional<refusal> why
	    = (found->keeps_loop_p () ? why_not_copied : why_left_alone) (
		loop, given, environment);
	if (!why)
	  why = why_no_room (loop, found->price, given);
	if (!why)
	  return found;
	remark_missed (location_of (loop), origin, why->reason);
	break;
      }
  return nullptr;
}

} // namespace rangesplit
