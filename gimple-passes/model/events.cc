/* Finding a loop's rare events.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/model/events.h"
#include "gimple-passes/model/unset-memory.h"
#include "gimple-passes/model/cursor.h"

namespace rangesplit {

namespace {

constexpr size_t max_events = 32;
/* A shorter constant period is not worth a stretch.  */
constexpr unsigned least_period = 32;

/* Whether a main loop that holds STMT could keep nothing in registers.  */

bool
slow_p (gimple *stmt)
{
  if (gimple_clobber_p (stmt))
    return false;
  return gimple_code (stmt) == GIMPLE_ASM || gimple_has_volatile_ops (stmt)
	 || may_interrupt_p (stmt)
	 || (is_gimple_call (stmt) && (gimple_vuse (stmt) || opaque_p (stmt)));
}

class event_finder
{
public:
  explicit event_finder (loop_shape &shape)
      : m_shape (shape), m_whole (shape.body)
  {
  }

  /* Return false if every iteration is slow.  */
  bool add_slow_sides ();
  void add_wraps ();
  void add_capacity_checks ();
  void add_forms ();
  void add_borders ();

private:
  bool add (gcond *test, bool side);
  void prune ();
  std::vector<gcond *> open_tests () const;
  unsigned accesses_behind (edge e, bool &holds_fixed_load) const;

  loop_shape &m_shape;
  const std::vector<basic_block> m_whole;
};

/* Bring the shape's blocks and exits into line with its events.  */

void
event_finder::prune ()
{
  m_shape.body.clear ();
  m_shape.exits.clear ();
  m_shape.unavoidable.clear ();

  /* A block is unavoidable if no edge is on its way to a later one.  */
  std::set<basic_block> awaited = { m_shape.loop->header };
  for (basic_block bb : m_whole)
    {
      if (!awaited.erase (bb))
	continue;
      m_shape.body.push_back (bb);
      if (awaited.empty ())
	m_shape.unavoidable.insert (bb);
      gcond *test = final_condition (bb);
      std::optional<bool> stay
	  = test ? m_shape.staying_side (test) : std::nullopt;
      for (edge e : bb->succs)
	if (stay && e != edge_taken (test, *stay))
	  m_shape.exits.push_back (e);
	else if (!loop_exit_edge_p (m_shape.loop, e))
	  awaited.insert (e->dest);
    }
}

bool
event_finder::add (gcond *test, bool side)
{
  if (m_shape.events.size () == max_events)
    return false;
  m_shape.events.push_back ({ test, side, true });
  prune ();
  return true;
}

std::vector<gcond *>
event_finder::open_tests () const
{
  std::vector<gcond *> tests;
  for (basic_block bb : m_shape.body)
    if (gcond *test = final_condition (bb);
	test && !m_shape.staying_side (test)
	&& countable_type_p (TREE_TYPE (gimple_cond_lhs (test))))
      tests.push_back (test);
  return tests;
}

/* A side is slow if no way on from it gets round a call.  */

bool
event_finder::add_slow_sides ()
{
  std::set<basic_block> fast;
  for (auto bb = m_whole.rbegin (); bb != m_whole.rend (); ++bb)
    {
      std::vector<gimple *> statements = statements_of ({ *bb });
      bool leads_on = *bb == m_shape.loop->latch;
      for (edge e : (*bb)->succs)
	leads_on |= fast.count (e->dest);
      if (leads_on
	  && std::none_of (statements.begin (), statements.end (), slow_p))
	fast.insert (*bb);
    }
  if (!fast.count (m_shape.loop->header))
    return false;

  for (basic_block bb : m_whole)
    if (std::count (m_shape.body.begin (), m_shape.body.end (), bb))
      for (edge e : bb->succs)
	{
	  gcond *test = final_condition (bb);
	  bool leaves = loop_exit_edge_p (m_shape.loop, e);
	  if (leaves
		  ? !test
		  : !fast.count (e->dest)
			&& !(test && add (test, e->flags & EDGE_FALSE_VALUE)))
	    return false;
	}
  return true;
}

