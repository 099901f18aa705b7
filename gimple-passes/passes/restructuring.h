/* Changes to the structure of a nest that prepare it for a split, or for the
   vectorizer.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef RANGESPLIT_PASSES_RESTRUCTURING_H
#define RANGESPLIT_PASSES_RESTRUCTURING_H

#include "gimple-passes/passes/change.h"

namespace rangesplit {

/* The first such change that LOOP calls for and may have, or null.  */
std::unique_ptr<change> propose_restructuring (class loop *loop,
					       float_environment &environment);

/* Each of these gives the change of its kind that SHAPE calls for, or null.  */
using proposer
    = std::unique_ptr<change> (const loop_shape &shape, const settings &given);
proposer propose_period, propose_unrolling;
proposer propose_versions, propose_narrow_windows;
proposer propose_collapse, propose_unclamping, propose_recounting;

} // namespace rangesplit

#endif
