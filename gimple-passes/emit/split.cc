/* Carrying out a plan.

     do				     pre-loop: the first iterations
       body;			     if (!guards) goto post;
     while (closing test);   ==>     do
				       body, with the facts applied;
				     while (++count != limit);
				     if (!closing test) goto done;
				   post:
				     do body; while (closing test);
				   done:

   A pre-loop whose length is computed comes after the guards instead.  Every
   piece keeps the exits that no fact removes.  The post-loop of a resumable
   shape comes first as well, as way-back.h shows.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/emit/split.h"
#include "gimple-passes/emit/copier.h"
#include "gimple-passes/emit/directives.h"
#include "gimple-passes/emit/profile.h"
#include "gimple-passes/emit/specialize.h"
#include "gimple-passes/emit/trial.h"
#include "gimple-passes/emit/values.h"
#include "gimple-passes/math/word.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/emit/promotion.h"
#include "gimple-passes/emit/way-back.h"
#include "gimple-passes/report/guards.h"
#include "gimple-passes/emit/short-runs.h"

namespace rangesplit {
namespace {

class splitter
{
public:
  splitter (const loop_shape &shape, const plan &chosen,
	    const main_bounds &bounds);
  void run ();

private:
  bool settled_p (const gimple *stmt) const;
  std::vector<basic_block> closing_blocks () const;
  bool can_finish_iteration_p () const;
  profile_probability chance_of_rest () const;
  profile_probability ending_of_rest () const;
  void add_guards (const std::vector<tree> &guards);
  void add_short_loop (const short_runs &wanted);
  void add_pre_loop ();
  void add_way_back ();
  void add_post_loop ();
  void add_trial ();
  edge add_main_exit ();
  void rewrite_accesses (edge exit);

  const loop_shape &m_shape;
  const plan &m_plan;
  main_bounds m_bounds;
  class loop *m_loop;

  /* The first closing test that the main loop does without, if any.  */
  gcond *m_closing_test = nullptr;

  /* The exit tests that it keeps.  */
  std::vector<gcond *> m_open_exits;
  /* The chance that an iteration is the last.  */
  profile_probability m_ending;

  /* Where control goes when a guard fails, and after the main loop.  */
  basic_block m_fallback = nullptr, m_post_entrance = nullptr;
  /* And when the test of length fails, if short runs have a loop of their own.
   */
  basic_block m_short_entrance = nullptr;
  region_copy m_post;
  std::optional<way_back> m_way_back;

  /* The clearances and guards so far.  */
  size_t m_tests = 0;
};

splitter::splitter (const loop_shape &shape, const plan &chosen,
		    const main_bounds &bounds)
    : m_shape (shape), m_plan (chosen), m_bounds (bounds), m_loop (shape.loop),
      m_ending (profile_probability::never ())
{
  for (gcond *test : shape.closing_tests)
    if (!m_closing_test && bounds.end && settled_p (test))
      m_closing_test = test;
  for (edge exit : shape.exits)
    if (settled_p (final_condition (exit->src))
	&& !shape.event_p (final_condition (exit->src))
	&& exit->probability > m_ending)
      m_ending = exit->probability;
  for (edge exit : shape.exits)
    if (!settled_p (final_condition (exit->src)))
      m_open_exits.push_back (final_condition (exit->src));
  if (!(m_ending > profile_probability::never ()))
    m_ending = profile_probability::guessed_always ().apply_scale (1, 16);
}

bool
splitter::settled_p (const gimple *stmt) const
{
  return settles_p (m_plan.facts, stmt);
}

/* The chance that the post-loop is needed.  Checks are meant to pass.  */

profile_probability
splitter::chance_of_rest () const
{
  return m_plan.features == std::set{ feature::range_checks }
		 || (m_plan.guards_memory && !m_shape.resumable)
	     ? profile_probability::unlikely ()
	     : profile_probability::likely ();
}

/* The chance that an iteration of the pre-loop or the post-loop is its last. */

profile_probability
splitter::ending_of_rest () const
{
  profile_probability even = profile_probability::even ();
  profile_probability twice = m_ending + m_ending;

  /* The post-loop is then the whole loop, for the calls that fail a guard.  */
  if (m_plan.on_trial)
    return m_ending;
  return m_plan.rest_is_brief || twice > even ? even : twice;
}

void
splitter::add_guards (const std::vector<tree> &guards)
{
  /* It is proved that none fails.  */
  if (!m_post_entrance)
    return;
  profile_probability failing
      = profile_probability::guessed_always ().apply_scale (
	  1, 8
		 * std::max<int64_t> (
		     m_bounds.clearances.size () + m_bounds.guards.size (), 1));
  for (const tree &guard : guards)
    {
      edge way_in = loop_preheader_edge (m_loop);
      bool of_length
	  = m_bounds.tests_length && &guard == &m_bounds.guards.front ();
      basic_block otherwise
	  = of_length && m_short_entrance ? m_short_entrance : m_fallback;
      if (m_tests++ == m_bounds.awaited_guard && m_bounds.wait && m_way_back)
	otherwise = m_way_back->after_early_attempt (m_bounds.wait);
      edge onward = branch_off (
	  way_in, guard, of_length ? chance_of_short_loop (m_loop) : failing,
	  otherwise, state_on (way_in));
      note_guard (m_loop, guard, onward, m_plan.guards_memory && !of_length);
    }
}

