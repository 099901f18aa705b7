/* What the plugin remembers about a loop.  Copies of a loop inherit its marks,
   whichever pass makes them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_MODEL_MARKS_H
#define RANGESPLIT_MODEL_MARKS_H

#include "gimple-passes/math/outcome.h"

namespace rangesplit {

/* These are spare bits among a loop's constraints.  Bits 2 to 15 belong to
   report/census.cc.  */

enum class mark : unsigned
{
  /* GCC's passes would not have met the loop in this form but for the plugin.
   */
  exposed = 1U << 16,

  /* Its unroll factor of 1 is the plugin's, and not the user's.  */
  kept_rolled = 1U << 17,

  /* It poses as endless, so that the running pass leaves it alone.  */
  screened = 1U << 18,
  /* It has had that done to it, and does not get it again.  */
  split = 1U << 19,
  versioned = 1U << 20,
  unrolled = 1U << 21,
  /* It runs only after a copy of its first iteration that short calls leave by.
   */
  long_path = 1U << 22,
  /* It is a main loop whose cells have become PHIs that pass loaded values
     along.  */
  promoted = 1U << 23,
  /* It runs windows of only some widths, and a copy runs the others.  */
  parted_by_width = 1U << 24,
  /* It takes the short runs of a changed loop, and stays as the user wrote it.
   */
  plain = 1U << 25
};

inline bool
marked_p (const class loop *loop, mark which)
{
  return loop->constraints & static_cast<unsigned> (which);
}

inline void
put_mark (class loop *loop, mark which)
{
  loop->constraints |= static_cast<unsigned> (which);
}

inline void
take_mark (class loop *loop, mark which)
{
  loop->constraints &= ~static_cast<unsigned> (which);
}

/* Mark as exposed LOOP, the loops in it and those around it.  */
void expose (class loop *loop);

/* Whether LOOP is exposed, or may be and has lost its mark.  */
bool exposed_p (const class loop *loop);

/* Whether the current function holds, or has held, such a loop.  */
bool any_loop_exposed_p ();

/* A refusal if the user has asked for one copy of the body of LOOP.  */
std::optional<refusal> why_one_copy (const class loop *loop);

} // namespace rangesplit

#endif
