/* The gate between the plugin's loops and GCC's vectorizer.

   Each release of GCC vectorizes some loops wrongly, and most of those it never
   meets, because a check or a possible overlap stops it first.  The plugin
   takes such obstacles away.  So whatever it has changed, guarded or offered is
   vectorized only if forms.def admits all that the loop holds.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_VECTOR_GATE_H
#define RANGESPLIT_VECTOR_GATE_H

#include "gimple-passes/model/choice.h"
#include "gimple-passes/model/loop-shape.h"

namespace rangesplit {

/* Why the innermost LOOP, which is about to meet the vectorizer, is not
   admitted.  */
std::optional<refusal> why_not_admitted (class loop *loop);

/* Ahead of if-conversion, what can already be said against a main loop of the
   innermost SHAPE in which FACTS hold, the cells are in registers and the
   addresses advance evenly.  It GAINS_EXIT if it ends by a count of its own. */
std::optional<refusal> why_not_admissible (const loop_shape &shape,
					   std::vector<fact> facts,
					   bool gains_exit = false);

/* A refusal if the user has asked for a loop around LOOP to be vectorized.  */
std::optional<refusal> why_left_to_openmp (class loop *loop);

/* Why LOOP is better left alone than changed so that FACTS hold: GCC may
   vectorize it, or a loop in it, and the gate would not let it afterwards.  */
std::optional<refusal> why_left_to_gcc (class loop *loop,
					const std::vector<fact> &facts);

/* Keep from both of GCC's vectorizers each exposed loop of the current function
   that is not admitted.  Return whether the flow graph needs a clean-up.  */
bool close_gate ();

} // namespace rangesplit

#endif
