/* Keeping clear of what some versions of GCC vectorize wrongly.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_TRANSFORM_VECTORIZER_FAULTS_H
#define RANGESPLIT_TRANSFORM_VECTORIZER_FAULTS_H

#include "plugin/gcc.h"

namespace rangesplit {

/* Any feature can hand these faults a loop, or a short trip count, that they
   would not have met without the plugin.  Each LOOP below is an innermost
   one, between if-conversion and the vectorizer.  */

/* Rewrite what would be vectorized wrongly.  This costs no speed, so it is for
   each loop of one block, before anything is asked about it.  */
void mend_for_vectorizer (class loop *loop);

/* Keep LOOP scalar, or unmasked, where that is the safe side.  This costs
   speed, so it is only for a function in which a loop has been changed.  A loop
   with several exits is never vectorized on the plugin's account.  */
void restrain_vectorizer (class loop *loop);

/* Keep it from a faulty epilogue for LOOP, whose form is now final.  */
void restrain_epilogue (class loop *loop);

/* Keep either vectorizer from fusing the products in BLOCKS, if -ffp-contract
   forbids it.  */
void keep_products_rounded (const std::vector<basic_block> &blocks);

/* Give the arrays of LOOP the alignment that its vector epilogue may assume. */
void align_arrays (class loop *loop);

/* Mend what the vectorizer has made of the current function.  */
void mend_after_vectorizer ();

} // namespace rangesplit

#endif
