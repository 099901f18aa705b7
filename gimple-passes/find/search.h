/* Finding loops that leave on what they read.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_FIND_SEARCH_H
#define RANGESPLIT_FIND_SEARCH_H

#include "gimple-passes/model/sweep.h"
#include "plugin/scans.h"

namespace rangesplit {

/* A search is counted in positions.  An iteration takes one, or several if the
   loop has been unrolled.  */

struct search
{
  /* Elements that lie side by side, one for each position.  */
  struct stream
  {
    /* The address at each position.  */
    ramp address;

    /* Whether the loop is sure to read the element at any position that it
       comes to, rather than only at those that it passes.  */
    bool eager;
  };

  /* Its limit includes all that the search requires, but for PREMISE.  */
  sweep loop;
  scan_target target;
  std::vector<stream> streams;
  unsigned element_bytes;
  unsigned positions_per_iteration;

  /* A lane_test that holds at each position that the loop must see for itself.
     Its elements are those of the first iteration's first position.  */
  term stop;

  /* Likewise, and exactly, for the loop's one tally; or null.  */
  term counted;

  /* What those two tests take for granted.  Unlike the limit it may name the
     leaders, and so can be computed only after an iteration.  */
  tree premise = boolean_true_node;

  bool backwards_p () const { return streams[0].address.step < 0; }
  unsigned lanes () const { return target.vector_bytes / element_bytes; }

  /* The index of the stream that holds ELEMENT, if one does.  */
  std::optional<size_t> stream_of (const term_node &element) const;
};

/* The search that the innermost SHAPE makes, or nothing if it is unlike one. */
std::optional<outcome<search>> find_search (const loop_shape &shape,
					    const scan_target &target);

} // namespace rangesplit

#endif
