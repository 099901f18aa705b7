/* Loops in which GCC's vector code would read beyond an interleaved stream.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_FIND_OVERREADS_H
#define RANGESPLIT_FIND_OVERREADS_H

#include "plugin/gcc.h"

namespace rangesplit {

/* Whether LOOP, which has one block and makes REDUCTION_STEPS in all, may be
   such a loop.  */
bool may_overread_p (class loop *loop, HOST_WIDE_INT reduction_steps);

} // namespace rangesplit

#endif
