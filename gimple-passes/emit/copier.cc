/* Copying loops, and routing control between the copies.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/emit/copier.h"
#include "gimple-passes/emit/values.h"
#include "gimple-passes/math/word.h"
#include "gimple-passes/model/loop-shape.h"
#include "gimple-passes/model/marks.h"

namespace rangesplit {

void
begin_surgery ()
{
  free_numbers_of_iterations_estimates (cfun);
  scev_reset ();
  free_dominance_info (CDI_DOMINATORS);
  free_dominance_info (CDI_POST_DOMINATORS);
}

static unsigned
tests_in (class loop *loop)
{
  std::vector<basic_block> blocks = blocks_of (loop);
  return std::count_if (blocks.begin (), blocks.end (), final_condition);
}

/* The versions of the names that stand for the value of an unset variable.  */

static std::set<unsigned>
unset_names ()
{
  std::set<unsigned> versions;
  unsigned version;
  tree name;
  FOR_EACH_SSA_NAME (version, name, cfun)
    if (SSA_NAME_IS_DEFAULT_DEF (name) && !virtual_operand_p (name))
      versions.insert (version);
  return versions;
}

/* Where no definition reaches a use, the update of SSA form makes up such a
   name, and GCC's own checks see nothing wrong.  Those of BEFORE are the
   user's.  */

static void
verify_values_are_set (const std::set<unsigned> &before)
{
  for (unsigned version : unset_names ())
    if (!before.count (version))
      {
	imm_use_iterator uses;
	use_operand_p use;
	FOR_EACH_IMM_USE_FAST (use, uses, ssa_name (version))
	  gcc_assert (is_gimple_debug (USE_STMT (use)));
      }
}

void
end_surgery ()
{
  std::set<unsigned> unset
      = flag_checking ? unset_names () : std::set<unsigned> ();

  /* Value numbering wants no PHIs that only close loops, and will undo them. */
  loops_state_clear (LOOP_CLOSED_SSA);
  loops_state_set (LOOPS_NEED_FIXUP);
  cleanup_tree_cfg (TODO_update_ssa);
  if (flag_checking)
    verify_values_are_set (unset);

  std::map<int, unsigned> tests;
  for (class loop *loop : loops_of_function (LI_ONLY_INNERMOST))
    tests[loop->num] = tests_in (loop);
  auto_bitmap exits;
  bitmap_set_bit (exits, EXIT_BLOCK);
  calculate_dominance_info (CDI_DOMINATORS);
  do_rpo_vn (cfun, single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun)), exits);
  loops_state_set (LOOPS_NEED_FIXUP);
  cleanup_tree_cfg (need_ssa_update_p (cfun) ? TODO_update_ssa : 0);

  /* A check that now stands ahead of one loop may also settle one in the next.
   */
  for (class loop *loop : loops_of_function (LI_ONLY_INNERMOST))
    if (tests_in (loop) != tests[loop->num])
      expose (loop);

  rewrite_into_loop_closed_ssa (nullptr, TODO_update_ssa);
  free_numbers_of_iterations_estimates (cfun);
  scev_reset ();
}

static void
pair_statements (gimple_seq originals, gimple_seq copies, region_copy &copy)
{
  auto next = [] (gimple *stmt) {
    while (stmt && (is_gimple_debug (stmt) || is_a<glabel *> (stmt)))
      stmt = stmt->next;
    return stmt;
  };
  for (gimple *a = next (originals), *b = next (copies); a && b;
       a = next (a->next), b = next (b->next))
    copy.statement_for[a] = b;
}

/* Copy BLOCKS, once the loops that they go to have been declared.  The header
   and latch of KEPT stay as they are.  */