/* A cursor wraps when it reaches something, or has passed it.  */

void
event_finder::add_wraps ()
{
  for (gcond *test : open_tests ())
    for (unsigned side = 0; side < 2; side++)
      {
	if (!std::count (m_shape.body.begin (), m_shape.body.end (),
			 gimple_bb (test))
	    || m_shape.event_p (test))
	  break;
	std::optional<cursor> moving
	    = cursor::behind (m_shape, gimple_op (test, side));
	std::optional<int> direction
	    = moving ? moving->direction_between_jumps () : std::nullopt;
	tree bound = gimple_op (test, 1 - side);
	if (!direction
	    || (*direction > 0 && TREE_CODE (bound) == INTEGER_CST
		&& IN_RANGE (wi::to_widest (bound).to_shwi (), 1,
			     least_period - 1)))
	  continue;
	tree_code code = gimple_cond_code (test);
	if ((side == 1) != moving->negated)
	  code = swap_tree_comparison (code);
	bool below = code == LT_EXPR || code == LE_EXPR;
	add (test,
	     code == NE_EXPR || (code != EQ_EXPR && below == (*direction > 0)));
      }
}

/* A check of a cursor that does not always advance passes for a while at least.
 */

void
event_finder::add_capacity_checks ()
{
  for (edge exit : std::vector (m_shape.exits))
    {
      gcond *test = final_condition (exit->src);
      for (unsigned side = 0; side < 2 && !m_shape.event_p (test); side++)
	if (std::optional<cursor> moving
	    = cursor::behind (m_shape, gimple_op (test, side));
	    moving && moving->direction_between_jumps ()
	    && !m_shape.closing_test_p (test)
	    && fixed_p (m_shape, gimple_op (test, 1 - side)))
	  add (test, exit->flags & EDGE_FALSE_VALUE);
    }
}

/* Where an event's bound is chosen by whether two things are the same, as that
   of a container with a short form is, their being so is an event too.  */

void
event_finder::add_forms ()
{
  auto decides_bound_p = [&] (gcond *test, const choice &event) {
    for (edge e : gimple_bb (test)->succs)
      if (single_pred_p (e->dest)
	  && dominated_by_p (CDI_DOMINATORS, gimple_bb (event.stmt), e->dest))
	return true;
    for (tree operand : names_read_by (event.stmt))
      if (auto *phi = dyn_cast<gphi *> (SSA_NAME_DEF_STMT (operand));
	  phi
	  && get_immediate_dominator (CDI_DOMINATORS, gimple_bb (phi))
		 == gimple_bb (test))
	return true;
    return false;
  };
  for (gcond *test : open_tests ())
    {
      tree a = gimple_cond_lhs (test),
	   b = m_shape.resolved (gimple_cond_rhs (test));
      tree_code code = gimple_cond_code (test);
      if (POINTER_TYPE_P (TREE_TYPE (a)) && (code == EQ_EXPR || code == NE_EXPR)
	  && !integer_zerop (b)
	  && std::any_of (m_shape.events.begin (), m_shape.events.end (),
			  [&] (const choice &each) {
			    return decides_bound_p (test, each);
			  }))
	add (test, code == NE_EXPR);
    }
}

unsigned
event_finder::accesses_behind (edge e, bool &holds_fixed_load) const
{
  unsigned count = 0;
  for (gimple *stmt : statements_of (m_shape.body))
    if (plain_access_p (stmt) && single_pred_p (e->dest)
	&& dominated_by_p (CDI_DOMINATORS, gimple_bb (stmt), e->dest))
      {
	count++;
	holds_fixed_load |= !gimple_vdef (stmt) && gimple_could_trap_p (stmt)
			    && fixed_p (m_shape, gimple_assign_lhs (stmt));
      }
  return count;
}

