/* Taking hints out of the code.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_HINT_REMOVAL_H
#define RANGESPLIT_HINT_REMOVAL_H

#include "plugin/gcc.h"

namespace rangesplit {

/* Replace the call HINT by its argument, in silence.  */
void replace_hint_by_argument (gimple *hint);

/* Likewise, and report that it split nothing because of REASON: as a missed
   remark, and as the unused-hint argument asks.  */
void dismiss_hint (gimple *hint, const std::string &reason);

} // namespace rangesplit

#endif
