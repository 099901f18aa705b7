/* Planning for a way back into the main loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/plan/resumption.h"
#include "gimple-passes/model/condition.h"
#include "gimple-passes/model/events.h"
#include "gimple-passes/model/progression.h"
#include "gimple-passes/model/unset-memory.h"

namespace rangesplit {

bool
wraps_only_at_edges_p (const loop_shape &shape)
{
  counted_loop loop (shape);
  usual_path usual (loop);
  for (gimple *stmt : statements_of (shape.body))
    if (may_wrap_around_p (shape, stmt)
	&& feeds_address_p (shape.loop, gimple_assign_lhs (stmt)))
      {
	std::optional<bool> side = choice_statement_p (stmt)
				       ? usual.usual_side (stmt)
				       : std::nullopt;
	if (!side || usual.duration_of ({ stmt, !*side }) == duration::long_run)
	  return false;
      }
  return true;
}

bool
ends_could_share_p (const loop_shape &shape, const plan &chosen,
		    const settings &given)
{
  return given.enabled (feature::stretches) && !shape.resumable
	 && chosen.main.has_pre_loop ()
	 && chosen.post.length != post_loop::empty && chosen.rest_is_brief
	 && !chosen.by_hand () && !chosen.guards_memory
	 && !carries_unset_p (shape.loop);
}

std::optional<linear>
plain_end (const usual_path &usual, const premises &counting)
{
  const counted_loop &loop = usual.loop ();
  const loop_shape &shape = loop.shape;
  gcond *test = usual.counting_test ();
  if (!test || shape.closing_tests != std::vector{ test }
      || gimple_bb (test) != single_pred (shape.loop->latch)
      || !empty_block_p (shape.loop->latch))
    return std::nullopt;
  for (tree operand : names_read_by (test))
    if (affine_iv counter;
	!simple_iv (shape.loop, shape.loop, operand, &counter, false))
      return std::nullopt;
  if (counting.choices.size () != 1)
    return std::nullopt;
  const linear &end = counting.constraints.back ().form;
  knowledge known = loop.certain;
  known.assume (end);
  for (const constraint &each : counting.constraints)
    if (!known.implies (each.form))
      return std::nullopt;
  linear step = loop.symbols.step (end);
  return step.constant_p () && step.constant < 0 ? std::optional (end)
						 : std::nullopt;
}

std::optional<awaited_test>
plain_start (usual_path &usual, const std::vector<choice> &choices)
{
  const counted_loop &loop = usual.loop ();
  const loop_shape &shape = loop.shape;
  auto counts_p = [&] (const auto &term) {
    const symbol_info &info = loop.symbols[term.first];
    return info.kind == symbol_info::value && TREE_CODE (info.expr) == SSA_NAME
	   && is_a<gphi *> (SSA_NAME_DEF_STMT (info.expr))
	   && shape.contains (SSA_NAME_DEF_STMT (info.expr))
	   && progression_of (shape.loop, info.expr);
  };
  for (const choice &each : choices)
    if (ways found = ways_to_take (usual.values (), each);
	found.size () == 1 && found[0].choices.empty ())
      for (const auto &[form, role] : found[0].constraints)
	if (role == constraint::test && form.coefficient (iteration_number) > 0
	    && form.terms.size () > 2
	    && std::any_of (form.terms.begin (), form.terms.end (), counts_p))
	  return { { each.stmt, form } };
  return std::nullopt;
}

} // namespace rangesplit
