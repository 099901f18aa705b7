/* A scalar copy of a loop for its short runs.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/emit/short-runs.h"
#include "gimple-passes/emit/directives.h"
#include "gimple-passes/emit/values.h"
#include "gimple-passes/math/word.h"
#include "gimple-passes/emit/profile.h"
#include "gimple-passes/model/marks.h"

namespace rangesplit {

/* Either loop is right for any count, so an inexact one does no harm.  */

short_copy
add_short_copy (const short_runs &wanted)
{
  region_copy code = copy_loop (wanted.copied);
  keep_scalar (code.block_for[wanted.measured->header]->loop_father);
  basic_block entrance = open_entrance (code.loop);
  if (wanted.latches)
    {
      tree latches = emit_opaquely (wanted.copied,
				    fold_convert (sizetype, wanted.latches));
      edge way_in = loop_preheader_edge (wanted.copied);

      /* The likelier way is laid out first, which matters only to a short call.
       */
      profile_probability chance
	  = profile_probability::guessed_always ().apply_scale (
	      loop_depth (wanted.measured) > 1 ? 5 : 6, 10);
      branch_off (
	  way_in,
	  compare (GE_EXPR, latches, size_int (wanted.least_iterations - 1)),
	  chance, entrance, state_on (way_in));
    }
  return { code, entrance };
}

void
mark_plain (const region_copy &copy)
{
  for (basic_block bb : copy.blocks)
    put_mark (bb->loop_father, mark::plain);
}

void
keep_plain_copy (const short_runs &wanted)
{
  replaced_region region (wanted.copied);
  mark_plain (add_short_copy (wanted).code);
  region.recount ();
}

} // namespace rangesplit
