/* A plan as the expressions that start and end its main loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_TRANSFORM_SCHEDULE_H
#define RANGESPLIT_TRANSFORM_SCHEDULE_H

#include "gimple-passes/plan.h"
#include "gimple-passes/transform/copier.h"
#include "gimple-passes/transform/doubts.h"

namespace rangesplit {

/* A segment as expressions.  */

struct schedule
{
  /* All must hold for the main loop to run.  Each may be evaluated only if
     those before it hold, and the rest of this only if all do.  */
  std::vector<tree> clearances, guards;

  /* The iterations of the pre-loop, which may be 0, unless that is fixed.  */
  tree start = NULL_TREE;

  /* The end of the main loop, if the segment has one.  */
  std::optional<countdown> end;

  /* The most iterations that the main loop can make, if it has an end.  */
  mpz_class most_iterations;

  /* For each of the plan's offsets, its value in the first iteration of the
     main loop, and its step.  */
  std::vector<std::pair<tree, tree>> offsets;

  /* For each of the loop's cells, a reference that is valid ahead of it.  */
  std::vector<tree> cells;

  /* To be settled once CLEARANCES have passed.  */
  doubts doubtful;

  static outcome<schedule> of (const counted_loop &loop, const plan &chosen);

  /* Those that DOUBTFUL concerns.  */
  std::vector<tree *> expressions ();
};

} // namespace rangesplit

#endif
