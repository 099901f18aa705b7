/* Turning expressions into statements.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_TRANSFORM_EVALUATE_H
#define RANGESPLIT_TRANSFORM_EVALUATE_H

#include "plugin/gcc.h"

namespace rangesplit {

/* Each of these emits what it takes to compute EXPR, and returns the value.
   EXPR may be shared, and does not trap on overflow even under -ftrapv.  */

tree evaluate_in (basic_block bb, tree expr);
tree evaluate_before (gimple *stmt, tree expr);

/* Just ahead of LOOP, in a new preheader.  */
tree evaluate_ahead (class loop *loop, tree expr);

} // namespace rangesplit

#endif
