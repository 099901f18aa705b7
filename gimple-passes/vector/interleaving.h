/* Running several iterations of a vectorized loop at a time, when it is long.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_VECTOR_INTERLEAVING_H
#define RANGESPLIT_VECTOR_INTERLEAVING_H

#include "gimple-passes/model/term.h"

namespace rangesplit {

/* Just ahead of the vectorizer, note which loops it may take.  */
void note_scalar_loops ();

/* Whether LOOP is one of those, and still has one block.  */
bool noted_p (class loop *loop);

struct interleaving
{
  class loop *loop;

  /* How often the loop repeats: its iterations but one.  */
  tree repeats;
  unsigned copies;

  /* The header PHIs that count.  */
  std::map<tree, ramp> counters;

  /* For each header PHI that can be several accumulators, how they combine.  */
  std::map<tree, tree_code> accumulators;

  /* The size of one iteration.  */
  unsigned instructions;

  /* From so many REPEATS on, the loop counts as long.  */
  unsigned least_repeats;

  /* The way to interleave LOOP, which was noted, if it has become vector code
     and would gain.  */
  static std::optional<interleaving> of (class loop *loop);

  /* Between begin_surgery and end_surgery.  */
  void carry_out () const;
};

} // namespace rangesplit

#endif
