/* New code that runs some or all of the iterations of a flat loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/vector/bypass.h"
#include "gimple-passes/emit/directives.h"
#include "gimple-passes/emit/trial.h"
#include "gimple-passes/model/loop-shape.h"
#include "gimple-passes/model/marks.h"
#include "plugin/remarks.h"

namespace rangesplit {

code_path
bypass::open (feature origin)
{
  edge entry;
  if (m_flat.version_test)
    {
      gimple_stmt_iterator gsi = gsi_for_stmt (m_flat.version_test);
      gsi_prev (&gsi);
      entry = split_block (gimple_bb (m_flat.version_test), gsi_stmt (gsi));
    }
  else
    entry = single_pred_edge (split_edge (loop_preheader_edge (m_flat.loop)));
  code_path path (entry->src);
  m_old_entry = entry->dest;
  remove_edge (entry);

  path.variables.resize (m_slots.size ());
  path.variables[loop_variables::done] = size_zero_node;
  for (unsigned i = 0; i < m_flat.reductions.size (); i++)
    path.variables[m_slots.reduction (i)] = PHI_ARG_DEF_FROM_EDGE (
	m_flat.reductions[i].phi, loop_preheader_edge (m_flat.loop));

  m_switch = start_trial (
      { trial::no_scalar_masks, origin, location_of (m_flat.loop), {} });
  path.append (m_switch);
  code_path pieces = path.branch (gimple_call_lhs (m_switch),
				  profile_probability::always ());
  m_unfinished.push_back (path);

  m_count = pieces.compute (m_flat.count);
  return pieces;
}

static code_path
join_all (const std::vector<code_path> &paths)
{
  code_path all = paths.front ();
  for (unsigned i = 1; i < paths.size (); i++)
    all.join (paths[i]);
  return all;
}

void
bypass::lead_past_loop ()
{

  for (code_path &path : m_finished)
    path.variables[loop_variables::done] = NULL_TREE;
  code_path finished = join_all (m_finished);
  std::map<tree, tree> results;
  for (unsigned i = 0; i < m_flat.results.size (); i++)
    results[m_flat.results[i]] = finished.variables[m_slots.result (i)];
  tree last = size_binop (MINUS_EXPR, m_count, size_one_node);
  for (const auto &[name, counts] : m_flat.counting_results)
    results[name]
	= finished.compute (fold_convert (TREE_TYPE (name), counts.at (last)));

  edge exit = single_exit (m_flat.loop);
  edge past = connect (finished.end (), exit->dest, EDGE_FALLTHRU,
		       profile_probability::always ());
  for (auto gsi = gsi_start_phis (exit->dest); !gsi_end_p (gsi);
       gsi_next (&gsi))
    {
      tree value = PHI_ARG_DEF_FROM_EDGE (gsi.phi (), exit);
      add_phi_arg (gsi.phi (),
		   results.count (value) ? results[value]
					 : unshare_expr (value),
		   past, UNKNOWN_LOCATION);
    }
}

void
bypass::close ()
{
  code_path unfinished = join_all (m_unfinished);
  m_resume = unfinished.variables;
  connect (unfinished.end (), m_old_entry, EDGE_FALLTHRU,
	   profile_probability::always ());
  if (!m_finished.empty ())
    lead_past_loop ();

  calculate_dominance_info (CDI_DOMINATORS);
  mark_virtual_operands_for_renaming (cfun);
  update_ssa (TODO_update_ssa_only_virtuals);
  scev_reset ();
}

/* Start the counters of the user's loop where the pieces stop.  */

void
bypass::resume_scalar_loop ()
{
  edge entry = loop_preheader_edge (m_flat.scalar);
  code_path preheader (split_edge (entry));
  entry = loop_preheader_edge (m_flat.scalar);
  for (const auto &[phi, counts] : m_flat.scalar_counters)
    SET_USE (PHI_ARG_DEF_PTR_FROM_EDGE (phi, entry),
	     preheader.compute (
		 fold_convert (TREE_TYPE (gimple_phi_result (phi)),
			       counts.at (m_resume[loop_variables::done]))));
  for (unsigned i = 0; i < m_flat.reductions.size (); i++)
    SET_USE (PHI_ARG_DEF_PTR_FROM_EDGE (m_flat.reductions[i].phi, entry),
	     m_resume[m_slots.reduction (i)]);
}

/* Debug binds after LOOP may name its values without passing through a PHI.  */

static void
forget_debug_uses_after (class loop *loop)
{
  auto forget = [loop] (tree name) {
    if (!name || TREE_CODE (name) != SSA_NAME)
      return;
    imm_use_iterator uses;
    gimple *user;
    FOR_EACH_IMM_USE_STMT (user, uses, name)
      if (gimple_debug_bind_p (user)
	  && !flow_bb_inside_loop_p (loop, gimple_bb (user)))
	{
	  gimple_debug_bind_reset_value (user);
	  update_stmt (user);
	}
  };
  for (auto gsi = gsi_start_phis (loop->header); !gsi_end_p (gsi);
       gsi_next (&gsi))
    forget (gimple_phi_result (gsi.phi ()));
  for (gimple *stmt : statements_of ({ loop->header }))
    forget (gimple_get_lhs (stmt));
}

void
bypass::commit ()
{
  if (!integer_zerop (m_resume[loop_variables::done]))
    resume_scalar_loop ();
  forget_debug_uses_after (m_flat.loop);
  if (m_flat.version_test)
    fold_loop_internal_call (m_flat.version_test, boolean_false_node);

  class loop *scalar = m_flat.scalar;
  expose (scalar);
  keep_small (scalar);
  free_numbers_of_iterations_estimates (scalar);
  scev_reset ();

  profile_count entries = single_pred (m_old_entry)->count;
  if (entries.initialized_p () && m_old_entry->count.nonzero_p ())
    scale_loop_frequencies (scalar,
			    entries.probability_in (m_old_entry->count));
  for (basic_block bb = loop_preheader_edge (scalar)->src;
       bb != single_pred (m_old_entry); bb = single_pred (bb))
    bb->count = entries;
}

void
bypass::abandon ()
{
  stop_holding_claims ();
  fold_loop_internal_call (m_switch, boolean_false_node);
}

} // namespace rangesplit
