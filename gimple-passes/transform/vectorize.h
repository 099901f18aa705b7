/* Handing a loop that the plugin has cleaned to GCC's vectorizer.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_TRANSFORM_VECTORIZE_H
#define RANGESPLIT_TRANSFORM_VECTORIZE_H

#include "gimple-passes/analysis/loop-shape.h"

namespace rangesplit {

/* Have LOOP vectorized as -O3 would, also at -O2, unless the user has asked
   for something else.  */
void offer_to_vectorizer (class loop *loop);

/* Leave LOOP to the user's own options again.  */
void withdraw_offer (class loop *loop);

/* Whether LOOP is or can be put before the vectorizer in that way.  */
bool open_to_vectorizer_p (class loop *loop);

/* Have GCC unroll LOOP, or its vector loop, FACTOR times.  */
void unroll_after_vectorizer (class loop *loop, unsigned factor);

/* Undo what offer_to_vectorizer did to GCC's options.  */
void restore_vectorizer_options ();

} // namespace rangesplit

#endif
