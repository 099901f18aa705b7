/* Finding loops that leave on what they read.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/find/search.h"
#include "gimple-passes/find/byte-classes.h"
#include "gimple-passes/find/lane-test.h"
#include "gimple-passes/model/aliasing.h"
#include "gimple-passes/model/term-reader.h"
#include "gimple-passes/model/unset-memory.h"
#include "gimple-passes/math/word.h"

namespace rangesplit {
namespace {

constexpr size_t max_streams = 3, max_stores = 3, max_lag = 3;
constexpr size_t max_operations = 40;
constexpr HOST_WIDE_INT max_unrolling = 8;

bool
moves_p (term_reader &reader, gimple *access)
{
  std::optional<ramp> address = reader.address_of (memory_of (access));
  return address && address->step != 0;
}

/* Whether a branch of SHAPE that may leave it looks at a stream, and the loop
   calls nothing and writes no stream.  */

bool
like_search_p (const loop_shape &shape)
{
  term_reader reader (shape);
  std::vector<gimple *> pending;
  for (gimple *stmt : statements_of (shape.body))
    if (is_gimple_call (stmt) || is_a<gasm *> (stmt))
      return false;
    else if (gimple_vdef (stmt))
      {
	if (!reader.address_of (memory_of (stmt)) || moves_p (reader, stmt))
	  return false;
      }
    else if (is_ctrl_stmt (stmt)
	     && loop_exits_from_bb_p (shape.loop, gimple_bb (stmt)))
      pending.push_back (stmt);

  std::set<gimple *> seen;
  while (!pending.empty ())
    {
      gimple *stmt = pending.back ();
      pending.pop_back ();
      if (!shape.contains (stmt) || !seen.insert (stmt).second)
	continue;
      if (gimple_assign_load_p (stmt) && moves_p (reader, stmt))
	return true;
      for (tree name : names_read_by (stmt))
	pending.push_back (SSA_NAME_DEF_STMT (name));
      if (is_a<gphi *> (stmt) && gimple_bb (stmt) != shape.loop->header)
	if (gcond *test = final_condition (
		get_immediate_dominator (CDI_DOMINATORS, gimple_bb (stmt))))
	  pending.push_back (test);
    }
  return false;
}

/* Set the size of the elements of FOUND, and the positions in an iteration.  */

std::optional<refusal>
measure_elements (search &found)
{
  const sweep::access *first = nullptr;
  for (const sweep::access &load : found.loop.loads)
    if (load.address.step == 0)
      continue;
    else if (!first)
      first = &load;
    else if (load.size () != first->size ()
	     || load.address.step != first->address.step)
      return refusal{ "the streams differ in their elements or their steps" };

  HOST_WIDE_INT size = first ? first->size () : 0;
  if (!pow2p_hwi (size) || size > found.target.widest_lane)
    return refusal{ "the target cannot compare vectors of such elements" };
  HOST_WIDE_INT span = abs_hwi (first->address.step);
  if (span < size || !pow2p_hwi (span) || span > max_unrolling * size)
    return refusal{ "the search does not test each element in the same way" };
  found.element_bytes = size;
  found.positions_per_iteration = span / size;
  return std::nullopt;
}

/* The bytes from one position of FOUND to the next.  */

HOST_WIDE_INT
stride_of (const search &found)
{
  for (const sweep::access &load : found.loop.loads)
    if (load.address.step != 0)
      return load.address.step / HOST_WIDE_INT (found.positions_per_iteration);
  gcc_unreachable ();
}

/* Those of TESTS that the first position of FOUND makes, if every position
   makes the same.  */

std::optional<std::vector<term>>
share_of_position (const search &found, std::vector<term> tests)
{
  size_t each = tests.size () / found.positions_per_iteration;
  if (tests.size () % found.positions_per_iteration != 0)
    return std::nullopt;
  for (size_t i = each; i < tests.size (); i++)
    if (!shifted_copy_p (tests[i - each], tests[i], stride_of (found)))
      return std::nullopt;
  tests.resize (each);
  return tests;
}

/* Whether at each position the loop has read ELEMENT before it can stop.  */

