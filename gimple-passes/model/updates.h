/* The conditions under which the tallies and the leaders of a loop change.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_MODEL_UPDATES_H
#define RANGESPLIT_MODEL_UPDATES_H

#include "gimple-passes/model/term-reader.h"

namespace rangesplit {

/* If the header PHI of SHAPE gains 1 in some iterations and nothing in the
   others, the condition for that; or null.  Add to CHAIN the names that carry
   it.  */
term tally_condition (const loop_shape &shape, term_reader &reader, gphi *phi,
		      std::set<tree> &chain);

/* Whether an iteration changes BEST.  */
term change_of (term_reader &reader, const leader &best);

} // namespace rangesplit

#endif
