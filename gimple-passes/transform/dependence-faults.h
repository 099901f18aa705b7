/* Keeping GCC's dependence analysis from being misled by the path of an access.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_TRANSFORM_DEPENDENCE_FAULTS_H
#define RANGESPLIT_TRANSFORM_DEPENDENCE_FAULTS_H

#include "plugin/gcc.h"

namespace rangesplit {

/* Rewrite the accesses in LOOP that the analysis would misjudge.  The plugin's
   overlap tests rest on it, as do GCC's passes for a loop that is cleaned.  */
void mend_for_dependence_analysis (class loop *loop);

/* Where the vectorizer would swap two accesses of LOOP that meet if their
   pointers are equal, make it test those pointers.  */
void expose_reorderings (class loop *loop);

} // namespace rangesplit

#endif
