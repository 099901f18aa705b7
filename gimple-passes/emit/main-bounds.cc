/* A plan as the expressions that start and end its main loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/emit/main-bounds.h"
#include "gimple-passes/emit/emitter.h"
#include "gimple-passes/math/word.h"

namespace rangesplit {
namespace {

class bounds_builder
{
public:
  bounds_builder (const counted_loop &loop, const plan &chosen)
      : m_loop (loop), m_plan (chosen), m_span (chosen.main),
	m_emit (loop, &m_bounds.doubtful)
  {
  }

  outcome<main_bounds> run ();

private:
  void require (const linear &form);
  linear stride_of (const linear &bound) const;
  bool constant_strides_p () const;
  std::optional<symbol> only_clock () const;
  void choose_type ();
  tree iterations_until (const linear &bound) const;
  tree extreme (tree_code code, tree so_far, tree next) const;
  void end_by_distance (symbol clock);
  void end_by_count ();
  void start_by_count ();
  mpz_class iterations_within_memory () const;
  std::pair<tree, tree> progression_of (const linear &form, tree type) const;
  void count_sure_iterations (const linear &end);
  void await (const awaited_test &start);
  void find_lookalikes ();

  const counted_loop &m_loop;
  const plan &m_plan;
  const iteration_range &m_span;
  main_bounds m_bounds;
  emitter m_emit;
  tree m_type = NULL_TREE;
  bool m_too_wide = false;
};

void
bounds_builder::require (const linear &form)
{
  if (m_emit.known.implies (form))
    return;
  tree test = m_emit.test (form);
  m_too_wide |= !test;
  m_bounds.guards.push_back (test);
  m_emit.known.assume (form);
}

linear
bounds_builder::stride_of (const linear &bound) const
{
  return m_loop.symbols.step (m_loop.rising_p (bound) ? bound : -bound);
}

bool
bounds_builder::constant_strides_p () const
{
  auto constant_p
      = [&] (const linear &bound) { return stride_of (bound).constant_p (); };
  return std::all_of (m_span.starts.begin (), m_span.starts.end (), constant_p)
	 && std::all_of (m_span.ends.begin (), m_span.ends.end (), constant_p);
}

/* The clock of every end, if they share one whose step is no constant.  */

std::optional<symbol>
bounds_builder::only_clock () const
{
  std::set<symbol> clocks;
  for (const linear &end : m_span.ends)
    clocks.insert (m_loop.symbols.clocks (end).front ());
  if (clocks.size () != 1 || clocks.count (iteration_number)
      || !m_span.starts.empty ())
    return std::nullopt;
  return *clocks.begin ();
}

/* Count in a machine word where that is enough.  */

void
bounds_builder::choose_type ()
{
  m_type = integer_type (TYPE_PRECISION (sizetype), UNSIGNED);
  mpz_class most = range_of_type (m_type).max;
  for (const std::vector<linear> *bounds : { &m_span.starts, &m_span.ends })
    for (const linear &bound : *bounds)
      if (TYPE_PRECISION (m_type) < 64
	  && (!m_emit.known.implies (most - m_span.distance_to (m_loop, bound))
	      || !m_emit.known.implies (most - stride_of (bound))))
	m_type = integer_type (64, UNSIGNED);
}

tree
bounds_builder::iterations_until (const linear &bound) const
{
  return fold_build2 (TRUNC_DIV_EXPR, m_type,
		      m_emit.value (m_span.distance_to (m_loop, bound), m_type),
		      m_emit.value (stride_of (bound), m_type));
}

tree
bounds_builder::extreme (tree_code code, tree so_far, tree next) const
{
  return so_far ? fold_build2 (code, m_type, so_far, next) : next;
}

/* Count the distance travelled, which takes no division by the step.  */

void
bounds_builder::end_by_distance (symbol clock)
{
  mpz_class rate;
  for (const linear &end : m_span.ends)
    rate = ::gcd (rate, end.coefficient (clock));
  tree limit = NULL_TREE;
  for (const linear &end : m_span.ends)
    {
      linear room = m_span.at_leading (m_loop.symbols, end);
      require (room);
      limit = extreme (
	  MIN_EXPR, limit,
	  fold_build2 (TRUNC_DIV_EXPR, m_type, m_emit.value (room, m_type),
		       to_constant (-end.coefficient (clock) / rate, m_type)));
    }
  m_bounds.end = exit_counter{
    m_emit.value (m_loop.symbols[clock].operand * rate, m_type), LE_EXPR, limit
  };
}

void
bounds_builder::start_by_count ()
{
  for (const linear &start : m_span.starts)
    {
      linear distance = m_span.distance_to (m_loop, start);
      tree way = m_emit.value (distance, m_type);
      if (!m_emit.known.implies (distance))
	{
	  /* A product, because the gimplifier may make branches of a ?:.  */
	  tree ahead = m_emit.test (distance);
	  m_too_wide |= !ahead;
	  if (ahead)
	    way = build2 (MULT_EXPR, m_type, way,
			  build1 (NOP_EXPR, m_type, ahead));
	}
      tree count = build2 (TRUNC_DIV_EXPR, m_type, way,
			   m_emit.value (stride_of (start), m_type));
      m_bounds.start = extreme (MAX_EXPR, m_bounds.start, count);
    }
}

