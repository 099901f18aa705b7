/* New code that runs some or all of the iterations of a flat loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_VECTOR_BYPASS_H
#define RANGESPLIT_VECTOR_BYPASS_H

#include "gimple-passes/vector/piece.h"
#include "plugin/settings.h"

namespace rangesplit {

/* The paths of the new code carry loop_variables.  Each must be given to finish
   or to hand_back before the bypass is closed.  */

class bypass
{
public:
  explicit bypass (const flat_loop &flat) : m_flat (flat), m_slots (flat) {}

  /* Cut the edge into the loop and its versions, and start a path there.  The
     remark, should the new code be dropped, names ORIGIN.  */
  code_path open (feature origin);

  /* The loop's number of iterations, which that path has computed.  */
  tree count () const { return m_count; }

  /* PATH has run every iteration, or leaves the rest to the user's loop.  */
  void finish (const code_path &path) { m_finished.push_back (path); }
  void hand_back (const code_path &path) { m_unfinished.push_back (path); }

  /* Lead the paths into the old code and past it.  The new loops can then be
     analyzed, and one of the next two must follow.  */
  void close ();
  void commit ();
  void abandon ();

private:
  void lead_past_loop ();
  void resume_scalar_loop ();

  const flat_loop &m_flat;
  const loop_variables m_slots;
  tree m_count = NULL_TREE;
  gcall *m_switch = nullptr;

  /* The edge into the old code, which is open while the pieces are written.  */
  basic_block m_old_entry = nullptr;

  std::vector<code_path> m_finished, m_unfinished;

  /* The variables where the user's loop takes over.  */
  std::vector<tree> m_resume;
};

} // namespace rangesplit

#endif