void
event_finder::add_borders ()
{
  auto counts_p = [&] (tree value) {
    affine_iv counter;
    return simple_iv (m_shape.loop, m_shape.loop, value, &counter, false)
	   && !integer_zerop (counter.step);
  };
  for (gcond *test : open_tests ())
    {
      tree a = gimple_cond_lhs (test), b = gimple_cond_rhs (test);
      if (!m_shape.always_runs (gimple_bb (test))
	  || !(counts_p (a) || fixed_p (m_shape, a))
	  || !(counts_p (b) || fixed_p (m_shape, b)))
	continue;
      bool stuck_if_true = false, stuck_if_false = false;
      unsigned if_true
	  = accesses_behind (edge_taken (test, true), stuck_if_true);
      unsigned if_false
	  = accesses_behind (edge_taken (test, false), stuck_if_false);
      bool side = if_true > if_false;
      if (if_true != if_false && (side ? stuck_if_true : stuck_if_false)
	  && gimple_cond_code (test) != (side ? EQ_EXPR : NE_EXPR))
	add (test, side);
    }
}

} // namespace

bool
counts_in_memory_at_times_p (const loop_shape &shape)
{
  for (gimple *stmt : statements_of (shape.body))
    if (gimple_vdef (stmt) && plain_access_p (stmt)
	&& !shape.always_runs (gimple_bb (stmt))
	&& INTEGRAL_TYPE_P (TREE_TYPE (memory_of (stmt))))
      {
	std::vector<tree> names = names_in (memory_of (stmt));
	tree value = gimple_assign_rhs1 (stmt);
	if (TREE_CODE (value) != SSA_NAME
	    || !is_gimple_assign (SSA_NAME_DEF_STMT (value))
	    || std::any_of (names.begin (), names.end (), [&] (tree each) {
		 return shape.contains (SSA_NAME_DEF_STMT (each));
	       }))
	  continue;
	for (tree part : names_read_by (SSA_NAME_DEF_STMT (value)))
	  if (gimple *load = SSA_NAME_DEF_STMT (part);
	      plain_access_p (load)
	      && same_place_p (memory_of (load), memory_of (stmt)))
	    return true;
      }
  return false;
}

bool
may_wrap_around_p (const loop_shape &shape, gimple *stmt)
{
  if (!is_gimple_assign (stmt)
      || !INTEGRAL_TYPE_P (TREE_TYPE (gimple_assign_lhs (stmt)))
      || !countable_type_p (TREE_TYPE (gimple_assign_lhs (stmt))))
    return false;
  tree_code code = gimple_assign_rhs_code (stmt);
  if (code != TRUNC_MOD_EXPR && code != BIT_AND_EXPR)
    return false;
  tree size = gimple_assign_rhs2 (stmt);
  if (TREE_CODE (size) != INTEGER_CST)
    return type_has_mode_precision_p (TREE_TYPE (size))
	   && !shape.invariant_p (gimple_assign_lhs (stmt));
  mpz_class period = to_integer (size) + (code == BIT_AND_EXPR);
  return period >= least_period
	 && (code == TRUNC_MOD_EXPR || (period & (period - 1)) == 0);
}

std::optional<loop_shape>
between_events (loop_shape shape, bool with_borders)
{
  shape.resumable = true;
  event_finder finder (shape);
  if (carries_unset_p (shape.loop) || !finder.add_slow_sides ())
    return std::nullopt;
  finder.add_wraps ();
  finder.add_capacity_checks ();
  finder.add_forms ();
  if (with_borders)
    finder.add_borders ();

  /* An event may have made another idle.  */
  shape.events.erase (
      std::remove_if (shape.events.begin (), shape.events.end (),
		      [&] (const choice &each) {
			return !std::count (shape.body.begin (),
					    shape.body.end (),
					    gimple_bb (each.stmt));
		      }),
      shape.events.end ());

  auto wraps_p = [&] (gimple *stmt) {
    return may_wrap_around_p (shape, stmt)
	   && feeds_address_p (shape.loop, gimple_assign_lhs (stmt));
  };
  std::vector<gimple *> statements = statements_of (shape.body);
  if (shape.events.empty ()
      && std::none_of (statements.begin (), statements.end (), wraps_p)
      && !(with_borders && counts_in_memory_at_times_p (shape)))
    return std::nullopt;
  return shape;
}

} // namespace rangesplit
