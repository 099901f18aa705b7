/* Loops in which GCC's vector code would read beyond an interleaved stream.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_FIND_OVERREADS_H
#define RANGESPLIT_FIND_OVERREADS_H

#include "plugin/gcc.h"

namespace rangesplit {

/* Whether LOOP may be such a loop.  */
bool may_overread_p (class loop *loop);

/* Likewise, if its last vector is masked.  */
bool partial_vectors_may_overread_p (class loop *loop);

} // namespace rangesplit

#endif
