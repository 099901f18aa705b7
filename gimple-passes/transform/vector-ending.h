/* Replacing a loop by pieces that the vectorizer turns into a main loop and a
   masked or overlapping ending.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_TRANSFORM_VECTOR_ENDING_H
#define RANGESPLIT_TRANSFORM_VECTOR_ENDING_H

#include "gimple-passes/find/tails.h"

namespace rangesplit {

/* Carry out PLAN, and return true, if the vectorizer accepts the pieces.
   Otherwise they are left unreachable, and FLAT stays valid.  Either way the
   flow graph needs a clean-up.  */
bool write_ending (const flat_loop &flat, const vectorization &vector,
		   const tail_plan &plan);

/* After the vectorizer, settle for good whether each ending runs.  One that is
   left with scalar statements which only vector code can do gives way to the
   user's loop.  Return whether the flow graph needs a clean-up.  */
bool confirm_endings ();

} // namespace rangesplit

#endif
