/* Calls that stand between a loop and every other feature.

   An accessor with checks, or a function of one pixel, is often just too large
   for GCC's inliner, although little of it runs.  Its call then hides the
   checks, and keeps the loop scalar.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/find/helper-calls.h"
#include "gimple-passes/model/statements.h"
#include "plugin/settings.h"

namespace rangesplit {
namespace {

/* In GCC's units: the most that a helper may take, and hold on its stack.  */
constexpr int max_time = 160, max_size = 200, max_stack = 64;

/* The helpers that may stand within one another.  */
constexpr unsigned max_depth = 3;

/* A call is rare if it runs this many times less often than what is around it,
   and belongs to a loop if it runs so often in a call of the function.  */
constexpr int rarity = 16, least_frequency = 4;

void
collect_calls (cgraph_node *node, std::vector<cgraph_edge *> &calls)
{
  for (cgraph_edge *e = node->callees; e; e = e->next_callee)
    if (!e->inline_failed)
      collect_calls (e->callee, calls);
    else if (!is_inexpensive_builtin (e->callee->decl)
	     && !TREE_THIS_VOLATILE (e->callee->decl))
      calls.push_back (e);
  for (cgraph_edge *e = node->indirect_calls; e; e = e->next_callee)
    calls.push_back (e);
}

/* Whether GCC has found CALL fit for inlining, but for its size.  */

bool
only_too_large_p (cgraph_edge *call)
{
  return call->callee && !call->speculative && !call->recursive_p ()
	 && (call->inline_failed == CIF_MAX_INLINE_INSNS_SINGLE_LIMIT
	     || call->inline_failed == CIF_MAX_INLINE_INSNS_AUTO_LIMIT);
}

/* GCC compares the options of two functions only after their sizes.  */

bool
compiled_alike_p (tree a, tree b)
{
  return DECL_FUNCTION_SPECIFIC_OPTIMIZATION (a)
	     == DECL_FUNCTION_SPECIFIC_OPTIMIZATION (b)
	 && DECL_FUNCTION_SPECIFIC_TARGET (a)
		== DECL_FUNCTION_SPECIFIC_TARGET (b)
	 && (!DECL_FUNCTION_PERSONALITY (a) || !DECL_FUNCTION_PERSONALITY (b)
	     || DECL_FUNCTION_PERSONALITY (a) == DECL_FUNCTION_PERSONALITY (b));
}

/* Whether floats are sure to round in ROOT as they would across a call.  Only
   the command line's target can be asked here, and a link has another.  */

bool
floats_round_alike_p (tree root)
{
  tree target = DECL_FUNCTION_SPECIFIC_TARGET (root);
  return !in_lto_p && (!target || target == target_option_default_node)
	 && !has_excess_precision_p ()
	 && !opt_for_fn (root, flag_rounding_math);
}

/* The instructions that CALL adds to ROOT, with the usual calls in it, if they
   are all helpers.  Those in COPIED have a copy already.  */

std::optional<int>
growth_by (cgraph_edge *call, cgraph_node *root,
	   std::set<cgraph_node *> &copied, unsigned depth = 0)
{
  if (depth == max_depth || !only_too_large_p (call))
    return std::nullopt;
  availability seen;
  cgraph_node *helper = call->callee->ultimate_alias_target (&seen, root);

  /* By now GCC has dropped the bodies of functions that another unit emits.  */
  if (seen <= AVAIL_INTERPOSABLE || !helper->has_gimple_body_p ()
      || helper->body_removed || DECL_EXTERNAL (helper->decl))
    return std::nullopt;
  const ipa_fn_summary *summary = ipa_fn_summaries->get (helper);
  if (helper == root || !summary || !summary->inlinable
      || helper->calls_comdat_local
      || !compiled_alike_p (root->decl, helper->decl)
      || (summary->fp_expressions && !floats_round_alike_p (root->decl))
      || !settings_of (helper->decl).enabled (feature::nests)
      || !settings_of (call->caller->decl).enabled (feature::nests))
    return std::nullopt;

  /* A loop of its own is better planned where it is.  One that takes much
 longer than its length has one.  */
  int size = ipa_size_summaries->get (helper)->size;
  if (size > max_size
      || summary->estimated_stack_size
	     > (opt_for_fn (root->decl, flag_conserve_stack) ? 0 : max_stack)
      || !vec_safe_is_empty (summary->loop_iterations)
      || summary->time > sreal (std::min (max_time, 2 * size)))
    return std::nullopt;
  size = size_of_copy (helper, copied.insert (helper).second);
  for (cgraph_edge *inner : usual_calls_of (helper, 1))
    if (std::optional<int> more = growth_by (inner, root, copied, depth + 1))
      size += *more;
    else
      return std::nullopt;
  return size;
}

} // namespace

