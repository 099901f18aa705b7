/* Which loops keep a plain copy for their short runs.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_PLAN_SHORT_RUNS_H
#define RANGESPLIT_PLAN_SHORT_RUNS_H

#include "gimple-passes/plan/plan.h"

namespace rangesplit {

/* The runs of SHAPE that the pieces of CHOSEN would slow down, if there are any
   and they can be told on entry.  */
std::optional<short_runs> short_runs_of (const loop_shape &shape,
					 const plan &chosen);

} // namespace rangesplit

#endif
