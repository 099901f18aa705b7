/* The way back from the user's loop into a main loop.

     slack = 2;
     for (;;)
       {
	 the user's loop, for SLACK iterations or to its end;
	 if (the guards hold, and the next event is far enough)
	   the main loop, up to that event, slack = 1;
	 else
	   slack = 3 * slack + 3;
       }

   So the shortest calls meet no guard, each event happens in the user's own
   code, and guards that keep failing are tried ever more seldom.  Where a
   guard only waits for a counter, the slack is what that still lacks.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef RANGESPLIT_EMIT_WAY_BACK_H
#define RANGESPLIT_EMIT_WAY_BACK_H

#include "gimple-passes/emit/copier.h"
#include "gimple-passes/model/clearance.h"

namespace rangesplit {

class way_back
{
public:
  /* Make the copy PLAIN of the loop MAIN, which ENTRANCE leads into, run first.
     If CLOSING_TEST is not null, it ends each iteration of PLAIN, and stays for
     SURE_TO_FOLLOW more of them, an expression in the header PHIs of MAIN.  */
  way_back (class loop *main, region_copy &plain, basic_block entrance,
	    gcond *closing_test, tree sure_to_follow);

  /* What the header PHIs of the main loop start with.  */
  const loop_state &state () const { return m_state; }

  /* Where control goes, with such a state, when a guard fails, and when the
     main loop has ended short of the whole.  */
  basic_block after_failure () const { return m_failure; }
  basic_block after_stretch () const { return m_success; }

  /* Likewise when a guard fails that will hold in ITERATIONS more.  */
  basic_block after_early_attempt (tree iterations);

  /* A condition that NEEDED, which has witnesses, is met.  */
  tree witnessed (const clearance &needed);

  /* Once the blocks have their counts for one round, give them those for all.
   */
  void count_rounds () const;

private:
  region_copy &m_plain;
  basic_block m_start, m_header, m_latch, m_failure, m_success;
  loop_state m_state;
  tree m_slack;
};

} // namespace rangesplit

#endif
