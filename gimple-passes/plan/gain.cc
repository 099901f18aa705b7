/* Whether a split would pay.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/plan/gain.h"
#include "gimple-passes/model/iteration-count.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/model/source-terms.h"
#include "gimple-passes/model/windows.h"
#include "plugin/builtins.h"
#include "gimple-passes/plan/budget.h"

namespace rangesplit {

/* Where exits stay in a scalar loop, this fraction of it must go; less, if the
   loop is much of its function.  */
constexpr int least_share = 8, least_share_alone = 12;

/* A loop of fewer iterations is not split without a hint or a mask.  */
constexpr HOST_WIDE_INT least_iterations = 8;

bool
written_by_hand_p (class loop *loop)
{
  std::vector<gimple *> body = statements_of (blocks_of (loop));
  return std::any_of (body.begin (), body.end (), [] (gimple *stmt) {
    return hint_of (stmt) || gimple_call_builtin_p (stmt, BUILT_IN_MD);
  });
}

/* A call that each iteration of LOOP makes, or null.  */

static gimple *
unavoidable_call (class loop *loop, const std::vector<gimple *> &body)
{
  for (gimple *stmt : body)
    if (opaque_p (stmt)
	&& dominated_by_p (CDI_DOMINATORS, loop->latch, gimple_bb (stmt)))
      return stmt;
  return nullptr;
}

bool
worth_a_look_p (class loop *loop, const settings &given)
{
  std::vector<gimple *> body = statements_of (blocks_of (loop));
  if (written_by_hand_p (loop))
    return true;
  if (loop->inner)
    return given.enabled (feature::nests) && slides_window_p (loop);
  return (
      std::count_if (body.begin (), body.end (), choice_statement_p) > 1
      || ((given.enabled (feature::alias) || given.enabled (feature::stretches))
	  && !unavoidable_call (loop, body)));
}

std::optional<refusal>
why_hopeless (class loop *loop, const settings &given)
{
  std::vector<gimple *> body = statements_of (blocks_of (loop));
  if (given.stress || written_by_hand_p (loop))
    return std::nullopt;
  if (gimple *call = unavoidable_call (loop, body))
    return naming (call, refusal{ "a call in the loop outweighs the tests" });
  return why_cold (loop, given);
}

static bool
looks_short_p (const usual_path &usual, const premises &counting)
{
  class loop *loop = usual.loop ().shape.loop;
  HOST_WIDE_INT expected = expected_iterations (loop);
  if (expected >= 0 && expected < least_iterations)
    return true;
  if (counting.constraints.empty ())
    return false;

  /* A variable that rises to a small constant will not start far below 0.  */
  const linear &end = counting.constraints.back ().form;
  mpz_class step = -end.coefficient (iteration_number);
  return walks_short_span_p (loop, usual.counting_test ())
	 || (step > 0 && end.constant >= step
	     && end.constant < step * long (least_iterations / 2)
	     && std::all_of (
		 end.terms.begin (), end.terms.end (),
		 [] (auto &term) { return term.second < 0; }));
}

/* A loop gains if it may now be vectorized, or if much of it is gone.  */

std::optional<refusal>
why_no_gain (const usual_path &usual, const premises &counting,
	     const std::set<basic_block> &live, const plan &candidate)
{
  const loop_shape &shape = usual.loop ().shape;
  if (looks_short_p (usual, counting))
    return refusal{ "the loop makes too few iterations" };
  if (candidate.guards_memory && candidate.features.size () == 1
      && !marked_p (shape.loop, mark::promoted)
      && seldom_reached_p (shape.loop))
    return refusal{ "the loop is cold" };
  if (shape.sees_inner_loops || !shape.expected.empty ()
      || candidate.opens_vectors
      || (candidate.guards_memory && !shape.resumable))
    return std::nullopt;

  std::set<gimple *> settled;
  for (const counted_value &each : candidate.counters)
    if (gimple_get_lhs (each.stmt) == each.name)
      settled.insert (each.stmt);
  for (const fact &each : candidate.facts)
    settled.insert (each.stmt);
  int new_test = candidate.main.ends.empty () ? 0 : 2;
  int saved = -new_test, kept = new_test;
  bool stays_scalar = false;
  for (gimple *stmt : statements_of (shape.body))
    {
      basic_block bb = gimple_bb (stmt);
      if (!live.count (bb))
	continue;
      int cost = estimate_num_insns (stmt, &eni_time_weights);
      if (gimple_clobber_p (stmt))
	continue;
      if (settled.count (stmt) || shape.cell_of (stmt))
	{
	  saved += cost;
	  continue;
	}
      kept += cost;
      if (opaque_p (stmt) && shape.always_runs (bb))
	return naming (stmt,
		       refusal{ "a call in the loop outweighs the tests" });
      stays_scalar
	  |= opaque_p (stmt) || (new_test != 0 && shape.staying_side (stmt));
    }
  int share = one_among_many_p (shape.loop) ? least_share : least_share_alone;
  if (saved <= 0 || (stays_scalar && saved * share < kept)
      || (shape.resumable && saved * least_share < 2 * kept))
    return refusal{ "the tests are too small a part of the loop" };
  return std::nullopt;
}

