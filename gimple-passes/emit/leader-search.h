/* Giving a search for the best element a way to skip ahead.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_EMIT_LEADER_SEARCH_H
#define RANGESPLIT_EMIT_LEADER_SEARCH_H

#include "gimple-passes/find/search.h"

namespace rangesplit {

/* Between begin_surgery and end_surgery, change the loop of FOUND, which has
   leaders.  */
void add_skips_to_leaders (const search &found);

} // namespace rangesplit

#endif
