/* Variables that hold the best so far: the greatest or least element, its index
   or its address.  Each new best makes the next less likely, so they seldom
   change.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_MODEL_LEADERS_H
#define RANGESPLIT_MODEL_LEADERS_H

#include "gimple-passes/model/loop-shape.h"

namespace rangesplit {

/* A header PHI that keeps its value unless an iteration takes one of CHANGES,
   or else is the minimum, maximum or selection EXTREME of itself and another.
 */

struct leader
{
  gphi *phi;
  std::vector<edge> changes;
  gimple *extreme;
};

/* Those of the innermost SHAPE, if it stores nothing, ends by its only exit,
   and otherwise branches only on whether it has found a new best.  */
std::vector<leader> leaders_of (const loop_shape &shape);

} // namespace rangesplit

#endif
