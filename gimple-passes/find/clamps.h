/* Floats that are clamped, perhaps scaled, and then converted.  GCC moves all
   that into the one arm that is no constant, and vector code would run it for
   the others too.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef RANGESPLIT_FIND_CLAMPS_H
#define RANGESPLIT_FIND_CLAMPS_H

#include "gimple-passes/model/loop-shape.h"

namespace rangesplit {

/* A float on which some steps raise no flag, and the integer that they give. */

struct harmless_input
{
  tree input, result;
};

/* JOIN chooses among integer constants and what STEPS make of a float.  */

struct clamp
{
  gphi *join;

  /* In order.  Each reads the one before, and constants.  */
  std::vector<gimple *> steps;

  /* For each way into JOIN that brings a constant.  */
  std::map<edge, harmless_input> stand_ins;
};

/* Those of the innermost SHAPE.  */
std::vector<clamp> find_clamps (const loop_shape &shape);

} // namespace rangesplit

#endif
