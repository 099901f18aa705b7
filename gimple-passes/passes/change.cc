/* The one way from a decision on a loop to its new code.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/passes/change.h"

#include "gimple-passes/emit/copier.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/model/unset-memory.h"
#include "gimple-passes/plan/budget.h"
#include "gimple-passes/vector/gate.h"
#include "plugin/remarks.h"
#include "gimple-passes/gcc-faults/self-comparison.h"
#include "gimple-passes/emit/short-runs.h"

namespace rangesplit {

void
change::spare (const std::optional<short_runs> &runs)
{
  if (!runs || one_among_many_p (runs->copied))
    return;
  estimate more = price;
  more.bytes += runs->bytes ();
  if (why_no_room (loop (), more, given))
    return;
  spared = runs;
  price = more;
}

void
announced_change::announce (const std::optional<refusal> &why_not)
{
  if (why_not)
    remark_missed (location_of (loop ()), m_origin, why_not->reason);
  else
    remark_optimized (location_of (loop ()), m_origin, m_done);
  if (!why_not && spared)
    remark_optimized (location_of (loop ()), m_origin,
		      "short runs take a plain copy");
}

std::optional<refusal>
why_not_copied (class loop *loop, const settings &given,
		float_environment &environment)
{
  std::optional<refusal> why = why_cold (loop, given);
  if (!why)
    why = why_one_copy (loop);
  if (!why)
    why = why_warning_is_at_stake (loop);
  if (!why)
    why = environment.why_fragile (loop);
  if (!why)
    why = why_compares_with_itself (loop);
  return why ? why : why_left_to_openmp (loop);
}

std::optional<refusal>
why_left_alone (class loop *loop, const settings &given,
		float_environment &environment)
{
  std::optional<refusal> why = why_not_copied (loop, given, environment);
  return why ? why : why_left_to_gcc (loop, {});
}

agenda
carry_out_best (changes candidates)
{
  std::stable_sort (
      candidates.begin (), candidates.end (),
      [] (auto &a, auto &b) { return a->price.better_than_p (b->price); });
  changes approved;
  agenda next;
  for (std::unique_ptr<change> &each : candidates)
    {
      std::optional<refusal> why_not
	  = reserve_growth (each->loop (), each->price, each->given);
      each->announce (why_not);
      if (why_not)
	next.nests.push_back (each->loop_number);
      else
	approved.push_back (std::move (each));
    }
  if (approved.empty ())
    return next;

  begin_surgery ();
  for (std::unique_ptr<change> &each : approved)
    {
      hide_compared_floats (each->loop ());
      if (each->spared)
	keep_plain_copy (*each->spared);
      each->carry_out ();
    }
  stop_holding_claims ();
  end_surgery ();
  for (std::unique_ptr<change> &each : approved)
    if (each->loop ())
      each->follow_up (next);
  return next;
}

} // namespace rangesplit