void
splitter::add_trial ()
{
  feature origin = *m_plan.features.rbegin ();
  edge way_in = loop_preheader_edge (m_loop);
  branch_on_trial (way_in,
		   { trial::vectorized, origin, location_of (m_loop),
		     m_plan.describe (m_shape, origin), m_post.loop->num },
		   m_post_entrance, state_on (way_in));
}

/* The copy is what GCC would have met anyway, and is not exposed.  */

void
splitter::add_short_loop (const short_runs &wanted)
{
  auto [plain, entrance] = add_short_copy (wanted);
  mark_plain (plain);
  for (const choice &usual : m_plan.choices)
    if (auto *test = dyn_cast<gcond *> (plain.statement_for[usual.stmt]);
	test
	&& edge_taken (test, usual.side)->probability
	       <= profile_probability::even ())
      set_chance (test, usual.side, profile_probability::likely ());
  if (!wanted.latches)
    m_short_entrance = entrance;
}

void
splitter::add_pre_loop ()
{
  region_copy pre = copy_loop (m_loop);
  drop_hints (pre.blocks);
  if (m_plan.rest_is_brief)
    keep_small (pre.loop);
  basic_block pre_entrance = open_entrance (pre.loop);
  basic_block main_entrance = open_entrance (m_loop);
  edge way_in = single_pred_edge (main_entrance);
  loop_state initial = state_on (way_in);
  reroute (way_in, pre_entrance, initial);

  edge back = loop_latch_edge (pre.loop);
  tree count = m_bounds.start;
  if (m_plan.main.leading == 1)
    {
      reroute (back, main_entrance, state_on (back));
      return;
    }
  if (count)
    branch_off (way_in,
		build2 (NE_EXPR, boolean_type_node, count,
			build_zero_cst (TREE_TYPE (count))),
		profile_probability::unlikely (), main_entrance, initial);
  else
    count = size_int (m_plan.main.leading);
  add_counted_exit (pre.loop, back,
		    { build_one_cst (TREE_TYPE (count)), NE_EXPR, count },
		    ending_of_rest (), main_entrance, state_on (back));
}

void
splitter::add_way_back ()
{
  keep_small (m_post.loop);
  if (m_plan.first_iteration_apart)
    put_mark (m_post.loop, mark::long_path);
  loop_state names = state_in (m_loop->header);
  gimple *closing_test
      = m_bounds.sure_to_follow
	    ? m_post.statement_for[m_shape.closing_tests.back ()]
	    : nullptr;
  way_back &back = m_way_back.emplace (m_loop, m_post, m_post_entrance,
				       safe_as_a<gcond *> (closing_test),
				       m_bounds.sure_to_follow);
  m_fallback = back.after_failure ();
  m_post_entrance = back.after_stretch ();
  for (size_t i = 0; i < names.size (); i++)
    if (!virtual_operand_p (names[i]))
      m_bounds.substitute (names[i], back.state ()[i]);
  for (size_t i = 0; i < m_plan.clearances.size (); i++)
    if (!m_plan.clearances[i].witnesses.empty ())
      m_bounds.clearances[i] = back.witnessed (m_plan.clearances[i]);
}

void
splitter::add_post_loop ()
{
  region_copy &post = m_post = copy_loop (m_loop);
  m_fallback = m_post_entrance = open_entrance (post.loop);
  if (m_shape.resumable)
    return add_way_back ();
  for (edge exit : m_shape.exits)
    if (exit->probability == m_ending)
      set_chance (final_condition (post.block_for[exit->src]),
		  exit->flags & EDGE_TRUE_VALUE, ending_of_rest ());
  if (m_plan.rest_is_brief)
    keep_small (post.loop);
  else if (!m_plan.by_hand ())
    offer_to_vectorizer (post.loop);

  for (const choice &each : m_plan.post.decided)
    {
      gimple *stmt = post.statement_for[each.stmt];
      apply_fact ({ stmt, result_of ({ stmt, each.side }) });
    }
  drop_hints (post.blocks);
}

/* The blocks from the closing test, which begins its own, to the latch.  */

std::vector<basic_block>
splitter::closing_blocks () const
{
  std::vector<basic_block> blocks = { m_loop->latch };
  while (blocks.front () != gimple_bb (m_closing_test))
    blocks.insert (blocks.begin (), single_pred (blocks.front ()));
  return blocks;
}

/* Whether the last iteration can harmlessly run on to the latch.  */

bool
splitter::can_finish_iteration_p () const
{
  std::vector<gimple *> statements = statements_of (closing_blocks ());
  return std::all_of (statements.begin (), statements.end (), [&] (gimple *s) {
    return is_a<gcond *> (s) ? settled_p (s)
			     : safe_to_speculate_p (s) || m_shape.cell_of (s);
  });
}

