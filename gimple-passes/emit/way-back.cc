/* The way back from the user's loop into a main loop.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/emit/way-back.h"

#include "gimple-passes/emit/values.h"
#include "gimple-passes/math/word.h"
#include "gimple-passes/emit/specialize.h"

namespace rangesplit {

constexpr unsigned first_slack = 2, backoff = 3, max_slack = 1 << 14;

way_back::way_back (class loop *main, region_copy &plain, basic_block entrance,
		    gcond *closing_test, tree sure_to_follow)
    : m_plain (plain), m_header (entrance)
{
  class loop *around = loop_outer (main);
  tree slack = m_slack = create_tmp_reg (sizetype, "slack");
  m_start = split_edge (loop_preheader_edge (main));
  emit_assignment (m_start, slack, size_int (first_slack));

  basic_block attempt = open_entrance (main);
  m_state = state_in (attempt);
  edge way_in = single_succ_edge (m_start);
  reroute (way_in, entrance, state_on (way_in));

  m_latch = open_way_into (entrance, around);
  m_success = open_way_into (m_latch, around);
  emit_assignment (m_success, slack, size_one_node);
  m_failure = open_way_into (m_latch, around);
  emit_assignment (m_failure, slack,
		   size_binop (MIN_EXPR, ((word (slack) + 1) * backoff).expr,
			       size_int (max_slack)));

  profile_probability ending
      = profile_probability::guessed_always ().apply_scale (1, 2 * backoff);
  if (!closing_test)
    {
      edge back = loop_latch_edge (plain.loop);
      add_counted_exit (plain.loop, back, { size_one_node, NE_EXPR, slack },
			ending, attempt, state_on (back));
      return;
    }

  /* With one test in place of two, the user's loop is as fast as it was.  */
  loop_state names = state_in (main->header), state = state_in (entrance);
  for (size_t i = 0; i < names.size (); i++)
    sure_to_follow = simplify_replace_tree (sure_to_follow, names[i], state[i],
					    nullptr, nullptr, false);
  word count = word (build2 (MIN_EXPR, sizetype, sure_to_follow,
			     (word (slack) - 1).expr))
	       + 1;
  edge place = edge_before (closing_test);
  region_copy again = copy_blocks (
      plain.loop, { gimple_bb (closing_test), plain.loop->latch }, around);
  edge onward = single_succ_edge (again.blocks.back ());
  reroute (onward, attempt, state_on (onward));
  add_counted_exit (plain.loop, place, { size_one_node, NE_EXPR, count.expr },
		    ending, again.blocks.front (), {});
  apply_fact ({ closing_test,
		result_of ({ closing_test, edge_taken (closing_test, true)->dest
					       == plain.loop->latch }) });
}

/* The slack still grows, in case the wait is in vain.  */

basic_block
way_back::after_early_attempt (tree iterations)
{
  basic_block bb = open_way_into (m_latch, m_latch->loop_father);
  tree longer = size_binop (MAX_EXPR, iterations, (word (m_slack) + 1).expr);
  emit_assignment (bb, m_slack,
		   size_binop (MIN_EXPR, longer, size_int (max_slack)));
  return bb;
}

tree
way_back::witnessed (const clearance &needed)
{
  tree seen = create_tmp_reg (boolean_type_node, "seen");
  auto set_before = [seen] (gimple *stmt, tree value) {
    gimple_stmt_iterator at = gsi_for_stmt (stmt);
    gsi_insert_before (&at, gimple_build_assign (seen, value), GSI_SAME_STMT);
  };
  emit_assignment (m_start, seen, boolean_false_node);
  for (gimple *access : needed.witnesses)
    set_before (m_plain.statement_for[access], boolean_true_node);
  for (gimple *stmt : statements_of (blocks_of (m_plain.loop)))
    if (gimple_vdef (stmt)
	&& (!is_gimple_assign (stmt)
	    || (gimple_has_volatile_ops (stmt) && !gimple_clobber_p (stmt))))
      set_before (stmt, boolean_false_node);
  return seen;
}

void
way_back::count_rounds () const
{
  profile_count leaving = m_start->count - m_latch->count;
  if (!m_start->count.initialized_p () || !leaving.nonzero_p ())
    return;

  /* The blocks of a round are those that lead to its end.  */
  std::vector<basic_block> blocks = { m_header, m_latch };
  std::set<basic_block> seen (blocks.begin (), blocks.end ());
  for (size_t i = 1; i < blocks.size (); i++)
    for (edge e : blocks[i]->preds)
      if (seen.insert (e->src).second)
	blocks.push_back (e->src);
  scale_bbs_frequencies_profile_count (blocks.data (),
				       static_cast<int> (blocks.size ()),
				       m_start->count, leaving);
}

} // namespace rangesplit