static region_copy
copy_region (std::vector<basic_block> blocks, class loop *kept)
{
  region_copy copy;
  copy.blocks.resize (blocks.size ());
  copy_bbs (blocks.data (), blocks.size (), copy.blocks.data (), nullptr, 0,
	    nullptr, kept, blocks.front ()->prev_bb, false);
  add_phi_args_after_copy (copy.blocks.data (), blocks.size (), nullptr);
  for (size_t i = 0; i < blocks.size (); i++)
    {
      copy.block_for[blocks[i]] = copy.blocks[i];
      pair_statements (phi_nodes (blocks[i]), phi_nodes (copy.blocks[i]), copy);
      pair_statements (bb_seq (blocks[i]), bb_seq (copy.blocks[i]), copy);
    }
  return copy;
}

region_copy
copy_blocks (class loop *loop, const std::vector<basic_block> &blocks,
	     class loop *within)
{
  initialize_original_copy_tables ();
  set_loop_copy (loop, within);
  region_copy copy = copy_region (blocks, loop);
  free_original_copy_tables ();
  return copy;
}

/* An inner loop may own the promise of inlined restrict pointers, which holds
   for one call.  Its copy makes other calls.  GCC renumbers the promises of the
   accesses that it copies, except for those that their loop owns.  */

static std::map<class loop *, unsigned short>
disown_inner_cliques (class loop *loop)
{
  std::map<class loop *, unsigned short> owned;
  for (basic_block bb : blocks_of (loop))
    if (class loop *inner = bb->loop_father;
	inner->owned_clique > 1 && inner->owned_clique != loop->owned_clique)
      owned[inner] = std::exchange (inner->owned_clique, 0);
  return owned;
}

region_copy
copy_loop (class loop *loop)
{
  std::map<class loop *, unsigned short> owned = disown_inner_cliques (loop);
  initialize_original_copy_tables ();
  class loop *twin = duplicate_loop (loop, loop_outer (loop));
  duplicate_subloops (loop, twin);
  region_copy copy = copy_region (blocks_of (loop), loop_outer (loop));
  free_original_copy_tables ();
  for (auto [inner, clique] : owned)
    inner->owned_clique = clique;
  copy.loop = twin;
  return copy;
}

loop_state
state_on (edge e)
{
  loop_state state;
  for (auto gsi = gsi_start_phis (e->dest); !gsi_end_p (gsi); gsi_next (&gsi))
    state.push_back (PHI_ARG_DEF_FROM_EDGE (gsi.phi (), e));
  return state;
}

loop_state
state_in (basic_block header)
{
  loop_state state;
  for (auto gsi = gsi_start_phis (header); !gsi_end_p (gsi); gsi_next (&gsi))
    state.push_back (gimple_phi_result (gsi.phi ()));
  return state;
}

static void
pass_state (edge e, const loop_state &state)
{
  auto value = state.begin ();
  for (auto gsi = gsi_start_phis (e->dest); !gsi_end_p (gsi); gsi_next (&gsi))
    add_phi_arg (gsi.phi (), unshare_expr (*value++), e, UNKNOWN_LOCATION);
}

void
reroute (edge e, basic_block target, const loop_state &state)
{
  redirect_edge_and_branch (e, target);
  redirect_edge_var_map_clear (e);
  pass_state (e, state);
}

edge
insert_iteration (edge on, region_copy &copy, basic_block latch)
{
  edge back = single_succ_edge (copy.block_for[latch]);
  reroute (back, on->dest, state_on (back));
  reroute (on, copy.blocks.front (), state_on (on));
  return back;
}

basic_block
open_way_into (basic_block target, class loop *within)
{
  basic_block way = create_empty_bb (target->prev_bb);
  way->count = profile_count::zero ();
  add_bb_to_loop (way, within);
  loop_state joined;
  for (auto gsi = gsi_start_phis (target); !gsi_end_p (gsi); gsi_next (&gsi))
    {
      tree name = copy_ssa_name (gimple_phi_result (gsi.phi ()));
      create_phi_node (name, way);
      joined.push_back (name);
    }
  pass_state (make_single_succ_edge (way, target, EDGE_FALLTHRU), joined);
  return way;
}