bool
may_become_call_p (class loop *loop)
{
  if (!flag_tree_loop_distribute_patterns || loop->inner)
    return false;
  auto loaded_p = [] (tree value) {
    return TREE_CODE (value) == SSA_NAME
	   && gimple_assign_load_p (SSA_NAME_DEF_STMT (value));
  };
  unsigned stores = 0;
  for (gimple *stmt : statements_of (blocks_of (loop)))
    if (gimple_vdef (stmt) && !gimple_clobber_p (stmt))
      {
	if (!is_gimple_assign (stmt)
	    || !dominated_by_p (CDI_DOMINATORS, loop->latch, gimple_bb (stmt)))
	  return false;
	tree value = gimple_assign_rhs1 (stmt);
	if (TREE_CODE (value) == SSA_NAME
	    && gimple_bb (SSA_NAME_DEF_STMT (value)) == loop->header)
	  if (auto *phi = dyn_cast<gphi *> (SSA_NAME_DEF_STMT (value)))
	    value = PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (loop));
	bool is_byte = int_size_in_bytes (TREE_TYPE (value)) == 1;
	if (expr_invariant_in_loop_p (loop, value)
		? !is_byte && !initializer_zerop (value)
		      && !integer_all_onesp (value)
		: !loaded_p (value) && !gimple_assign_load_p (stmt))
	  return false;
	stores++;
      }
  return stores == 1;
}

/* Whether the main loop of CHOSEN keeps an exit that is likely to be taken.  */

static bool
leaves_early_p (const loop_shape &shape, const plan &chosen)
{
  return std::any_of (
      shape.exits.begin (), shape.exits.end (), [&] (edge exit) {
	gcond *test = final_condition (exit->src);
	return !listed_p ({ test, !(exit->flags & EDGE_TRUE_VALUE) },
			  chosen.choices)
	       && exit->probability > profile_probability::very_unlikely ();
      });
}

/* Checks are the exception: they are everywhere, and so is their cost.  */

bool
gains_little_p (const loop_shape &shape, const plan &chosen)
{
  if (chosen.by_hand () || chosen.opens_vectors || !chosen.reloads.empty ()
      || (exposed_p (shape.loop) && !seldom_reached_p (shape.loop)
	  && !(chosen.main.has_pre_loop () && leaves_early_p (shape, chosen))))
    return false;
  return shape.resumable || seldom_reached_p (shape.loop)
	 || (!shape.loop->inner
	     && (chosen.main.has_pre_loop ()
		 || !chosen.features.count (feature::range_checks)));
}

/* A small scalar loop that sums in order waits for its sum.  With less control
   in it, the processor sees further ahead, to work that need not wait.  */

unsigned
copies_worth_having (const loop_shape &shape, const plan &chosen)
{
  constexpr unsigned copies = 4, small_body = 32;
  bool pays = chosen.stays_scalar && !chosen.opens_vectors && !chosen.on_trial
	      && !shape.resumable && !global_options_set.x_flag_unroll_loops
	      && shape.loop->unroll == 0 && size_of (shape.body) <= small_body
	      && one_among_few_p (shape.loop);
  return pays ? copies : 1;
}

} // namespace rangesplit
