/* The memory that a flat loop reaches through each of its streams.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_VECTOR_MEMORY_SEGMENT_H
#define RANGESPLIT_VECTOR_MEMORY_SEGMENT_H

#include "gimple-passes/vector/flat-loop.h"

namespace rangesplit {

/* Accesses of one step, a constant distance apart.  Iteration k touches no
   more than the ACCESS_SIZE bytes at BASE + k * STEP.  */

struct memory_segment
{
  std::vector<const memory_access *> members;

  /* BASE, a sizetype, is OFFSET bytes past the base of the stream SOURCE.  */
  const progression *source;
  HOST_WIDE_INT offset;
  tree base () const;

  /* The distance from the first iteration to the last, as an ssizetype.  */
  tree seg_len;
  HOST_WIDE_INT access_size;

  /* In bytes, of the base and of the step.  */
  unsigned alignment;

  static memory_segment of (const flat_loop &flat, const memory_access &access);

  /* Take in OTHER, which has the same source.  SEG_LEN stays as it is.  */
  void merge (const memory_segment &other);

  void dump (const char *title) const;
};

/* One segment for each cluster of the accesses of FLAT that have a stream.  */
std::vector<memory_segment> segments_of (const flat_loop &flat);

/* Which iterations of two segments, X and Y, must not touch the same byte if
   they share a vector.  Vector code runs one statement for all lanes, and then
   the next.  */

struct hazards
{
  /* A later iteration of X and an earlier one of Y.  */
  bool x_overtakes = false;
  bool y_overtakes = false;

  /* The same iteration of both.  */
  bool reordered = false;

  static hazards between (const flat_loop &flat, const memory_segment &x,
			  const memory_segment &y);
  bool any () const { return x_overtakes || y_overtakes; }
};

} // namespace rangesplit

#endif
