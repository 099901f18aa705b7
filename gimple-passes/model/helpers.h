/* The functions that the plugin has had inlined into loops.  They are noted
   with the caller, so that the note reaches the link's later processes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_MODEL_HELPERS_H
#define RANGESPLIT_MODEL_HELPERS_H

#include "plugin/gcc.h"

namespace rangesplit {

/* Note that a copy of HELPER, a function of the source, adds BYTES to the
 * function CALLER.  */
void note_helper (tree caller, tree helper, unsigned bytes);

std::set<tree> helpers_of (tree caller);

/* What all such copies add to the function CALLER.  */
unsigned bytes_of_helpers (tree caller);

/* The outermost helper of the current function that STMT came from, or null. */
tree helper_around (const gimple *stmt, const std::set<tree> &helpers);

bool holds_helper_p (class loop *loop);

} // namespace rangesplit

#endif
