/* Planning for a way back into the main loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_PLAN_RESUMPTION_H
#define RANGESPLIT_PLAN_RESUMPTION_H

#include "gimple-passes/model/usual-path.h"
#include "gimple-passes/plan/plan.h"

namespace rangesplit {

/* Whether each remainder or mask in the addresses of SHAPE wraps only in its
   first or last few iterations, so that it needs no way back.  */
bool wraps_only_at_edges_p (const loop_shape &shape);

/* Whether the pre-loop and the post-loop of CHOSEN could be one copy.  */
bool ends_could_share_p (const loop_shape &shape, const plan &chosen,
			 const settings &given);

/* The end of the loop by its closing test, which stays under COUNTING, whatever
 * events there are.  */
std::optional<linear> plain_end (const usual_path &usual,
				 const premises &counting);

/* One of CHOICES that comes true as a counter rises, whatever events there are.
 */
std::optional<awaited_test> plain_start (usual_path &usual,
					 const std::vector<choice> &choices);

} // namespace rangesplit

#endif
