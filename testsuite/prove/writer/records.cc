/* Writing down each split, overlap test and search, with the loop that it is
   for.

   This is linked with the plugin's own objects into a build for tests only. The
   linker's --wrap leads the calls of a few functions through here, which append
   one line of JSON each to the file that RANGESPLIT_RECORDS names.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/prove/writer/transcript.h"
#include "gimple-passes/emit/split.h"
#include "gimple-passes/model/aliasing.h"
#include "gimple-passes/vector/overlap-tests.h"
#include "gimple-passes/vector/questions.h"
#include "gimple-passes/find/search.h"
#include "gimple-passes/vector/ending.h"

/* symbols.sh has SYMBOL give the mangled name.  A change of FUNCTION's type
   fails the build.  */
#define WRAP(function, name)                                                   \
  decltype (function) real_##name __asm__ ("__real_" SYMBOL (name));           \
  decltype (function) wrapped_##name __asm__ ("__wrap_" SYMBOL (name))

namespace rangesplit {

WRAP (main_bounds::of, bounds);
WRAP (split_loop, split);
WRAP (overlap_tests, tests);
WRAP (overlap_test_for_nest, nest_test);
WRAP (write_ending, ending);
WRAP (find_search, search);

namespace {

void
write_record (const json_text &record)
{
  const char *path = getenv ("RANGESPLIT_RECORDS");
  FILE *file = path ? fopen (path, "a") : nullptr;
  if (!file || fprintf (file, "%s\n", record.c_str ()) < 0 || fclose (file))
    fatal_error (UNKNOWN_LOCATION, "cannot append to %qs",
		 "$RANGESPLIT_RECORDS");
}

json_text
place_of (class loop *loop)
{
  return json_string (std::string (function_name (cfun)) + ", loop "
		      + std::to_string (loop->num));
}

json_text
truth (bool value)
{
  return value ? "true" : "false";
}

template <typename Items, typename Writer>
json_text
list_of (const Items &items, Writer write)
{
  std::vector<json_text> written;
  written.reserve (items.size ());
  for (const auto &each : items)
    written.push_back (write (each));
  return json_list (written);
}

/* KEPT, with the accesses that the alias oracle cannot tell from it.  */

json_text
cell_record (transcript &text, class loop *loop, const cell &kept)
{
  auto label = [&] (gimple *stmt) { return text.label (stmt); };
  std::vector<gimple *> own = kept.loads, rivals;
  own.insert (own.end (), kept.stores.begin (), kept.stores.end ());
  for (gimple *stmt : statements_of (blocks_of (loop)))
    if (gimple_assign_single_p (stmt) && gimple_vuse (stmt)
	&& !gimple_clobber_p (stmt) && !kept.holds (stmt)
	&& std::any_of (own.begin (), own.end (), [&] (gimple *each) {
	     return may_conflict_p (stmt, each);
	   }))
      rivals.push_back (stmt);
  return json_object ({ { "loads", list_of (kept.loads, label) },
			{ "stores", list_of (kept.stores, label) },
			{ "rivals", list_of (rivals, label) } });
}

/* Nothing of the linear forms behind BOUNDS goes into this.  */

json_text
split_record (const counted_loop &counted, const plan &chosen,
	      main_bounds bounds)
{
  const loop_shape &shape = counted.shape;
  transcript text (shape.loop, &counted.entry);
  auto expression = [&] (tree value) { return text.expression (value); };
  for (const auto &[name, copy] : bounds.doubtful.stand_ins)
    for (tree *each : bounds.expressions ())
      *each = simplify_replace_tree (*each, copy.variable, copy.value, nullptr,
				     nullptr, false);

  std::vector<json_text> counters, cells, clearances;
  for (size_t i = 0; i < chosen.counters.size (); i++)
    counters.push_back (
	json_object ({ { "at", text.label (chosen.counters[i].stmt) },
		       { "name", expression (chosen.counters[i].name) },
		       { "first", expression (bounds.counters[i].first) },
		       { "step", expression (bounds.counters[i].second) } }));
  for (size_t i = 0; i < shape.cells.size (); i++)
    cells.push_back (
	json_list ({ expression (bounds.cells[i]),
		     cell_record (text, shape.loop, shape.cells[i]) }));
  for (size_t i = 0; i < chosen.clearances.size (); i++)
    if (chosen.clearances[i].witnesses.empty ())
      clearances.push_back (expression (bounds.clearances[i]));
  auto fact_record = [&] (const fact &each) {
    return json_list ({ text.label (each.stmt), expression (each.value) });
  };
  auto label = [&] (const gcond *test) { return text.label (test); };
  const std::optional<exit_counter> &end = bounds.end;
  return json_object (
      { { "record", json_string ("split") },
	{ "place", place_of (shape.loop) },
	{ "resumable", truth (shape.resumable) },
	{ "closing", list_of (shape.closing_tests, label) },
	{ "facts", list_of (chosen.facts, fact_record) },
	{ "counters", json_list (counters) },
	{ "cells", json_list (cells) },
	{ "clearances", json_list (clearances) },
	{ "guards", list_of (bounds.guards, expression) },
	{ "start", expression (bounds.start ? bounds.start
					    : size_int (chosen.main.leading)) },
	{ "by_distance", truth (end && end->code == LE_EXPR) },
	{ "step", expression (end ? end->step : NULL_TREE) },
	{ "limit", expression (end ? end->limit : NULL_TREE) },
	{ "most", bounds.most_iterations.get_str () },
	{ "sure_to_follow", expression (bounds.sure_to_follow) },
	{ "loop", text.finish () } });
}

/* Bounds are made while the loop is intact, and not all of them are used.  */

using bounds_key = std::pair<const class loop *, std::vector<const void *>>;
std::map<bounds_key, json_text> candidates;

bounds_key
key_of (const loop_shape &shape, const plan &chosen, main_bounds bounds)
{
  bounds_key key = { shape.loop, { shape.resumable ? &candidates : nullptr } };
  for (tree *each : bounds.expressions ())
    key.second.push_back (*each);
  for (const fact &each : chosen.facts)
    key.second.push_back (each.stmt);
  return key;
}

/* The pairs of accesses that a test must keep apart, and whether also within
   one iteration.  */

struct rivalry
{
  std::vector<std::pair<const memory_access *, const memory_access *>> pairs;
  bool reordered;
};

rivalry
rivals_in (const flat_loop &flat, const segment_pair &pair)
{
  rivalry found = { {}, pair.risks.reordered };
  for (const memory_access *a : pair.x.members)
    for (const memory_access *b : pair.y.members)
      if (flat.may_conflict_p (*a, *b))
	found.pairs.emplace_back (a, b);
  return found;
}

/* A vector that is repeated must load nothing that it has stored.  */

rivalry
rivals_when_repeated (const flat_loop &flat, const vectorization &vector)
{
  rivalry found = { {}, true };
  for (const memory_access &store : flat.accesses)
    for (const memory_access &load : flat.accesses)
      if (store.writes_p () && !load.writes_p () && store.stream != load.stream
	  && flat.may_alias_p (load, store)
	  && (flat.moves_p (load) || !vector.hoists_invariant_loads))
	found.pairs.emplace_back (&store, &load);
  return found;
}

/* TEST for RIVALS, as seen from ahead of AROUND: the loop of FLAT, or the one
   that holds it.  */

json_text
overlap_record (const flat_loop &flat, unsigned width, const rivalry &rivals,
		const overlap_test &test, class loop *around)
{
  transcript text (around);
  auto access = [&] (const memory_access *each) {
    const progression &source = flat.streams[each->stream.value_or (0)];
    return json_object (
	{ { "at", text.label (each->stmt) },
	  { "order", std::to_string (each - flat.accesses.data ()) },
	  { "conditional", truth (each->conditional_p ()) },
	  { "alignment", std::to_string (dr_alignment (each->ref.get ())) },
	  { "base", text.expression (source.base) },
	  { "offset", std::to_string (each->offset) },
	  { "step", text.expression (source.step) } });
  };
  auto conflict = [&] (const auto &pair) {
    return json_list ({ access (pair.first), access (pair.second) });
  };
  tree last_row
      = around == flat.loop ? NULL_TREE : number_of_latch_executions (around);
  return json_object (
      { { "record", json_string ("overlap") },
	{ "place", place_of (flat.loop) },
	{ "test", json_string (test.name) },
	{ "condition", text.expression (test.condition) },
	{ "width", width == any_width ? "null" : std::to_string (width) },
	{ "reordered", truth (rivals.reordered) },
	{ "conflicts", list_of (rivals.pairs, conflict) },
	{ "count", text.expression (flat.count) },
	{ "nest", truth (last_row) },
	{ "last_row", text.expression (last_row) },
	{ "header", std::to_string (flat.loop->header->index) },
	{ "loop", text.finish () } });
}

json_text
search_record (const loop_shape &shape, const search &found)
{
  transcript text (shape.loop);
  auto exit = [&] (edge out) {
    return json_list ({ text.label (final_condition (out->src)),
			truth (out->flags & EDGE_FALSE_VALUE) });
  };
  return json_object ({ { "record", json_string ("search") },
			{ "place", place_of (shape.loop) },
			{ "exits", list_of (shape.exits, exit) },
			{ "lag", std::to_string (found.loop.lag) },
			{ "limit", text.expression (found.loop.limit) },
			{ "loop", text.finish () } });
}

} // namespace

outcome<main_bounds>
wrapped_bounds (const counted_loop &loop, const plan &chosen)
{
  outcome<main_bounds> bounds = real_bounds (loop, chosen);
  if (bounds)
    candidates[key_of (loop.shape, chosen, *bounds)]
	= split_record (loop, chosen, *bounds);
  return bounds;
}

void
wrapped_split (const loop_shape &shape, const plan &chosen,
	       const main_bounds &bounds)
{
  auto found = candidates.find (key_of (shape, chosen, bounds));
  gcc_assert (found != candidates.end ());
  write_record (found->second);
  real_split (shape, chosen, bounds);
}

std::vector<overlap_test>
wrapped_tests (const flat_loop &flat, unsigned width, const segment_pair &pair)
{
  std::vector<overlap_test> tests = real_tests (flat, width, pair);
  for (const overlap_test &each : tests)
    if (!integer_zerop (each.condition))
      write_record (overlap_record (flat, width, rivals_in (flat, pair), each,
				    flat.loop));
  return tests;
}

tree
wrapped_nest_test (const flat_loop &flat, unsigned width,
		   const segment_pair &pair)
{
  tree test = real_nest_test (flat, width, pair);
  if (test && !integer_zerop (test))
    write_record (overlap_record (flat, width, rivals_in (flat, pair),
				  { "whole nest", test },
				  loop_outer (flat.loop)));
  return test;
}

bool
wrapped_ending (const flat_loop &flat, const vectorization &vector,
		const overlap_guard &guard, const tail_plan &plan)
{
  if (plan.form == ending::overlapping && !plan.separations.empty ())
    write_record (overlap_record (
	flat, plan.whole.back (), rivals_when_repeated (flat, vector),
	{ "last vector", all_apart (flat, plan.separations, flat.count) },
	flat.loop));
  return real_ending (flat, vector, guard, plan);
}

std::optional<outcome<search>>
wrapped_search (const loop_shape &shape, const scan_target &target)
{
  std::optional<outcome<search>> found = real_search (shape, target);
  if (found && *found)
    write_record (search_record (shape, **found));
  return found;
}

} // namespace rangesplit
