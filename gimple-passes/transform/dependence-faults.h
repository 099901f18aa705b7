/* Keeping GCC's dependence analysis from missing what one iteration does to
   the next.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_TRANSFORM_DEPENDENCE_FAULTS_H
#define RANGESPLIT_TRANSFORM_DEPENDENCE_FAULTS_H

#include "plugin/gcc.h"

namespace rangesplit {

/* Rewrite the accesses in LOOP that the analysis would misjudge.  The plugin's
   overlap tests rest on it, as do GCC's passes for a loop that is cleaned.  */
void mend_for_dependence_analysis (class loop *loop);

} // namespace rangesplit

#endif
