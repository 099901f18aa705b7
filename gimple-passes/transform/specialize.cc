/* Making a copy of a loop use what is true in it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/transform/specialize.h"
#include "gimple-passes/hint-removal.h"
#include "gimple-passes/transform/profile.h"
#include "plugin/builtins.h"
#include "plugin/masks.h"

namespace rangesplit {

void
apply_fact (const fact &known)
{
  if (auto *test = dyn_cast<gcond *> (known.stmt))
    {
      bool side = !integer_zerop (known.value);
      side ? gimple_cond_make_true (test) : gimple_cond_make_false (test);
      update_stmt (test);
      set_chance (test, side, profile_probability::always ());
      return;
    }

  gimple_stmt_iterator at = gsi_for_stmt (known.stmt);
  if (hint_of (known.stmt))
    {
      tree type = TREE_TYPE (gimple_call_arg (known.stmt, 0));
      gimple_call_set_arg (known.stmt, 0, fold_convert (type, known.value));
      replace_hint_by_argument (known.stmt);
    }
  else if (auto *phi = dyn_cast<gphi *> (known.stmt))
    for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
      SET_PHI_ARG_DEF (phi, i, known.value);
  else
    gsi_replace (&at,
		 gimple_build_assign (gimple_get_lhs (known.stmt),
				      unshare_expr (known.value)),
		 false);
}

void
drop_hints (const std::vector<basic_block> &blocks)
{
  for (gimple *stmt : statements_of (blocks))
    if (hint_of (stmt))
      replace_hint_by_argument (stmt);
}

void
keep_small (class loop *loop)
{
  if (loop->inner)
    return;
  loop->dont_vectorize = true;
  loop->force_vectorize = false;
  loop->unroll = 1;
}

bool
unmask (class loop *loop)
{
  bool changed = false;
  for (gimple *stmt : statements_of (blocks_of (loop)))
    if (is_gimple_call (stmt) && !stmt_ends_bb_p (stmt))
      {
	gimple_stmt_iterator at = gsi_for_stmt (stmt);
	if (drop_full_mask (&at) || fold_stmt (&at))
	  {
	    update_stmt (gsi_stmt (at));
	    changed = true;
	  }
      }
  return changed;
}

} // namespace rangesplit
