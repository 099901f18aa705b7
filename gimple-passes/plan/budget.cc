/* The function's one budget for code growth, and the limit argument.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/plan/budget.h"
#include "gimple-passes/model/helpers.h"
#include "plugin/remarks.h"

namespace rangesplit {

namespace {

/* In bytes: a smaller function has the budget of one of this size.  */

uint64_t
least_function_size (bool has_helpers)
{
  return has_helpers || optimize >= 3 ? 4000 : 2000;
}

/* Speculative changes have the budget of a function of this fraction of the
   size, or of this size at least.  */
constexpr uint64_t speculative_share = 10, least_speculative_size = 1300;

/* Each change costs GCC a pass over the whole function.  */
constexpr size_t max_changed_loops = 48;

struct account
{
  unsigned function_uid = 0;
  uint64_t original_size = 0;
  sreal original_time = 0;
  unsigned original_loops = 0;
  uint64_t spent = 0, spent_on_speculation = 0;
  /* By number.  */
  std::set<int> changed_loops;
  /* For those and for copies of them: the bytes for their vector code.  */
  std::map<int, unsigned> set_aside;
};

account latest;

/* Opening an account measures the whole function.  */

account &
account_of_current_function ()
{
  if (latest.function_uid != DECL_UID (cfun->decl) || !latest.original_size)
    {
      latest = {};
      latest.function_uid = DECL_UID (cfun->decl);
      uint64_t size = bytes_of (blocks_of_function ());
      latest.spent
	  = std::min<uint64_t> (bytes_of_helpers (cfun->decl), size * 7 / 8);
      latest.original_size = size - latest.spent;
      latest.original_time = time_of (blocks_of_function ());
      latest.original_loops = loops_of_function (LI_ONLY_INNERMOST).size ();
    }
  return latest;
}

} // namespace

/* A function that is largely one loop is there for that loop's sake.  */

bool
one_among_many_p (class loop *loop)
{
  return !known_hot_p (loop)
	 && 3 * uint64_t (bytes_of (blocks_of (loop)))
		< account_of_current_function ().original_size;
}

bool
one_among_few_p (class loop *loop)
{
  constexpr unsigned few = 2;
  return !one_among_many_p (loop)
	 || account_of_current_function ().original_loops <= few;
}

std::optional<refusal>
why_too_minor (class loop *loop, const settings &chosen)
{
  if (chosen.stress || !one_among_many_p (loop) || deeply_nested_p (loop)
      || time_of (blocks_of (loop)) * sreal (2)
	     > account_of_current_function ().original_time)
    return std::nullopt;
  return refusal{ "the loop is one of many, and nothing shows that it is hot" };
}

/* Half of the budget is left for what the inlining is meant to allow.  */

uint64_t
room_for_helpers (uint64_t size, const settings &chosen)
{
  return std::max (size, least_function_size (true)) * chosen.max_growth / 100
	 / 2;
}

std::optional<refusal>
why_no_room (class loop *loop, const estimate &price, const settings &chosen)
{
  const account &current = account_of_current_function ();
  bool is_new = !current.changed_loops.count (loop->num);
  if (is_new && !may_change_loop (chosen))
    return refusal{ "as many loops as the limit argument allows have been "
		    "changed" };
  if (chosen.stress || price.bytes == 0)
    return std::nullopt;
  if (is_new && current.changed_loops.size () >= max_changed_loops)
    return refusal{ "more than " + std::to_string (max_changed_loops)
		    + " loops of the function would change" };

  auto percent = [&] (uint64_t spent, uint64_t size) {
    return CEIL ((spent + price.bytes) * 100, size);
  };
  uint64_t needed = percent (
      current.spent,
      std::max (current.original_size,
		least_function_size (bytes_of_helpers (cfun->decl) != 0)));
  if (price.speculative)
    needed = std::max (
	needed, percent (current.spent_on_speculation,
			 std::max (current.original_size / speculative_share,
				   least_speculative_size)));
  if (needed > chosen.max_growth)
    return refusal{ "the function would grow by more than max-growth allows "
		    "(it takes max-growth="
		    + std::to_string (needed) + ")" };
  return std::nullopt;
}

std::optional<refusal>
reserve_growth (class loop *loop, const estimate &price, const settings &chosen)
{
  if (std::optional<refusal> why = why_no_room (loop, price, chosen))
    return why;
  incur_growth (price);
  note_growth (loop, price.bytes);
  account &current = account_of_current_function ();
  if (current.changed_loops.insert (loop->num).second)
    count_changed_loop ();
  set_aside (loop, price.vector_bytes);
  return std::nullopt;
}

void
set_aside (class loop *loop, unsigned bytes)
{
  account_of_current_function ().set_aside[loop->num] += bytes;
}

void
note_growth (class loop *loop, unsigned bytes)
{
  if (reporting_p ())
    add_note ({ loop_note::growth, location_of (loop), {}, {}, bytes });
}

std::optional<unsigned>
bytes_set_aside (class loop *loop)
{
  const auto &changed = account_of_current_function ().set_aside;
  auto entry = changed.find (loop->num);
  if (entry == changed.end ())
    return std::nullopt;
  return entry->second;
}

void
incur_growth (const estimate &price)
{
  account &current = account_of_current_function ();
  current.spent += price.bytes;
  current.spent_on_speculation += price.speculative ? price.bytes : 0;
}

} // namespace rangesplit
