/* Machine arithmetic for exact bounds and guards.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_TRANSFORM_EMITTER_H
#define RANGESPLIT_TRANSFORM_EMITTER_H

#include "gimple-passes/analysis/clearance.h"
#include "gimple-passes/analysis/counted-loop.h"

namespace rangesplit {

/* A variable that stands in expressions for an opaque copy of VALUE.  */

struct stand_in
{
  tree variable;
  tree value;
};

/* Builds GENERIC expressions that can be evaluated just ahead of a loop.  They
   never fault or overflow.  */

class emitter
{
public:
  /* With STAND_INS, doubtful values are replaced, and listed there.  Without,
     the results may be used only where the loop itself uses their symbols.  */
  explicit emitter (const counted_loop &loop,
		    std::map<symbol, stand_in> *stand_ins = nullptr)
      : known (loop.certain), m_loop (loop), m_stand_ins (stand_ins)
  {
  }

  /* FORM, wrapped into the integer type TYPE.  */
  tree value (const linear &form, tree type) const;

  /* The condition "FORM >= 0", or null if no machine type is wide enough.  */
  tree test (const linear &form) const;

  /* EXPR, a value or a memory reference, as the first iteration has it.  It
     must be invariant, or cleared for the loop's cells.  */
  tree hoisted (tree expr) const;

  /* The condition that NEEDED is met.  */
  tree test (const clearance &needed) const;

  /* What holds where the expressions will be evaluated.  */
  knowledge known;

private:
  tree value_of_symbol (symbol name, tree type) const;
  std::vector<tree> types_for (const linear &form) const;

  const counted_loop &m_loop;
  std::map<symbol, stand_in> *m_stand_ins;
};

} // namespace rangesplit

#endif
