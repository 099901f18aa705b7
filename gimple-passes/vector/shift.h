/* Loops that only move the elements of an array along it, as in a delay line.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_VECTOR_SHIFT_H
#define RANGESPLIT_VECTOR_SHIFT_H

#include "gimple-passes/vector/flat-loop.h"

namespace rangesplit {

/* FLAT stores only what LOAD has read, before STORE can have reached that.  */

struct shift
{
  const flat_loop &flat;
  const memory_access &load, &store;

  /* FLAT as such a loop, if it may also become a call.  */
  static std::optional<shift> of (const flat_loop &flat);

  /* Have memmove do the work, unless it is short.  The flow graph then needs a
     clean-up.  */
  void carry_out () const;
};

} // namespace rangesplit

#endif