void
bounds_builder::end_by_count ()
{
  /* One test of the least count serves for the ends that can give one.  It
     divides, and a variable stride is sure to fit only if every end is met.  */
  bool test_count = m_bounds.start != NULL_TREE;
  tree count = NULL_TREE;
  for (const linear &end : m_span.ends)
    {
      if (m_span.ends.size () > 1 && constant_strides_p ()
	  && m_emit.known.confines (m_span.distance_to (m_loop, end),
				    range_of_type (m_type)))
	test_count = true;
      else
	require (m_span.at_leading (m_loop.symbols, end));
      count = extreme (MIN_EXPR, count, iterations_until (end));
    }

  tree start = m_bounds.start ? m_bounds.start : build_zero_cst (m_type);
  if (test_count)
    m_bounds.guards.push_back (
	fold_build2 (GT_EXPR, boolean_type_node, count, start));
  m_bounds.end = exit_counter{ build_one_cst (m_type), NE_EXPR,
			       fold_build2 (MINUS_EXPR, m_type, count, start) };
}

/* If nothing ends the loop early, a pointer that it moves goes all the way, and
   stays within one object.  */

mpz_class
bounds_builder::iterations_within_memory () const
{
  const loop_shape &shape = m_loop.shape;
  mpz_class most = power_of_two (64);
  std::vector<gimple *> body = statements_of (shape.body);
  if (get_loop_exit_edges (shape.loop).length () != 1
      || shape.exits.size () != 1
      || !settles_p (m_plan.facts, final_condition (shape.exits[0]->src))
      || shape.loop->inner
      || std::any_of (body.begin (), body.end (), [] (gimple *stmt) {
	   return opaque_p (stmt) || may_interrupt_p (stmt);
	 }))
    return most;
  for (auto gsi = gsi_start_phis (shape.loop->header); !gsi_end_p (gsi);
       gsi_next (&gsi))
    {
      tree name = gimple_phi_result (gsi.phi ());
      affine_iv pointer;
      if (shape.within_one_object_p (name)
	  && simple_iv (shape.loop, shape.loop, name, &pointer, false)
	  && !integer_zerop (pointer.step))
	most = std::min<mpz_class> (
	    most,
	    range_of_type (ssizetype).max
		    / abs (
			reduced (to_integer (pointer.step), sizetype).constant)
		+ 2);
    }
  return most;
}

/* FORM in the first iteration of the main loop, and its step, in TYPE.  */

std::pair<tree, tree>
bounds_builder::progression_of (const linear &form, tree type) const
{
  emitter plain (m_loop);
  tree first = plain.value (m_span.at_leading (m_loop.symbols, form), type);
  tree step = plain.value (m_loop.symbols.step (form), type);
  if (tree skipped = m_bounds.start)
    first = fold_build2 (
	PLUS_EXPR, type, first,
	fold_build2 (MULT_EXPR, type, step, fold_convert (type, skipped)));
  return { first, step };
}

void
bounds_builder::find_lookalikes ()
{

  std::set<tree> &found = m_bounds.doubtful.lookalikes;
  for (tree each : m_bounds.everything ())
    for (tree name : names_in (each))
      m_loop.entry.add_doubtful_results (name, found);
  for (const cell &each : m_loop.shape.cells)
    m_loop.entry.add_doubtful_contents (each.memory, found);
}

/* END says of an iteration that the one before has stayed.  */

void
bounds_builder::count_sure_iterations (const linear &end)
{
  emitter plain (m_loop);
  linear room = m_loop.symbols.at_start (end);
  tree positive = plain.test (room);
  if (!positive || !plain.known.implies (range_of_type (sizetype).max - room))
    return;
  tree way = build2 (MULT_EXPR, sizetype, plain.value (room, sizetype),
		     build1 (NOP_EXPR, sizetype, positive));
  m_bounds.sure_to_follow = build2 (TRUNC_DIV_EXPR, sizetype, way,
				    plain.value (stride_of (end), sizetype));
}

/* The wait reads only what the test that has failed has read.  Any wait is
   right, so it may wrap.  */

