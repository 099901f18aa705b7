/* Sparing a vector loop the shuffles that only put its lanes in order.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_VECTOR_SHUFFLES_H
#define RANGESPLIT_VECTOR_SHUFFLES_H

#include "plugin/gcc.h"

namespace rangesplit {

/* For each lane of a result, the lane of the operands that it comes from.  */
using selector = std::vector<unsigned>;

/* STMT is computed from its operands as they lie.  ORDER then gives its value
   from that result.  If STMT is a shuffle, PICKS takes the place of its own
   selector, and is empty if there is nothing left to do.  */

struct unordered_value
{
  gimple *stmt;
  selector order, picks;
};

struct postponed_shuffles
{
  /* In the order of the body.  */
  std::vector<unordered_value> values;

  /* The cycles that an iteration saves, roughly.  */
  unsigned saving;

  /* Those of LOOP, which has one block, if it would gain.  */
  static std::optional<postponed_shuffles> of (class loop *loop);

  void carry_out () const;
};

} // namespace rangesplit

#endif