/* Leave the main loop when its count is up, by way of a copy of the closing
   tests.  The vectorizer wants nothing between that exit and the latch.  */

edge
splitter::add_main_exit ()
{
  edge back = loop_latch_edge (m_loop);
  if (!m_closing_test)
    return add_counted_exit (m_loop, back, *m_bounds.end, m_ending,
			     m_post_entrance, state_on (back));

  edge place = edge_before (m_closing_test);
  std::vector<basic_block> closing = closing_blocks ();
  region_copy again = copy_blocks (m_loop, closing, loop_outer (m_loop));
  drop_hints (again.blocks);
  edge onward = single_succ_edge (again.blocks.back ());
  for (edge exit : m_shape.exits)
    if (gcond *test = final_condition (exit->src);
	exit->probability == m_ending && again.statement_for.count (test))
      set_chance (as_a<gcond *> (again.statement_for[test]),
		  !(exit->flags & EDGE_TRUE_VALUE), chance_of_rest ());
  if (m_post_entrance)
    reroute (onward, m_post_entrance, state_on (onward));
  else
    {
      /* One of the tests leaves, so the last does if it is reached.  */
      gcond *last = m_shape.closing_tests.back ();
      gimple *copy = again.statement_for[last];
      apply_fact (
	  { copy, result_of ({ copy, m_shape.staying_side (last) == false }) });
      remove_edge (onward);
    }

  if (can_finish_iteration_p ())
    {
      for (basic_block bb : closing)
	reset_flow_sensitive_info_in_bb (bb);
      place = loop_latch_edge (m_loop);
    }
  return add_counted_exit (m_loop, place, *m_bounds.end, m_ending,
			   again.blocks.front (), {});
}

/* EXIT is the counted one.  */

void
splitter::rewrite_accesses (edge exit)
{
  /* Unrolled, the vectorizer's epilogue would be most of the new code.  */
  if (m_plan.guards_memory && !global_options_set.x_flag_unroll_loops
      && !m_loop->unroll)
    keep_rolled (m_loop);
  for (size_t i = 0; i < m_plan.counters.size (); i++)
    count_afresh (m_loop, m_plan.counters[i], m_bounds.counters[i].first,
		  m_bounds.counters[i].second);

  for (size_t i = 0; i < m_plan.reloads.size (); i++)
    load_again (m_loop, m_plan.reloads[i], m_bounds.reloads[i].first,
		m_bounds.reloads[i].second);

  main_exits exits = { exit, {} };
  for (gcond *test : m_open_exits)
    exits.early.push_back (
	edge_taken (test, m_shape.staying_side (test) == false));
  if (m_plan.guards_memory)
    drop_clobbers (blocks_of (m_loop));
  for (const idle_store &each : m_plan.idle_stores)
    drop_store (each, exit);
  for (size_t i = 0; i < m_shape.cells.size (); i++)
    keep_in_register (m_loop, m_shape.cells[i], m_bounds.cells[i],
		      m_bounds.stored_cells[i], exits);
}

void
splitter::run ()
{
  const std::optional<short_runs> &apart = m_plan.short_runs_apart;
  replaced_region region (apart ? apart->copied : m_loop);
  if (apart)
    add_short_loop (*apart);
  expose (m_loop);
  if (m_plan.first_iteration_apart)
    {
      region_copy first
	  = copy_blocks (m_loop, blocks_of (m_loop), loop_outer (m_loop));
      insert_iteration (loop_preheader_edge (m_loop), first, m_loop->latch);
      for (gcond *test : m_shape.closing_tests)
	set_chance (as_a<gcond *> (first.statement_for[test]),
		    m_shape.staying_side (test) == false,
		    chance_of_short_loop (m_loop));
    }
  if (m_plan.post.length != post_loop::empty)
    add_post_loop ();
  if (m_plan.on_trial)
    add_trial ();

  add_guards (m_bounds.clearances);
  m_bounds.doubtful.settle (m_loop, m_bounds.expressions ());

  /* The guards of cells speak of memory as it is on entry.  */
  bool guards_first
      = m_bounds.start || m_bounds.tests_length || !m_shape.cells.empty ();
  if (guards_first)
    add_guards (m_bounds.guards);
  if (m_plan.main.has_pre_loop ())
    add_pre_loop ();
  if (!guards_first)
    add_guards (m_bounds.guards);
  if (m_bounds.end)
    {
      rewrite_accesses (add_main_exit ());
      mpz_class latches = std::max<mpz_class> (m_bounds.most_iterations - 1, 0);
      record_niter_bound (
	  m_loop, wi::to_widest (to_constant (latches, uint64_type_node)),
	  false, true);
    }

  for (const fact &each : m_plan.facts)
    apply_fact (each);
  region.recount ();
  if (m_way_back)
    m_way_back->count_rounds ();
}

} // namespace

void
split_loop (const loop_shape &shape, const plan &chosen,
	    const main_bounds &bounds)
{
  splitter (shape, chosen, bounds).run ();
}

} // namespace rangesplit
