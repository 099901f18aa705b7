/* What can be believed of a value on entry to a loop.

   A guard uses a value that the loop may never look at.  Such a value can be
   uninitialized; it can be a bool that GCC has loaded early from bytes that
   hold something else; and it can lie outside its recorded range, which GCC may
   take from an assumption that stands only ahead of the uses.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_ANALYSIS_ENTRY_VALUES_H
#define RANGESPLIT_ANALYSIS_ENTRY_VALUES_H

#include "gimple-passes/analysis/integer.h"
#include "gimple-passes/analysis/loop-shape.h"

namespace rangesplit {

class entry_values
{
public:
  explicit entry_values (const loop_shape &shape);

  /* Whether the invariant VALUE is a proper value of its type.  */
  bool well_defined_p (tree value) const;

  /* The range of NAME, a countable SSA name that is defined outside the loop.
     It holds once the doubtful ranges are gone.  */
  interval range_of (tree name, unsigned depth = 0) const;

  /* Add to NAMES those whose recorded ranges GCC must forget before EXPR is
     evaluated ahead of the loop.  */
  void add_doubtful (tree expr, std::set<tree> &names) const;

private:
  bool certainly_runs_p (const gimple *stmt) const;
  bool relied_on_p (tree name, unsigned depth = 0) const;
  bool collect_sources (tree value, std::set<tree> &sources) const;

  const loop_shape &m_shape;
  /* The statements that the first iteration runs before it can leave.  */
  std::set<const gimple *> m_opening;
};

} // namespace rangesplit

#endif
