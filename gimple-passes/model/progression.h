/* Values that gain the same in every iteration, as expressions.

   Unlike an affine value, which is exact under its premises, a progression
   wraps in its type and holds throughout.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_MODEL_PROGRESSION_H
#define RANGESPLIT_MODEL_PROGRESSION_H

#include "plugin/gcc.h"

namespace rangesplit {

/* BASE + k * STEP in iteration k.  Both are valid ahead of the loop.  */

struct progression
{
  tree base;
  tree step;

  /* An expression for the value in the iteration with the given NUMBER.  */
  tree at (tree number) const;

  /* STEP, if it is a constant small enough that sums of it cannot wrap.  */
  std::optional<HOST_WIDE_INT> fixed_step () const;
};

/* NAME as a progression in LOOP.  */
std::optional<progression> progression_of (class loop *loop, tree name);

/* A progression whose step is a known number.  */

struct ramp
{
  tree base;
  HOST_WIDE_INT step;

  tree at (tree number) const
  {
    return step ? progression{ base, ssize_int (step) }.at (number) : base;
  }
  ramp one_earlier () const { return { at (size_int (-1)), step }; }
};

/* A - B, if that is a constant.  */
std::optional<HOST_WIDE_INT> distance_between (const ramp &a, const ramp &b);

} // namespace rangesplit

#endif
