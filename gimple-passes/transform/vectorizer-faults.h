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

/* Keep LOOP scalar if it has an access that the vectorizer mishandles: one that
   may throw out of the function, or a masked one to a named address space.  */
void protect_special_accesses (class loop *loop);

/* Mend what the vectorizer has made of the current function.  */
void mend_after_vectorizer ();

} // namespace rangesplit

#endif
