/* A plan as the expressions that start and end its main loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_EMIT_MAIN_BOUNDS_H
#define RANGESPLIT_EMIT_MAIN_BOUNDS_H

#include "gimple-passes/emit/copier.h"
#include "gimple-passes/emit/doubts.h"
#include "gimple-passes/plan/plan.h"

namespace rangesplit {

/* A range as expressions.  */

struct main_bounds
{
  /* All must hold for the main loop to run.  Each may be evaluated only if
     those before it hold, and the rest of this only if all do.  */
  std::vector<tree> clearances, guards;
  /* Whether the first of GUARDS only asks that the loop is long.  */
  bool tests_length = false;

  /* If not null, the test numbered AWAITED_GUARD, among the clearances and then
     the guards, fails only for about so many more iterations, a sizetype.  */
  tree wait = NULL_TREE;
  size_t awaited_guard = 0;

  /* The iterations of the pre-loop, which may be 0, unless that is fixed.  */
  tree start = NULL_TREE;

  /* The end of the main loop, if the range has one.  */
  std::optional<exit_counter> end;

  /* The most iterations that the main loop can make, if it has an end.  */
  mpz_class most_iterations;

  /* For each of the plan's counters, its value in the first iteration of the
     main loop, and its step.  */
  std::vector<std::pair<tree, tree>> counters;
  /* Likewise for the address of each of its reloads.  */
  std::vector<std::pair<tree, tree>> reloads;
  /* For each of the loop's cells, references to read and to write it outside.
   */
  std::vector<tree> cells, stored_cells;

  /* If the plan has its own end: how many more iterations are sure to follow
     the one that is about to start, as a sizetype.  */
  tree sure_to_follow = NULL_TREE;
  /* To be settled once CLEARANCES have passed.  */
  doubts doubtful;

  static outcome<main_bounds> of (const counted_loop &loop, const plan &chosen);

  /* Those that DOUBTFUL concerns.  */
  std::vector<tree *> expressions ();

  /* All that is computed ahead of the main loop.  */
  std::vector<tree> everything ();

  /* Let VALUE take the place of NAME everywhere.  */
  void substitute (tree name, tree value);
};

} // namespace rangesplit

#endif