void
bounds_builder::await (const awaited_test &start)
{
  const std::vector<clearance> &cleared = m_plan.clearances;
  size_t place
      = std::find_if (cleared.begin (), cleared.end (),
		      [&] (auto &each) { return each.test == start.test; })
	- cleared.begin ();
  if (place == cleared.size ())
    {
      linear at_start = m_loop.symbols.at_start (start.form);
      if (!std::count (m_span.guards.begin (), m_span.guards.end (), at_start)
	  || m_emit.known.implies (at_start))
	return;
      place += m_bounds.guards.size ();
      require (at_start);
    }
  emitter plain (m_loop);
  m_bounds.awaited_guard = place;
  if (dump_file)
    fprintf (dump_file, "A failed guard waits for %s >= 0\n",
	     m_loop.symbols.describe (start.form).c_str ());
  m_bounds.wait = size_binop (
      TRUNC_DIV_EXPR,
      plain.value (m_span.distance_to (m_loop, start.form), sizetype),
      plain.value (stride_of (start.form), sizetype));
}

outcome<main_bounds>
bounds_builder::run ()
{
  if (m_plan.own_end)
    count_sure_iterations (*m_plan.own_end);
  for (const clearance &needed : m_plan.clearances)
    m_bounds.clearances.push_back (
	needed.witnesses.empty () ? m_emit.test (needed) : boolean_false_node);
  if (m_plan.long_enough)
    require (*m_plan.long_enough);
  m_bounds.tests_length = !m_bounds.guards.empty ();
  if (m_plan.awaited)
    await (*m_plan.awaited);
  for (const linear &guard : m_span.guards)
    require (guard);

  /* The guards on distances take for granted that the ends can be met.  */
  choose_type ();
  start_by_count ();
  if (std::optional<symbol> clock = only_clock ())
    end_by_distance (*clock);
  else if (!m_span.ends.empty ())
    end_by_count ();

  if (m_plan.least_stretch > 1 && m_bounds.end && m_bounds.end->code == NE_EXPR)
    m_bounds.guards.push_back (
	compare (GE_EXPR, m_bounds.end->limit,
		 build_int_cst (m_type, m_plan.least_stretch)));
  for (const counted_value &each : m_plan.counters)
    {
      bool defines
	  = is_a<gphi *> (each.stmt) || gimple_get_lhs (each.stmt) == each.name;
      tree type = defines
		      ? integer_type (TYPE_PRECISION (TREE_TYPE (each.name)),
				      UNSIGNED)
		      : sizetype;
      m_bounds.counters.push_back (progression_of (each.form, type));
    }
  for (const reloaded_value &each : m_plan.reloads)
    m_bounds.reloads.push_back (progression_of (each.address, sizetype));
  for (const cell &each : m_loop.shape.cells)
    {
      m_bounds.cells.push_back (m_emit.hoisted (each.memory));
      m_bounds.stored_cells.push_back (m_emit.hoisted (
	  each.stores.empty () ? each.memory
			       : memory_of (each.stores.front ())));
    }

  m_bounds.most_iterations = power_of_two (64);
  for (const linear &end : m_span.ends)
    {
      linear stride = stride_of (end);
      m_bounds.most_iterations = std::min<mpz_class> (
	  m_bounds.most_iterations,
	  m_emit.known.maximum (m_span.distance_to (m_loop, end))
	      / (stride.constant_p () ? stride.constant : 1));
    }
  m_bounds.most_iterations
      = std::min (m_bounds.most_iterations, iterations_within_memory ());
  if (m_bounds.end && m_bounds.end->code == NE_EXPR)
    {
      if (m_bounds.most_iterations < 1)
	return no_main_loop_left ();
      if (m_bounds.most_iterations < range_of_type (m_type).max)
	m_bounds.end->greatest_limit
	    = to_constant (m_bounds.most_iterations, m_type);
    }
  if (m_too_wide)
    return refusal{ "the bounds are too wide for this target's arithmetic" };
  find_lookalikes ();
  return m_bounds;
}

} // namespace

std::vector<tree *>
main_bounds::expressions ()
{
  std::vector<tree *> all;
  all.reserve (guards.size ());
  for (tree &guard : guards)
    all.push_back (&guard);
  if (start)
    all.push_back (&start);
  if (end)
    all.insert (all.end (), { &end->step, &end->limit });
  for (auto *list : { &counters, &reloads })
    for (auto &counter : *list)
      all.push_back (&counter.first);
  return all;
}

std::vector<tree>
main_bounds::everything ()
{
  std::vector<tree> all = clearances;
  for (const tree *each : expressions ())
    all.push_back (*each);
  return all;
}

void
main_bounds::substitute (tree name, tree value)
{
  std::vector<tree *> all = expressions ();
  for (std::vector<tree> *more : { &clearances, &cells, &stored_cells })
    for (tree &each : *more)
      all.push_back (&each);
  for (auto &counter : counters)
    all.push_back (&counter.second);
  if (wait)
    all.push_back (&wait);
  for (auto &entry : doubtful.stand_ins)
    all.push_back (&entry.second.value);
  for (tree *each : all)
    *each = simplify_replace_tree (*each, name, value, nullptr, nullptr, false);
}

outcome<main_bounds>
main_bounds::of (const counted_loop &loop, const plan &chosen)
{
  return bounds_builder (loop, chosen).run ();
}

} // namespace rangesplit
