/* GCC folds "x < x" to false, although that raises a flag if x is a NaN.  A
   copy of a loop's first iteration shows it such a comparison, as in

     m = a[0];
     for (i = 0; i < n; i++)
       if (a[i] < m) ...
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_GCC_FAULTS_SELF_COMPARISON_H
#define RANGESPLIT_GCC_FAULTS_SELF_COMPARISON_H

#include "gimple-passes/math/outcome.h"

namespace rangesplit {

/* Hide from GCC where the floats come from that the innermost LOOP starts with,
   and puts in order with others.  Between begin_surgery and end_surgery.  */
void hide_compared_floats (class loop *loop);

/* A refusal if LOOP loads both such floats itself, at first from one place.  */
std::optional<refusal> why_compares_with_itself (class loop *loop);

} // namespace rangesplit

#endif