bool
eager_p (const search &found, const term_node &element)
{
  const std::vector<sweep::access> &loads = found.loop.loads;
  size_t each = found.loop.stops.size () / found.positions_per_iteration;
  for (unsigned i = 0; i < found.positions_per_iteration; i++)
    if (std::none_of (loads.begin (), loads.end (), [&] (auto &load) {
	  std::optional<HOST_WIDE_INT> ahead
	      = distance_between (load.address, element.line);
	  return (ahead == i * stride_of (found)
		  && load.stops_ahead <= i * each)
		 || (found.positions_per_iteration == 1
		     && ahead == stride_of (found));
	}))
      return false;
  return true;
}

std::optional<refusal>
collect_streams (search &found)
{
  term tests
      = found.counted ? disjunction (found.stop, found.counted) : found.stop;
  for (const term_node *part : parts_of (tests))
    if (part->kind == term_node::element && !found.stream_of (*part))
      found.streams.push_back (
	  { { part->line.base, stride_of (found) }, eager_p (found, *part) });
  if (found.streams.empty () || found.streams.size () > max_streams)
    return refusal{ "the test reads too many streams" };

  /* Such a stream is left to the loop at the end of each unit.  */
  for (const search::stream &each : found.streams)
    if (!each.eager
	&& found.target.protection_unit <= found.target.vector_bytes)
      return refusal{ "one element decides whether the next is read, and "
		      "memory may be tagged" };
  return std::nullopt;
}

/* The iterations for which LOAD stays clear of the fixed STORE.  */

tree
iterations_clear_of (const sweep::access &load, const sweep::access &store)
{
  /* From the first byte that is read to the last byte that it could meet.  */
  bool forwards = load.address.step >= 0;
  const sweep::access &low = forwards ? load : store;
  const sweep::access &high = forwards ? store : load;
  tree reach = size_binop (
      PLUS_EXPR, size_binop (MINUS_EXPR, high.address.base, low.address.base),
      size_int (high.size () - 1));
  tree margin = size_int (load.size () + store.size () - 1);
  if (load.address.step == 0)
    return fold_build3 (COND_EXPR, sizetype,
			fold_build2 (GE_EXPR, boolean_type_node, reach, margin),
			TYPE_MAX_VALUE (sizetype), size_zero_node);
  return steps_until ({ margin, abs_hwi (load.address.step) },
		      size_binop (MAX_EXPR, reach, margin));
}

bool
mentions_p (tree expr, tree part)
{
  auto match = [] (tree *operand, int *, void *wanted) {
    return *operand == wanted ? *operand : NULL_TREE;
  };
  return walk_tree_without_duplicates (&expr, match, part);
}

/* Whether LOOP makes a fixed access through what the fixed LOAD gives.  */

bool
followed_p (const sweep &loop, const sweep::access &load)
{
  auto follows = [&] (const sweep::access &other) {
    return other.address.step == 0
	   && mentions_p (other.address.base, load.value->line.base);
  };
  return std::any_of (loop.loads.begin (), loop.loads.end (), follows)
	 || std::any_of (loop.stores.begin (), loop.stores.end (), follows);
}

/* Limit LOOP to where its stores, which keep a cursor in an object, change
   nothing that it loads.  */

std::optional<refusal>
keep_stores_apart (sweep &loop)
{
  if (loop.stores.size () > max_stores || loop.lag > max_lag)
    return refusal{ "the loop keeps too many values beside its cursor" };
  for (const sweep::access &store : loop.stores)
    for (const sweep::access &load : loop.loads)
      {
	bool fixed = load.address.step == 0;
	if (fixed && !may_observe_p (load.memory (), store.memory ()))
	  continue;

	/* The limit itself must not follow a pointer that has been spoilt.  */
	if (fixed && followed_p (loop, load))
	  return refusal{
	    "a store may change a pointer that the loop follows"
	  };
	loop.limit_to (iterations_clear_of (load, store));
      }
  return std::nullopt;
}

/* Whether GCC makes a call of strlen of FOUND, which ends on STOP.  */

