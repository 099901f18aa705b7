/* A scalar copy of a loop for its short runs.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_EMIT_SHORT_RUNS_H
#define RANGESPLIT_EMIT_SHORT_RUNS_H

#include "gimple-passes/emit/copier.h"
#include "gimple-passes/plan/plan.h"

namespace rangesplit {

struct short_copy
{
  region_copy code;
  basic_block entrance;
};

/* Make the copy that is WANTED.  If that gives the length of a run, send the
   short ones there; if not, the caller does.  */
short_copy add_short_copy (const short_runs &wanted);

/* Let no later change touch the loops of COPY.  */
void mark_plain (const region_copy &copy);

/* Do both for runs of a given length, ahead of another change to the loop.  */
void keep_plain_copy (const short_runs &wanted);

} // namespace rangesplit

#endif
