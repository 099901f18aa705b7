/* Which loops keep a plain copy for their short runs.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_PLAN_SHORT_RUNS_H
#define RANGESPLIT_PLAN_SHORT_RUNS_H

#include "gimple-passes/plan/plan.h"

namespace rangesplit {

/* Those runs of the innermost LOOP, if they can be told on entry.  */
std::optional<short_runs> runs_shorter_than (class loop *loop,
					     unsigned iterations);

/* The runs of SHAPE that the pieces of CHOSEN would slow down, if there are any
   and they can be told on entry.  */
std::optional<short_runs> short_runs_of (const loop_shape &shape,
					 const plan &chosen);

/* Likewise for the main loop LOOP, if the window that it slides has a run-time
   width and would be vectorized.  Most windows are too narrow for that.  */
std::optional<short_runs> narrow_windows_of (class loop *loop);

} // namespace rangesplit

#endif
