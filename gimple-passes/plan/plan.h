/* How one loop is to be split.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_PLAN_PLAN_H
#define RANGESPLIT_PLAN_PLAN_H

#include "gimple-passes/model/clearance.h"
#include "gimple-passes/plan/post-loop.h"
#include "plugin/settings.h"
#include "gimple-passes/plan/costs.h"

namespace rangesplit {

/* The runs that are better off in a copy of the user's loop which shares
   nothing with the other pieces.  */

struct short_runs
{
  /* The loop, or the nest that holds only it and in which its length stays the
     same.  */
  class loop *copied;

  /* The innermost loop of that, whose runs are meant.  */
  class loop *measured;

  /* The times that the loop goes round, or null if the first guard tells.  */
  tree latches;

  /* With LATCHES, the fewest iterations of a run that is not short.  */
  unsigned least_iterations;

  /* The size of the copy and its test.  */
  unsigned bytes () const;
};

/* TEST goes the main loop's way once FORM, which the user's loop raises by
   itself, has reached 0.  So the wait for that can be told.  */

struct awaited_test
{
  gimple *test;
  linear form;
};

/* The pre-loop is a copy of the user's loop, and so is the post-loop, which
   also takes over whenever the main loop cannot start.  */

struct plan
{
  /* The iterations of the main loop, and what is true in them.  */
  iteration_range main;
  std::vector<choice> choices;
  std::vector<fact> facts;

  std::vector<counted_value> counters;
  std::vector<idle_store> idle_stores;
  std::vector<reloaded_value> reloads;

  /* What must hold before the loop's cells are read ahead of it.  */
  std::vector<clearance> clearances;

  post_loop post;

  /* The features that asked for the split.  */
  std::set<feature> features;

  /* Whether few iterations are expected outside the main loop.  */
  bool rest_is_brief = true;
  /* Whether the main loop is likely to be vectorized, and whether the split
     stays only if it is.  */
  bool opens_vectors = false, on_trial = true;
  /* Whether a finder sees no use in vectors.  */
  bool stays_scalar = false;
  /* Whether the guards keep some accesses apart.
   */
  bool guards_memory = false;
  /* If control comes back to the main loop, the fewest iterations that pay.  */
  unsigned least_stretch = 0;
  /* If the loop's one closing test stays while this is not negative, and that
     rests on nothing else, the user's loop can count to its slack in place of
     that test.  */
  std::optional<linear> own_end;
  std::optional<awaited_test> awaited;
  /* Whether a copy of the first iteration then stands ahead of it all, so that
     a call which makes no other need save no registers.  */
  bool first_iteration_apart = false;
  /* If set, a plain copy takes the short runs.  */
  std::optional<short_runs> short_runs_apart;

  /* The times that a main loop which stays scalar is unrolled.  */
  unsigned main_copies = 1;

  /* The instructions that each iteration of the main loop does without.  */
  unsigned saving = 0;
  /* The first guard: that the loop is long enough to pay for the
     others.  */
  std::optional<linear> long_enough;

  /* FACTS, and one for each store that goes.  */
  std::vector<fact> simplifications () const;

  /* BOUNDS are computed ahead of the main loop.  OPENS says whether that may be
   * vectorized.  */
  estimate price (const loop_shape &shape, const std::vector<tree> &bounds,
		  bool opens) const;

  /* What the plan does to SHAPE, as the feature WHICH reports it.  */
  std::string describe (const loop_shape &shape, feature which) const;

  /* Whether the user has written the loop with vectors or hints.  If not, its
     main loop is offered to the vectorizer.  */
  bool by_hand () const
  {
    return features.count (feature::hints) || features.count (feature::masks);
  }
};

/* Why a plan is given up whose main loop would hardly run.  */
refusal no_main_loop_left ();

} // namespace rangesplit

#endif