bool
becomes_strlen_p (const search &found, const term &stop)
{
  if (gcc_major_version < 12 || found.loop.has_leaders_p ()
      || !flag_tree_loop_distribute_patterns
      || !builtin_decl_implicit_p (BUILT_IN_STRLEN)
      || !single_exit (found.loop.loop) || !found.loop.stores.empty ()
      || found.loop.loads.size () != 1 || found.loop.loads[0].address.step != 1)
    return false;
  std::optional<byte_class> ends = class_of (stop);
  if (!ends || ends->inverted || ends->ranges.size () != 1
      || ends->ranges[0].first != 0 || ends->ranges[0].count != 1)
    return false;
  const std::vector<sweep::variable> &variables = found.loop.variables;
  auto has = [&] (auto wanted) {
    return std::any_of (variables.begin (), variables.end (), wanted);
  };
  return !has ([] (auto &each) {
    return each.kind != sweep::variable::counter;
  }) && has ([] (auto &each) { return !POINTER_TYPE_P (each.value->type); });
}

/* CONDITION as a lane_test, whose premise is added to that of FOUND.  */

outcome<term>
in_lanes (search &found, const term &condition,
	  const std::vector<term> &float_tests)
{
  std::optional<lane_test> test
      = narrowed (condition, float_tests, found.element_bytes);
  if (!test)
    return refusal{ "the test cannot be made in lanes of the elements' size" };
  if (operations_in (test->holds) > max_operations)
    return refusal{ "the test would take too many vector instructions" };

  /* Vectors read each fixed value, even one that the loop never comes to.  */
  for (const term_node *part : parts_of (test->holds))
    if (part->uniform_p () && may_be_unset_p (part->line.base))
      return refusal{ "the test reads a variable that may not be set" };
  found.premise = both (found.premise, test->premise);
  return test->holds;
}

std::optional<refusal>
add_tally (search &found)
{
  for (const sweep::variable &each : found.loop.variables)
    {
      if (each.kind != sweep::variable::tally)
	continue;
      if (found.counted || stride_of (found) < 0
	  || found.positions_per_iteration > 1
	  || !found.loop.float_tests.empty ())
	return refusal{ "a search may keep one count, going forwards over "
			"integers one by one" };
      if (!direct_internal_fn_supported_p (IFN_POPCOUNT, sizetype,
					   OPTIMIZE_FOR_BOTH))
	return refusal{ "the target has no instruction that counts bits" };
      outcome<term> test = in_lanes (found, each.value, {});
      if (!test)
	return test.why ();
      found.counted = *test;
    }
  return std::nullopt;
}

outcome<search>
search_in (const sweep &loop, const scan_target &target)
{
  search found = { loop, target, {}, 0, 0, nullptr, nullptr };
  if (std::optional<refusal> why = measure_elements (found))
    return *why;
  auto stops = share_of_position (found, loop.stops);
  auto float_tests = share_of_position (found, loop.float_tests);
  if (!stops || !float_tests
      || (found.positions_per_iteration > 1
	  && (loop.lag != 0 || loop.has_leaders_p ())))
    return refusal{ "the search does not test each element in the same way" };
  term stop = truth_term (false);
  for (const term &each : *stops)
    stop = disjunction (stop, each);
  if (becomes_strlen_p (found, stop))
    return refusal{ "GCC can call strlen for this search" };

  outcome<term> test = in_lanes (found, stop, *float_tests);
  if (!test)
    return test.why ();
  found.stop = *test;
  if (std::optional<refusal> why = add_tally (found))
    return *why;
  if (std::optional<refusal> why = collect_streams (found))
    return *why;
  if (std::optional<refusal> why = keep_stores_apart (found.loop))
    return *why;
  return found;
}

} // namespace

std::optional<size_t>
search::stream_of (const term_node &element) const
{
  for (size_t i = 0; i < streams.size (); i++)
    if (distance_between ({ element.line.base, 0 },
			  { streams[i].address.base, 0 })
	== 0)
      return i;
  return std::nullopt;
}

std::optional<outcome<search>>
find_search (const loop_shape &shape, const scan_target &target)
{
  if (!like_search_p (shape) && leaders_of (shape).empty ())
    return std::nullopt;
  outcome<sweep> loop = sweep::of (shape);
  return loop ? search_in (*loop, target) : loop.why ();
}

} // namespace rangesplit
