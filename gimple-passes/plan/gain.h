/* Whether a split would pay: at a glance, and once it is planned.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_PLAN_GAIN_H
#define RANGESPLIT_PLAN_GAIN_H

#include "gimple-passes/model/usual-path.h"
#include "gimple-passes/plan/plan.h"

namespace rangesplit {

/* Whether LOOP has hints or intrinsics.  */
bool written_by_hand_p (class loop *loop);

/* Whether a glance at LOOP leaves any hope of a plan.  */
bool worth_a_look_p (class loop *loop, const settings &given);

/* Why no finding could make such a loop worth a split.  */
std::optional<refusal> why_hopeless (class loop *loop, const settings &given);

/* Why CANDIDATE, whose main loop still reaches the blocks LIVE, would not pay.
   The loop goes on while COUNTING holds.  */
std::optional<refusal> why_no_gain (const usual_path &usual,
				    const premises &counting,
				    const std::set<basic_block> &live,
				    const plan &candidate);

/* Whether LOOP only copies or fills, so that its main loop may become a call of
   memmove or memset.  */
bool may_become_call_p (class loop *loop);

/* Fewer iterations do not pay for such a call.  */
constexpr long least_iterations_for_call = 16;

/* Whether CHOSEN, if the loop stays scalar, pays only where that is hot.  */
bool gains_little_p (const loop_shape &shape, const plan &chosen);

/* The times that the main loop of CHOSEN is worth unrolling.  */
unsigned copies_worth_having (const loop_shape &shape, const plan &chosen);

} // namespace rangesplit

#endif