basic_block
open_entrance (class loop *loop)
{
  edge way_in = EDGE_COUNT (loop->header->preds) > 1
		    ? loop_preheader_edge (loop)
		    : nullptr;
  basic_block entrance = open_way_into (loop->header, loop_outer (loop));
  if (way_in)
    reroute (way_in, entrance, state_on (way_in));
  return entrance;
}

/* End BB, which has one successor, as branch_off describes.  */

static edge
end_with_branch (basic_block bb, tree condition, profile_probability leaving,
		 basic_block target, const loop_state &state)
{
  emit_test (bb, condition);
  edge onward = single_succ_edge (bb);
  onward->flags = (onward->flags & ~EDGE_FALLTHRU) | EDGE_TRUE_VALUE;
  onward->probability = leaving.invert ();
  edge away = make_edge (bb, target, EDGE_FALSE_VALUE);
  away->probability = leaving;
  pass_state (away, state);
  return single_succ_edge (split_edge (onward));
}

edge
branch_off (edge on, tree condition, profile_probability leaving,
	    basic_block target, const loop_state &state)
{
  basic_block bb = split_edge (on);
  split_edge (single_succ_edge (bb));
  return end_with_branch (bb, condition, leaving, target, state);
}

edge
branch_on_trial (edge on, const trial &tried, basic_block target,
		 const loop_state &state)
{
  gcall *call = start_trial (tried);
  basic_block bb = split_edge (on);
  gimple_stmt_iterator end = gsi_last_bb (bb);
  gsi_insert_after (&end, call, GSI_NEW_STMT);
  return branch_off (single_succ_edge (bb), gimple_call_lhs (call),
		     profile_probability::very_unlikely (), target, state);
}

gphi *
add_carried_value (class loop *loop, tree first)
{
  tree value = emit_ahead (loop, first);
  gphi *phi = create_phi_node (
      make_ssa_name (TYPE_MAIN_VARIANT (TREE_TYPE (first))), loop->header);
  add_phi_arg (phi, value, loop_preheader_edge (loop), UNKNOWN_LOCATION);
  return phi;
}

edge
add_counted_exit (class loop *loop, edge on, const exit_counter &counter,
		  profile_probability leaving, basic_block target,
		  const loop_state &state)
{
  const gimple *own_test = representative_of (loop);
  tree step = emit_ahead (loop, counter.step);
  tree limit = emit_ahead (loop, counter.limit);
  tree type = TREE_TYPE (limit);
  if (counter.greatest_limit && TREE_CODE (limit) == SSA_NAME
      && gimple_bb (SSA_NAME_DEF_STMT (limit))
	     == loop_preheader_edge (loop)->src)
    record_range (limit, build_one_cst (type), counter.greatest_limit);
  gphi *count = add_carried_value (loop, build_zero_cst (type));

  basic_block bb = split_edge (on);
  tree next
      = emit_in (bb, build2 (PLUS_EXPR, type, gimple_phi_result (count), step));
  add_phi_arg (count, next, loop_latch_edge (loop), UNKNOWN_LOCATION);
  end_with_branch (bb, build2 (counter.code, boolean_type_node, next, limit),
		   leaving, target, state);
  if (own_test)
    gimple_set_location (final_condition (bb), gimple_location (own_test));
  return edge_taken (final_condition (bb), false);
}

edge
edge_after (gimple *stmt)
{
  basic_block bb = gimple_bb (stmt);
  if (!stmt_ends_bb_p (stmt))
    return split_block (bb, stmt);
  for (edge e : bb->succs)
    if (!(e->flags & EDGE_EH) && !loop_exit_edge_p (bb->loop_father, e))
      return e;
  gcc_unreachable ();
}

edge
edge_before (gimple *stmt)
{
  gimple_stmt_iterator previous = gsi_for_stmt (stmt);
  gsi_prev (&previous);
  return gsi_end_p (previous)
	     ? split_block_after_labels (gimple_bb (stmt))
	     : split_block (gimple_bb (stmt), gsi_stmt (previous));
}

} // namespace rangesplit
