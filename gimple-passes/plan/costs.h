/* The one cost model: how hot a loop is, what a change to it saves, and how
   many bytes that adds.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef RANGESPLIT_PLAN_COSTS_H
#define RANGESPLIT_PLAN_COSTS_H

#include "gimple-passes/model/loop-shape.h"
#include "plugin/settings.h"

namespace rangesplit {

/* What a change to a loop is expected to gain and to cost.  */

struct estimate
{
  /* The instructions saved in an average call of the function.  */
  sreal gain = 0;
  unsigned bytes = 0;
  /* The part of BYTES that is set aside for vector code.  */
  unsigned vector_bytes = 0;
  /* Whether the only use is to vectorize a plain loop among many.  Programs are
     full of those, and most are not where the time goes.  */
  bool speculative = false;

  bool better_than_p (const estimate &other) const;
};

/* In bytes: what GCC's estimates call an instruction, a test ahead of a loop,
   and the control of a new loop.  */
constexpr unsigned instruction_bytes = 4, test_bytes = 14, loop_bytes = 24;

/* The size of the code of BLOCKS.  */
unsigned bytes_of (const std::vector<basic_block> &blocks);

/* The size of the code for EXPRESSIONS, which computes each part once.  */
unsigned bytes_of_expressions (const std::vector<tree> &expressions);

/* The instructions that BLOCKS run in an average call of the function.  */
sreal time_of (const std::vector<basic_block> &blocks);

/* The size of one vector iteration that does the work of STATEMENTS at
   RELATIVE_COST, in percent of a scalar one.  */
unsigned bytes_of_vector_body (size_t statements, unsigned relative_cost);

/* The size of the vector code, with its ending and its guard, that may be made
   of the innermost LOOP once it is clean.  */
unsigned bytes_when_vectorized (class loop *loop);

/* The iterations, in such a call, of LOOP or of the hottest loop in it.  */
sreal greatest_heat (class loop *loop);

/* The gain of saving INSTRUCTIONS in each iteration of LOOP.  */
sreal gain_of (class loop *loop, unsigned instructions);

/* A change that adds BYTES to LOOP and saves INSTRUCTIONS in each iteration. If
   it OPENS the innermost LOOP to the vectorizer, that code counts too.  */
estimate estimate_for (class loop *loop, unsigned instructions, unsigned bytes,
		       bool opens = false);

/* Why LOOP is not worth any growth, if it is not.  */
std::optional<refusal> why_cold (class loop *loop, const settings &chosen);

/* Whether LOOP is most of a function that calls nothing and returns, so that
   its prologue is much of the time of a short call.  */
bool in_small_leaf_p (class loop *loop);

/* Whether a profile or the hot attribute says that time is spent in LOOP.  */
bool known_hot_p (class loop *loop);

/* Whether the average call of the function hardly makes an iteration of LOOP or
 * of one in it, and it is not known to be hot.  */
bool seldom_reached_p (class loop *loop);

/* Whether it makes as many as a loop within two others.  */
bool deeply_nested_p (class loop *loop);

} // namespace rangesplit

#endif
