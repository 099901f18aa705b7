/* A plan as the expressions that start and end its main loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_TRANSFORM_SCHEDULE_H
#define RANGESPLIT_TRANSFORM_SCHEDULE_H

#include "gimple-passes/plan.h"

namespace rangesplit {

/* A counter that starts at 0 and gains STEP at the end of each iteration.
   Another iteration follows if then "counter CODE LIMIT".  */

struct countdown
{
  tree step;
  tree_code code;
  tree limit;

  /* A value that LIMIT does not exceed, or null.  With it, GCC can count on one
     of the loop's own counters instead.  */
  tree greatest_limit = NULL_TREE;
};

/* A segment as expressions.  */

struct schedule
{
  /* All must hold for the main loop to run.  Each may be evaluated only if
     those before it hold, and the rest of this only if all do.  */
  std::vector<tree> guards;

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

  static outcome<schedule> of (const counted_loop &loop, const plan &chosen);
};

} // namespace rangesplit

#endif
