/* Bringing the variables of a search to where a skip has ended.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_EMIT_CATCH_UP_H
#define RANGESPLIT_EMIT_CATCH_UP_H

#include "gimple-passes/emit/skip.h"

namespace rangesplit {

/* What the variables of LOOP are at the end of an iteration.  */
std::vector<tree> next_values (const sweep &loop);

/* PATH holds the variables of FOUND as they were before SKIP.  Bring them and
   memory to the start of ITERATION, in which that has ended.  */
void catch_up (code_path &path, const search &found, const skip_setup &setup,
	       const skip_result &skip, tree iteration);

} // namespace rangesplit

#endif
