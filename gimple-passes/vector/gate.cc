/* The gate between the plugin's loops and GCC's vectorizer.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/vector/gate.h"
#include "gimple-passes/emit/directives.h"
#include "gimple-passes/gcc-faults/screens.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/vector/questions.h"
#include "gimple-passes/vector/records.h"
#include "plugin/remarks.h"

namespace rangesplit {
namespace {

/* In bytes: less is not worth the block vectorizer's while.  */
constexpr HOST_WIDE_INT least_block_vector = 16;

/* The forms of LOOP as it was before if-conversion.  */

form_set
forms_as_written (class loop *loop)
{
  if (gimple *test = vect_loop_vectorized_call (loop))
    loop = get_loop (cfun, tree_to_shwi (gimple_call_arg (test, 1)));
  if (loop && !loop->inner)
    return forms_of (iteration (loop, {}));
  form_set unknown;
  unknown.add (form::other_operation);
  return unknown;
}

std::optional<refusal>
verdict_on (class loop *loop, const form_set &forms)
{
  std::optional<refusal> why = forms.why_untested ();
  if (dump_file && !loop->dont_vectorize)
    fprintf (dump_file, "%s loop %d: %s\n", why ? "Refused" : "Admitted",
	     loop->num, forms.names ().c_str ());
  return why;
}

/* Whether EXIT is gone by the time that GCC vectorizes its loop.  */

bool
unswitched_p (edge exit)
{
  gcond *test = final_condition (exit->src);
  return flag_unswitch_loops && test
	 && expr_invariant_in_loop_p (exit->src->loop_father,
				      gimple_cond_lhs (test))
	 && expr_invariant_in_loop_p (exit->src->loop_father,
				      gimple_cond_rhs (test));
}

bool
loop_vectorizer_may_take_p (const iteration &body)
{
  class loop *loop = body.loop;
  if (!(flag_tree_loop_vectorize || loop->force_vectorize)
      || loop->dont_vectorize || !might_vectorize_p (loop))
    return false;
  if (loop->num_nodes == 2)
    return ask_vectorizer (loop).has_value ();
  std::vector<edge> exits = body.exits;
  exits.erase (std::remove_if (exits.begin (), exits.end (), unswitched_p),
	       exits.end ());
  if (exits.size () != 1)
    return vectorizer_allows_early_exits && ask_vectorizer (loop);

  form_set forms = forms_of (body);
  if (flag_trapping_math && forms.has_any ({ form::conditional_arithmetic })
      && !vectorized_internal_fn_supported_p (IFN_COND_MUL, float_type_node))
    return false;
  tree_niter_desc count;
  return !forms.has_any ({ form::recurrence, form::irregular_store,
			   form::conditional_scatter })
	 && number_of_iterations_exit_assumptions (loop, exits[0], &count,
						   nullptr)
	 && (loop->force_vectorize || !vectorizes_only_whole_loops_p ()
	     || TREE_CODE (count.niter) == INTEGER_CST);
}

bool
block_vectorizer_may_take_p (const iteration &body)
{
  if (flag_tree_slp_vectorize)
    for (const record_stream &stream : record_streams_of (body))
      {
	std::map<basic_block, HOST_WIDE_INT> bytes;
	for (auto [offset, stmt] : stream.accesses)
	  if (stream.stores && stream.fields () > 1
	      && !VECTOR_TYPE_P (stream.type ())
	      && (bytes[gimple_bb (stmt)] += stream.field_size ())
		     >= least_block_vector)
	    return true;
      }
  return false;
}

/* The vectorizer takes a loop with another in it lane by lane, which no form
   describes.  If-conversion may have made a version of OUTER for that.  */

bool
refuse_outer_loop (class loop *outer)
{
  gimple *test
      = outer->dont_vectorize ? nullptr : vect_loop_vectorized_call (outer);
  keep_scalar (outer);
  if (!test)
    return false;
  keep_scalar (outer->inner);
  fold_loop_internal_call (test, boolean_false_node);
  return true;
}

void
judge_innermost_loop (class loop *loop)
{
  bool branches = loop->num_nodes > 2 && single_exit (loop);
  bool would_be_tried = (flag_tree_loop_vectorize || loop->force_vectorize)
			&& !loop->dont_vectorize && !branches
			&& might_vectorize_p (loop);
  form_set forms = forms_as_written (loop);
  std::optional<refusal> why = verdict_on (loop, forms);

  /* Exits mean nothing to the block vectorizer.  */
  forms.remove (form::early_exit);
  screen_from_block_vectorizer (loop, !forms.why_untested ());
  if (!why)
    return;
  keep_scalar (loop);
  if (would_be_tried)
    remark_scalar (location_of (loop), feature::tails,
		   "kept scalar: " + why->reason);
}

} // namespace

std::optional<refusal>
why_not_admitted (class loop *loop)
{
  return verdict_on (loop, forms_as_written (loop));
}

std::optional<refusal>
why_not_admissible (const loop_shape &shape, std::vector<fact> facts,
		    bool gains_exit)
{
  for (const cell &each : shape.cells)
    for (gimple *store : each.stores)
      facts.push_back ({ store, gimple_assign_rhs1 (store) });
  iteration body (shape.loop, facts);
  form_set forms = forms_of (body);
  if (gains_exit && !body.exits.empty ())
    forms.add (form::early_exit);
  forms.remove (form::irregular_store);
  forms.remove (form::conditional_scatter);
  forms.remove (form::previous_value);
  forms.remove (form::gather);
  return forms.why_untested ();
}

std::optional<refusal>
why_left_to_openmp (class loop *loop)
{
  for (class loop *around = loop; around; around = loop_outer (around))
    if (around->inner && around->force_vectorize)
      return refusal{ "the loop is part of an OpenMP simd loop" };
  return std::nullopt;
}

std::optional<refusal>
why_left_to_gcc (class loop *loop, const std::vector<fact> &facts)
{
  if (std::optional<refusal> why = why_left_to_openmp (loop))
    return why;
  for (class loop *inner : loops_within (loop))
    if (std::optional<refusal> why = why_left_to_gcc (inner, facts))
      return why;
  if (loop->inner || exposed_p (loop))
    return std::nullopt;

  iteration as_written (loop, {});
  if (!loop_vectorizer_may_take_p (as_written)
      && !block_vectorizer_may_take_p (as_written))
    return std::nullopt;
  std::optional<refusal> why
      = forms_of (iteration (loop, facts)).why_untested ();
  if (why)
    why->reason.insert (0, "left to GCC: ");
  return why;
}

bool
close_gate ()
{
  bool folded = false;
  for (class loop *loop : loops_of_function (0))
    if (exposed_p (loop) && loop->inner)
      folded |= refuse_outer_loop (loop);
    else if (exposed_p (loop))
      judge_innermost_loop (loop);
  return folded;
}

} // namespace rangesplit
