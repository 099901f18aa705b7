/* Loading each part of a vector by itself, where it is only to be widened.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_VECTOR_WIDENING_LOADS_H
#define RANGESPLIT_VECTOR_WIDENING_LOADS_H

#include "plugin/gcc.h"

namespace rangesplit {

/* UNPACK widens lanes of the vector that LOAD reads, from FIRST_LANE on.  */

struct widening_load
{
  gimple *load, *unpack;
  unsigned first_lane;
};

/* Those of LOOP, which has one block, that would spare it a shuffle.  */
std::vector<widening_load> widening_loads_of (class loop *loop);

void load_separately (const std::vector<widening_load> &parts);

} // namespace rangesplit

#endif
