/* Loops in which GCC's vector code would swap two accesses to one element.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_FIND_REORDERINGS_H
#define RANGESPLIT_FIND_REORDERINGS_H

#include "plugin/gcc.h"

namespace rangesplit {

/* Whether LOOP, which has been if-converted, may be such a loop.  */
bool may_reorder_dependence_p (class loop *loop);

} // namespace rangesplit

#endif
