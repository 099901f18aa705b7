/* Keeping clear of what some versions of GCC vectorize wrongly.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_TRANSFORM_VECTORIZER_FAULTS_H
#define RANGESPLIT_TRANSFORM_VECTORIZER_FAULTS_H

#include "plugin/gcc.h"

namespace rangesplit {

/* Mend the innermost LOOP, between if-conversion and the vectorizer.  Any
   feature can hand these faults a loop, or a short trip count, that they would
   not have met without the plugin.  */
void mend_for_vectorizer (class loop *loop);

/* Likewise for a LOOP with several exits, which is not vectorized on the
   plugin's account, nor at all where that could make it fault.  */
void protect_early_exits (class loop *loop);

/* Keep LOOP scalar if one of its loads or stores may throw.  The vectorizer
   minds that only if the function has a handler.  */
void protect_throwing_accesses (class loop *loop);

} // namespace rangesplit

#endif
