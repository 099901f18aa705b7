/* Positions that advance in some iterations and jump in others.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_MODEL_CURSOR_H
#define RANGESPLIT_MODEL_CURSOR_H

#include "gimple-passes/model/loop-shape.h"

namespace rangesplit {

/* Whether VALUE is the same in every iteration unless memory changes.  FUEL
 * bounds the depth of the search.  */
bool fixed_p (const loop_shape &shape, tree value, unsigned fuel = 6);

/* A header PHI, or a load from a place that the loop stores to.  */

class cursor
{
public:
  /* The one that VALUE is, give or take some offset.  */
  static std::optional<cursor> behind (const loop_shape &shape, tree value);

  /* Which way it moves, if it does so on some paths and jumps on others.  */
  std::optional<int> direction_between_jumps () const;

  /* Whether the value falls as the cursor rises.  */
  bool negated = false;

private:
  cursor (const loop_shape &shape, gimple *origin)
      : m_shape (shape), m_origin (origin)
  {
  }
  std::optional<int> direction_to (tree value, bool &forks,
				   unsigned fuel) const;
  std::vector<gimple *> stores () const;

  const loop_shape &m_shape;
  gimple *m_origin;
  mutable unsigned m_visits = 0;
};

} // namespace rangesplit

#endif
