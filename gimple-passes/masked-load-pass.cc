/* The pass that tells GCC that a masked load stores nothing.

   The intrinsics are declared as if they could write any memory, so a loop with
   one reloads its bounds and pointers in each iteration and cannot be split.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/passes.h"
#include "gimple-passes/analysis/loop-shape.h"
#include "plugin/masks.h"
#include "plugin/settings.h"

namespace rangesplit {
namespace {

bool
wanted_p (const gimple *stmt)
{
  std::optional<masked_access> access = masked_access_of (stmt);
  if (!access || access->stores || !gimple_vdef (stmt)
      || CONSTANT_CLASS_P (access->mask))
    return false;
  return settings_at (stmt).enabled (feature::masks);
}

class masked_load_pass : public gimple_opt_pass
{
public:
  explicit masked_load_pass (gcc::context *context)
      : gimple_opt_pass (gimple_pass_data ("rangesplit_loads"), context)
  {
  }

  bool gate (function *fn) final
  {
    return optimize && !optimize_debug && flag_tree_loop_optimize
	   && !fn->can_throw_non_call_exceptions;
  }

  unsigned execute (function *fn) final;
};

/* Calls outside loops, and other functions, keep the target's declaration.  */

unsigned
masked_load_pass::execute (function *fn)
{
  std::map<tree, tree> pure_twins;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    if (bb_loop_depth (bb) > 0)
      for (gimple *stmt : statements_of ({ bb }))
	if (wanted_p (stmt))
	  {
	    tree &twin = pure_twins[gimple_call_fndecl (stmt)];
	    if (!twin)
	      twin = copy_node (gimple_call_fndecl (stmt));
	    DECL_PURE_P (twin) = true;
	    tree clobbered = gimple_vdef (stmt);
	    unlink_stmt_vdef (stmt);
	    gimple_set_vdef (stmt, NULL_TREE);
	    release_ssa_name (clobbered);
	    gimple_call_set_fndecl (stmt, twin);
	    update_stmt (stmt);
	  }
  if (!pure_twins.empty ())
    cgraph_edge::rebuild_edges ();
  return 0;
}

} // namespace

opt_pass *
make_masked_load_pass (gcc::context *context)
{
  return new masked_load_pass (context);
}

} // namespace rangesplit
