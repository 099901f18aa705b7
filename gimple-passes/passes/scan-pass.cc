/* The pass that has searches skip ahead, and widens copies that repeat.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/emit/repetition.h"
#include "gimple-passes/emit/search.h"
#include "gimple-passes/model/footprints.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/model/unset-memory.h"
#include "gimple-passes/model/vectorizability.h"
#include "gimple-passes/passes/simple-change.h"
#include "gimple-passes/plan/budget.h"
#include "gimple-passes/vector/questions.h"
#include "plugin/gimple-passes.h"
#include "plugin/remarks.h"
#include "gimple-passes/gcc-faults/self-comparison.h"

namespace rangesplit {
namespace {

/* A larger loop is no scan, and is not looked at.  */
constexpr unsigned max_blocks = 48, max_instructions = 120;

/* Why LOOP is to have no vector code that needs LEAST iterations to pay.  */

std::optional<refusal>
why_no_vectors (class loop *loop, const settings &given, unsigned least)
{
  if (flag_sanitize)
    return refusal{ "a sanitizer checks the program" };
  if (optimize < 2 || loop_vectorizer_turned_off () || loop->dont_vectorize
      || (global_options_set.x_flag_vect_cost_model && !vectorizes_freely_p ()))
    return refusal{ "the options or a pragma rule out such vector code" };
  std::optional<refusal> why = why_cold (loop, given);
  if (!why)
    why = why_one_copy (loop);
  if (!why)
    why = why_warning_is_at_stake (loop);
  if (!why)
    why = why_compares_with_itself (loop);
  if (!why)
    why = why_too_minor (loop, given);
  if (HOST_WIDE_INT expected = why ? -1 : expected_iterations (loop);
      !given.stress && expected >= 0 && expected < least)
    return refusal{ "the loop is expected to end before vectors pay" };
  return why;
}

/* A change that adds BYTES to LOOP, and saves most of its work.  */

estimate
price_of (class loop *loop, unsigned bytes, bool speculative)
{
  estimate price = estimate_for (loop, size_of (blocks_of (loop)) / 2, bytes);
  price.speculative = speculative;
  return price;
}

/* GCC's own vector search starts with up to a vector of plain steps, to align
   its stream.  That loses nothing where a vector has few lanes.  But it
 compares floats past the hit, which may raise a flag.  */

bool
gcc_does_as_well_p (const search &found)
{
  return vectorizer_allows_early_exits && vectorizes_freely_p ()
	 && found.loop.float_tests.empty () && found.element_bytes > 1
	 && found.streams.size () == 1 && ask_vectorizer (found.loop.loop);
}

outcome<std::unique_ptr<change>>
propose_search (const search &found, const settings &given)
{
  class loop *loop = found.loop.loop;
  constexpr unsigned least_positions = 24;
  if (std::optional<refusal> why = why_no_vectors (
	  loop, given,
	  (least_positions + found.lanes ()) / found.positions_per_iteration))
    return *why;
  if (!given.stress && gcc_does_as_well_p (found))
    return refusal{ "GCC vectorizes this search as well by itself" };
  return { std::make_unique<simple_change> (
      loop, given,
      price_of (loop, bytes_for_skips (found),
		one_among_many_p (loop) && !deeply_nested_p (loop)),
      feature::scans,
      std::string (found.loop.has_leaders_p ()
		       ? "the search for a better element"
		       : "the search")
	  + " skips ahead " + std::to_string (found.lanes ())
	  + " elements at a time",
      [found] { add_skips (found); }) };
}

outcome<std::unique_ptr<change>>
propose_repetition (const repetition &found, const settings &given)
{
  class loop *loop = found.loop.loop;
  if (std::optional<refusal> why = why_no_vectors (
	  loop, given, 2 * least_repeated_bytes / found.load ().size ()))
    return *why;
  return { std::make_unique<simple_change> (
      loop, given,
      price_of (loop, bytes_for_widening (found),
		!found.related && one_among_many_p (loop)),
      feature::scans,
      "a copy at a short distance repeats its pattern in vectors",
      [found] { widen_repetition (found); }) };
}

/* The change that the innermost LOOP calls for, if it is like a scan.  */

std::optional<outcome<std::unique_ptr<change>>>
propose_scan (class loop *loop, const scan_target &target)
{
  settings given = settings_at (representative_of (loop));
  if (!given.enabled (feature::scans) || loop->num_nodes > max_blocks
      || size_of (blocks_of (loop)) > max_instructions)
    return std::nullopt;
  outcome<loop_shape> shape = loop_shape::of (loop);
  if (!shape)
    return std::nullopt;
  if (std::optional<outcome<search>> found = find_search (*shape, target))
    return *found ? propose_search (**found, given) : found->why ();
  if (std::optional<repetition> found = find_repetition (*shape))
    return propose_repetition (*found, given);
  return std::nullopt;
}

class scan_pass : public gimple_opt_pass
{
public:
  explicit scan_pass (gcc::context *context)
      : gimple_opt_pass (gimple_pass_data ("rangesplit_scan"), context)
  {
  }

  unsigned execute (function *) final;
};

unsigned
scan_pass::execute (function *)
{
  std::optional<scan_target> target = target_for_scans ();
  if (!target)
    return 0;
  calculate_dominance_info (CDI_DOMINATORS);
  passing_estimates traceless;
  changes scans;
  for (class loop *loop : loops_of_function (LI_ONLY_INNERMOST))
    if (auto proposal = propose_scan (loop, *target); !proposal)
      continue;
    else if (*proposal)
      scans.push_back (std::move (**proposal));
    else
      remark_missed (location_of (loop), feature::scans,
		     proposal->why ().reason);
  carry_out_best (std::move (scans));
  return 0;
}

} // namespace

opt_pass *
make_scan_pass (gcc::context *context)
{
  return new scan_pass (context);
}

} // namespace rangesplit
