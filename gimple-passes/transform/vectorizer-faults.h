/* Keeping clear of what some versions of GCC vectorize wrongly.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_TRANSFORM_VECTORIZER_FAULTS_H
#define RANGESPLIT_TRANSFORM_VECTORIZER_FAULTS_H

#include "plugin/gcc.h"

namespace rangesplit {

/* Any feature can hand these faults a loop, or a short trip count, that they
   would not have met without the plugin.  Both functions take an innermost
   loop, between if-conversion and the vectorizer.  */

/* Deal with what would certainly be vectorized wrongly.  This is for each loop
   of one block, before anything is asked about it.  */
void mend_for_vectorizer (class loop *loop);

/* Keep LOOP scalar, or unmasked, where that is the safe side.  This costs
   speed, so it is only for a function in which a loop has been changed.  A loop
   with several exits is never vectorized on the plugin's account.  */
void restrain_vectorizer (class loop *loop);

/* Mend what the vectorizer has made of the current function.  */
void mend_after_vectorizer ();

} // namespace rangesplit

#endif