/* GCC merges the copies of a path that reports a failure, unless each has
   objects of its own, such as an exception.  */

int
size_of_copy (cgraph_node *helper, bool is_first)
{
  int size = ipa_size_summaries->get (helper)->size;
  if (is_first || ipa_fn_summaries->get (helper)->estimated_stack_size > 0)
    return size;
  std::vector<cgraph_edge *> calls;
  collect_calls (helper, calls);
  for (cgraph_edge *call : calls)
    if (!call->maybe_hot_p ())
      size -= ipa_call_summaries->get (call)->call_stmt_size;
  return size;
}

bool
helper_call_p (cgraph_edge *call, cgraph_node *root, unsigned depth)
{
  std::set<cgraph_node *> copied;
  return growth_by (call, root, copied, depth).has_value ();
}

std::vector<cgraph_edge *>
usual_calls_of (cgraph_node *node, sreal frequency)
{
  std::vector<cgraph_edge *> all, usual;
  collect_calls (node, all);
  for (cgraph_edge *call : all)
    if (call->sreal_frequency () * sreal (rarity) >= frequency)
      usual.push_back (call);
  return usual;
}

/* The depth of the loop that CALL is in, and the loop itself.  A link has no
   bodies, and so only the depth.  */

static std::pair<unsigned, const class loop *>
place_of (cgraph_edge *call)
{
  const ipa_call_summary *summary = ipa_call_summaries->get (call);
  unsigned depth = summary ? summary->loop_depth : 0;
  for (cgraph_edge *e = call; !in_lto_p && e && e->call_stmt;
       e = e->caller->inlined_to ? e->caller->callers : nullptr)
    if (basic_block bb = gimple_bb (e->call_stmt);
	bb && bb->loop_father && loop_outer (bb->loop_father))
      return { depth, bb->loop_father };
  return { depth, nullptr };
}

/* Calls in one place that run about as often stand or fall together.  */

std::vector<helper_calls>
find_helper_calls (cgraph_node *root)
{
  std::vector<cgraph_edge *> calls
      = usual_calls_of (root, least_frequency * rarity);
  std::stable_sort (calls.begin (), calls.end (), [] (auto *a, auto *b) {
    return a->sreal_frequency () > b->sreal_frequency ();
  });

  std::vector<helper_calls> groups;
  std::map<std::pair<unsigned, const class loop *>, size_t> latest;
  for (cgraph_edge *call : calls)
    {
      auto place = place_of (call);
      if (place.first == 0)
	continue;
      auto [entry, is_new] = latest.emplace (place, 0);
      if (is_new
	  || call->sreal_frequency () * sreal (2)
		 < groups[entry->second].frequency)
	{
	  entry->second = groups.size ();
	  groups.push_back ({ {}, 0, call->sreal_frequency () });
	}
      groups[entry->second].calls.push_back (call);
    }

  std::vector<helper_calls> found;
  for (helper_calls &group : groups)
    {
      std::set<cgraph_node *> copied;
      auto adds_up = [&] (cgraph_edge *call) {
	std::optional<int> growth = growth_by (call, root, copied);
	group.growth += growth.value_or (0);
	return growth.has_value ();
      };
      if (group.calls.front ()->maybe_hot_p ()
	  && std::all_of (group.calls.begin (), group.calls.end (), adds_up))
	found.push_back (std::move (group));
    }
  return found;
}

} // namespace rangesplit
