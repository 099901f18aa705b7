/* The pass that has helpers inlined into the loops that call them, and the one
   that takes charge of those loops afterwards.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/find/helper-calls.h"
#include "gimple-passes/model/helpers.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/model/source-terms.h"
#include "gimple-passes/plan/budget.h"
#include "plugin/gimple-passes.h"
#include "plugin/remarks.h"

namespace rangesplit {
namespace {

/* Whether the user leaves it to the compiler what is inlined into FNDECL.  */

bool
may_inline_into_p (tree fndecl)
{
  return opt_for_fn (fndecl, optimize) >= 2
	 && !opt_for_fn (fndecl, optimize_size)
	 && opt_for_fn (fndecl, flag_inline_functions)
	 && opt_for_fn (fndecl, flag_inline_small_functions)
	 && !opt_for_fn (fndecl, flag_no_inline) && !flag_sanitize
	 && !global_options_set.x_param_max_inline_insns_single
	 && !global_options_set.x_param_max_inline_insns_auto;
}

/* The function of the source that NODE is, or is a clone of.  */

tree
origin_of (const cgraph_node *node)
{
  while (node->clone_of)
    node = node->clone_of;
  return DECL_ORIGIN (node->former_clone_of ? node->former_clone_of
					    : node->decl);
}

/* The helper itself stays as it is, with its profile, if anything needs it.  */

void
inline_helper (cgraph_edge *call, cgraph_node *root, unsigned depth = 0)
{
  cgraph_node *helper = call->callee->ultimate_alias_target ();
  tree origin = origin_of (helper);
  note_helper (
      root->decl, origin,
      instruction_bytes
	  * size_of_copy (helper, !helpers_of (root->decl).count (origin)));
  sreal frequency = call->sreal_frequency ();
  inline_call (call, false, nullptr, nullptr, false);
  for (cgraph_edge *inner : usual_calls_of (call->callee, frequency))
    if (helper_call_p (inner, root, depth + 1))
      inline_helper (inner, root, depth + 1);
}

/* Return whether ROOT has changed.  */

bool
inline_helpers (cgraph_node *root)
{
  settings given = settings_of (root->decl);
  const ipa_size_summary *summary = ipa_size_summaries->get (root);
  if (!summary || !given.enabled (feature::nests)
      || !may_inline_into_p (root->decl))
    return false;
  uint64_t room = room_for_helpers (instruction_bytes * summary->size, given);
  bool changed = false;
  for (const helper_calls &group : find_helper_calls (root))
    if (uint64_t bytes = uint64_t (instruction_bytes) * group.growth;
	bytes <= room && may_change_loop (given))
      {
	room -= bytes;
	count_changed_loop ();
	for (cgraph_edge *call : group.calls)
	  inline_helper (call, root);
	changed = true;
      }
  if (changed)
    ipa_update_overall_fn_summary (root);
  return changed;
}

class inlining_pass : public ipa_opt_pass_d
{
public:
  explicit inlining_pass (gcc::context *context)
      : ipa_opt_pass_d ({ IPA_PASS, "rangesplit_inline", OPTGROUP_LOOP,
			  TV_PLUGIN_RUN, 0, 0, 0, 0, 0 },
			context, nullptr, nullptr, nullptr, nullptr, nullptr,
			nullptr, 0, nullptr, nullptr)
  {
  }

  unsigned execute (function *) final
  {
    if (!ipa_fn_summaries || !ipa_size_summaries)
      return 0;

    /* Inlining reorders the nodes, and removes only aliases.  */
    std::vector<cgraph_node *> roots;
    cgraph_node *node;
    FOR_EACH_DEFINED_FUNCTION (node)
    if (!node->inlined_to && !node->alias && !node->thunk)
      roots.push_back (node);
    bool changed = false;
    for (cgraph_node *root : roots)
      changed |= inline_helpers (root);
    return changed ? TODO_remove_functions : 0;
  }
};

/* Whether STMT, of a helper, makes an access, or takes what one has loaded.
 That may by now be a variable of the caller's.  */

bool
touches_memory_p (gimple *stmt)
{
  std::vector<tree> names = names_read_by (stmt);
  return gimple_vuse (stmt)
	 || std::any_of (names.begin (), names.end (), [] (tree name) {
	      gimple *def = SSA_NAME_DEF_STMT (name);
	      return gimple_assign_load_p (def)
		     || (gimple_assign_ssa_name_copy_p (def)
			 && !SSA_NAME_VAR (name));
	    });
}

class helper_pass : public gimple_opt_pass
{
public:
  explicit helper_pass (gcc::context *context)
      : gimple_opt_pass (gimple_pass_data ("rangesplit_helpers"), context)
  {
  }

  bool gate (function *fn) final { return bytes_of_helpers (fn->decl) != 0; }

  unsigned execute (function *) final;
};

unsigned
helper_pass::execute (function *fn)
{
  std::set<std::pair<class loop *, tree>> seen;
  const std::set<tree> helpers = helpers_of (fn->decl);
  std::set<tree> in_loops;
  for (gimple *stmt : statements_of (blocks_of_function ()))
    if (tree helper = helper_around (stmt, helpers))
      {
	/* A build that was free of warnings stays so.  */
	if (touches_memory_p (stmt))
	  silence_accesses (stmt);
	class loop *loop = gimple_bb (stmt)->loop_father;
	if (!loop_outer (loop) || !seen.emplace (loop, helper).second)
	  continue;
	in_loops.insert (helper);
	expose (loop);
	remark_optimized (location_of (loop), feature::nests,
			  "inlined `" + source_name (helper) + "`");
      }

  /* A helper that has left no trace may be in any loop.  */
  if (in_loops != helpers)
    for (class loop *nest : loops_within (loops_for_fn (fn)->tree_root))
      expose (nest);
  remark_unless_optimized (dump_user_location_t::from_function_decl (fn->decl),
			   feature::nests, "inlined the helpers of a loop");
  return 0;
}

} // namespace

opt_pass *
make_inlining_pass (gcc::context *context)
{
  return new inlining_pass (context);
}

opt_pass *
make_helper_pass (gcc::context *context)
{
  return new helper_pass (context);
}

} // namespace rangesplit
