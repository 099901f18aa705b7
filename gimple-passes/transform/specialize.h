/* Making a copy of a loop use what is true in it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_TRANSFORM_SPECIALIZE_H
#define RANGESPLIT_TRANSFORM_SPECIALIZE_H

#include "gimple-passes/analysis/choice.h"

namespace rangesplit {

void apply_fact (const fact &known);

/* Replace the hints in BLOCKS by their arguments.  */
void drop_hints (const std::vector<basic_block> &blocks);

/* Keep LOOP and the loops in it from being vectorized or unrolled.  */
void keep_small (class loop *loop);

/* Fold the intrinsics of LOOP whose masks have become constant.  Return whether
   any has changed.  */
bool unmask (class loop *loop);

} // namespace rangesplit

#endif
