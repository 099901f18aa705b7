/* Making a copy of a loop use what is true in it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_EMIT_SPECIALIZE_H
#define RANGESPLIT_EMIT_SPECIALIZE_H

#include "gimple-passes/model/choice.h"

namespace rangesplit {

void apply_fact (const fact &known);

/* Give LOOP the counter that WANTED describes, which is FIRST and then STEP
   more in each iteration.  */
void count_afresh (class loop *loop, const counted_value &wanted, tree first,
		   tree step);

/* Put a load in the place of the PHI of WANTED.  Its address is FIRST and then
   STEP more in each iteration of LOOP.  */
void load_again (class loop *loop, const reloaded_value &wanted, tree first,
		 tree step);

/* A new counter of LOOP, which is FIRST and then STEP more in each iteration.
 */
tree add_counter (class loop *loop, tree first, tree step);

/* Replace the hints in BLOCKS by their arguments.  */
void drop_hints (const std::vector<basic_block> &blocks);

/* Fold the intrinsics of LOOP whose masks have become constant.  Return whether
   any has changed.  */
bool unmask (class loop *loop);

/* Move ahead of LOOP the parts of invariants that it takes, which the
   vectorizer cannot.  */
void hoist_invariant_parts (class loop *loop);

} // namespace rangesplit

#endif
