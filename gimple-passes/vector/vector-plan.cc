/* Deciding how a loop meets the vectorizer.  Nothing here changes it.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/vector/vector-plan.h"

#include "gimple-passes/emit/directives.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/model/vectorizability.h"
#include "gimple-passes/plan/budget.h"
#include "gimple-passes/vector/gate.h"

namespace rangesplit {

namespace {

/* In percent, by GCC's cost model: what a loop that GCC would leave scalar
   must gain to pay for its guard.  */
constexpr unsigned least_speedup = 150;

/* Likewise, the lanes that it must have if it is one loop among many.  */
constexpr unsigned least_incidental_width = 4;

/* In bytes: one loop among many gets no narrower copy of a larger body.  */
constexpr unsigned large_body = 200;

/* Such a loop waits for its sum, however fast the rest is.  */

bool
sums_in_order_p (const flat_loop &flat)
{
  return !flag_associative_math
	 && std::any_of (flat.reductions.begin (), flat.reductions.end (),
			 [] (const reduction &each) {
			   return FLOAT_TYPE_P (TREE_TYPE (each.next))
				  && !each.idempotent_p ();
			 });
}

class vector_planner
{
public:
  vector_planner (class loop *loop, const settings &given)
      : m_loop (loop), m_given (given), m_plan{ flat_loop::of (loop) },
	m_flat (m_plan.flat),
	m_cleaned (loop->force_vectorize || bytes_set_aside (loop))
  {
  }

  vector_plan run ();

private:
  bool stock_form_matters_p () const;
  bool settles_for_one_iteration_p () const;
  bool wants_guard_p () const;
  bool incidental_p () const;
  estimate price_of (unsigned relative_cost, size_t bodies,
		     const overlap_guard &guard = {}) const;
  std::optional<refusal> why_not_worth_asking () const;
  std::optional<refusal> why_no_gain (const vectorization &guarded) const;
  supposition behind_guard () const;
  std::optional<refusal> take_over_guard ();
  void choose_endings ();

  class loop *m_loop;
  const settings &m_given;
  vector_plan m_plan;
  const outcome<flat_loop> &m_flat;
  /* Whether the loop is meant for vectors, by the user or an earlier change. */
  bool m_cleaned;
};

/* Whether it can matter what GCC by itself makes of the loop.  At -O2 it leaves
   most loops scalar, and gives the others neither a test nor an ending.  */

bool
vector_planner::stock_form_matters_p () const
{
  if (m_loop->force_vectorize || !vectorizes_only_whole_loops_p ())
    return true;
  if (!m_flat || (tree_ctz (m_flat->count) == 0 && !m_flat->interleaved_p ()))
    return false;
  return m_given.stress || m_given.align || m_flat->strided_p ()
	 || !why_not_worth_asking ();
}

/* At -O2 GCC fills a narrow vector from one iteration of a loop that is
   unrolled by hand, as that leaves no remainder.  Wider ones are then still to
   be had.  */

bool
vector_planner::settles_for_one_iteration_p () const
{
  const std::optional<vectorization> &stock = m_plan.stock;
  if (!stock || m_loop->force_vectorize || !vectorizes_only_whole_loops_p ()
      || maybe_ne (stock->factor, 1U) || !m_flat
      || m_flat->fields_in_a_step () < 2 || !m_flat->reductions.empty ()
      || !m_given.enabled (feature::alias))
    return false;
  std::optional<vectorization> guarded = ask_vectorizer (
      m_loop, { VECT_COST_MODEL_DYNAMIC, INT_MAX, {}, false, true });
  return guarded && guarded->wider_than_p (*stock);
}

bool
vector_planner::wants_guard_p () const
{
  if (!m_given.enabled (feature::alias) || m_loop->safelen >= 2)
    return false;
  if (m_plan.stock)
    return m_plan.stock->versions_for_alias || m_plan.stock->test_is_wrong;
  std::vector<gimple *> body = statements_of ({ m_loop->header });
  bool stores = std::any_of (body.begin (), body.end (),
			     [] (gimple *stmt) { return gimple_vdef (stmt); });

  /* A reduction needs no test, but at -O2 it needs an offer.  One that lies
     within a changed loop is a window, and short.  */
  return open_to_vectorizer_p (m_loop)
	 && (stores
	     || (!vectorizes_freely_p () && !m_loop->force_vectorize
		 && !exposed_p (m_loop) && m_flat
		 && !m_flat->reductions.empty ()
		 && !m_flat->accesses.empty ()));
}

/* Whether this is one plain loop among many, which GCC would leave scalar.  */

bool
vector_planner::incidental_p () const
{
  return !m_plan.stock && !m_cleaned && !m_given.stress
	 && one_among_many_p (m_loop);
}

/* What BODIES vector bodies that cost RELATIVE_COST, and GUARD, add to
   the bytes that are set aside for the loop.  */

estimate
vector_planner::price_of (unsigned relative_cost, size_t bodies,
			  const overlap_guard &guard) const
{
  unsigned body
      = bytes_of_vector_body (m_flat->statements.size (), relative_cost);
  std::vector<tree> tests;
  for (const alternatives &clause : guard.clauses)
    tests.insert (tests.end (), clause.begin (), clause.end ());
  if (guard.whole_nest)
    tests.push_back (guard.whole_nest);
  unsigned bytes = bodies * (body + loop_bytes) + 2 * test_bytes
		   + bytes_of_expressions (tests);
  bytes -= std::min (bytes, bytes_set_aside (m_loop).value_or (0));
  return { 0, bytes, 0, incidental_p () };
}

/* What can be said against a loop that GCC would leave scalar, without the time
   that it takes to ask the vectorizer again.  */

std::optional<refusal>
vector_planner::why_not_worth_asking () const
{

  if (!m_cleaned && seldom_reached_p (m_loop))
    return refusal{ "the loop is cold" };
  if (!m_cleaned && m_flat->needs_shuffles_p () && one_among_many_p (m_loop))
    return interleaving_is_large ();
  if (bytes_set_aside (m_loop).value_or (0))
    return std::nullopt;
  return why_no_room (m_loop, price_of (100, 1), m_given);
}

/* Why the loop is not worth a guard, behind which it would be GUARDED.  */

std::optional<refusal>
vector_planner::why_no_gain (const vectorization &guarded) const
{
  unsigned width = estimated_poly_value (guarded.factor);
  HOST_WIDE_INT expected = expected_iterations (m_loop);
  if (expected >= 0 && expected < 2 * HOST_WIDE_INT (width))
    return refusal{ "the loop makes too few iterations" };
  if (guarded.relative_cost * least_speedup > 100 * 100 * width
      || (!m_cleaned && sums_in_order_p (*m_flat))
      || (incidental_p ()
	  && width * m_flat->fields_in_a_step () < least_incidental_width))
    return refusal{ "vector code would gain too little" };
  return std::nullopt;
}

supposition
vector_planner::behind_guard () const
{
  supposition suppose;
  suppose.safelen = INT_MAX;
  suppose.exposed = true;
  if (!m_plan.stock && !vectorizes_freely_p ())
    suppose.forced_with = VECT_COST_MODEL_DYNAMIC;
  return suppose;
}

std::optional<refusal>
vector_planner::take_over_guard ()
{
  const std::optional<vectorization> &stock = m_plan.stock;
  if (!m_flat)
    return m_flat.why ();
  if (!stock && !m_given.stress)
    if (std::optional<refusal> why = why_not_worth_asking ())
      return why;

  std::optional<vectorization> guarded
      = ask_vectorizer (m_loop, behind_guard ());
  if (!guarded || guarded->versions)
    return refusal{ "GCC would not vectorize the loop even if its streams were "
		    "apart" };

  /* Light strided vector code is no faster than scalar, so a test that lets
     more calls into it is no gain.  */
  bool must_gain = !stock || (m_flat->strided_p () && !stock->test_is_wrong);
  if (must_gain && !m_given.stress)
    if (std::optional<refusal> why = why_no_gain (*guarded))
      return why;

  /* GCC wants as many safe iterations as a vector has lanes, although the
     fields of records fill it with fewer.  */
  unsigned span = guarded->width ();
  if (unsigned fields = m_flat->fields_in_a_step ();
      span != any_width && fields > 1 && pow2p_hwi (fields))
    guarded->guarded_iterations = span *= fields;
  outcome<overlap_guard> guard = overlap_guard::of (*m_flat, span);
  if (!guard)
    return guard.why ();

  /* A loop that has been split for the sake of vectors gets them.  */
  estimate price = stock || bytes_set_aside (m_loop).value_or (0)
		       ? estimate ()
		       : price_of (guarded->relative_cost, 1, *guard);
  if (std::optional<refusal> why = why_no_room (m_loop, price, m_given))
    return why;

  m_plan.vector = guarded;
  m_plan.vector->hoists_invariant_loads = true;
  m_plan.guard = *guard;
  m_plan.own_guard = true;
  return std::nullopt;
}

/* The vector bodies that PLAN comes to.  */

size_t
bodies_of (const tail_plan &plan)
{
  size_t widths = plan.whole.size () + plan.narrow.size ();
  return plan.head.has_value ()
	 + (plan.form == ending::scalar ? widths : 2 * widths);
}

/* Where GCC would vectorize the user's loop, an ending takes the place of its
   own.  Any other vector code is growth, and the smallest will do if there is
   no room for the best.  */

void
vector_planner::choose_endings ()
{
  supposing as_if (m_loop, m_plan.own_guard ? behind_guard () : supposition ());
  const vectorization &vector = *m_plan.vector;
  tail_choice &choice = m_plan.endings;
  bool is_growth = m_flat && (!m_plan.stock || bytes_set_aside (m_loop));
  auto price = [&] (size_t bodies) {
    return is_growth ? price_of (vector.relative_cost, bodies, m_plan.guard)
		     : estimate ();
  };

  bool asked_for = m_given.tail != tail_form::automatic || m_given.align;
  if (m_given.enabled (feature::tails) && (asked_for || !incidental_p ()))
    choice = choose_tail (m_loop, m_flat, vector, m_given);
  if (!choice.plans.empty ())
    if (std::optional<refusal> why = why_no_room (
	    m_loop,
	    asked_for ? estimate () : price (bodies_of (choice.plans[0])),
	    m_given))
      choice = { {}, { why->reason }, {} };
  bool is_large = m_flat
		  && bytes_of_vector_body (m_flat->statements.size (),
					   vector.relative_cost)
			 > large_body;
  bool is_guess = marked_p (m_loop, mark::versioned) && m_flat
		  && m_flat->interleaved_p ();
  if (m_plan.own_guard && (!m_plan.stock || offered_p (m_loop) || is_guess))
    if (outcome<tail_plan> plan = scalar_tail (m_loop, m_flat, vector, m_given))
      {
	while (!plan->narrow.empty () && !m_given.stress
	       && (why_no_room (m_loop, price (bodies_of (*plan)), m_given)
		   || (is_large && one_among_many_p (m_loop))))
	  plan->narrow.pop_back ();
	choice.plans.push_back (*plan);
      }
  if (m_plan.own_guard)
    choice.plans.push_back (tail_plan::stock (vector));
  m_plan.price
      = price (choice.plans.empty () ? 2 : bodies_of (choice.plans[0]));
}

vector_plan
vector_planner::run ()
{
  if (stock_form_matters_p ())
    m_plan.stock = ask_vectorizer (m_loop);
  const std::optional<vectorization> &stock = m_plan.stock;
  if (settles_for_one_iteration_p ())
    m_plan.stock.reset ();
  bool wants_guard = wants_guard_p ();
  if (!stock && wants_guard && !m_flat)
    m_plan.no_guard = m_flat.why ();
  if ((!stock && !(wants_guard && m_flat)) || !gets_its_turn_p (m_loop))
    return { m_flat, {}, {}, {}, false, m_plan.no_guard };
  if (std::optional<refusal> why
      = exposed_p (m_loop) ? std::nullopt : why_not_admitted (m_loop))
    return { m_flat,
	     {},
	     {},
	     {},
	     false,
	     refusal{ "left to GCC: " + why->reason },
	     wants_guard ? feature::alias : feature::tails };

  if (stock && m_flat && offered_p (m_loop))
    if (std::optional<refusal> why
	= why_no_room (m_loop, price_of (stock->relative_cost, 1), m_given);
	why && !bytes_set_aside (m_loop).value_or (0))
      return { m_flat, {}, {}, {}, false, why, feature::alias, {}, {}, true };

  if (wants_guard)
    m_plan.no_guard = take_over_guard ();
  if (!m_plan.own_guard && stock && !(wants_guard && stock->test_is_wrong))
    {
      m_plan.vector = stock;
      if (stock->alias_test)
	m_plan.guard.clauses = { { stock->alias_test } };
    }
  if (m_plan.vector)
    choose_endings ();
  return m_plan;
}

} // namespace

vector_plan
vector_plan::of (class loop *loop, const settings &given)
{
  return vector_planner (loop, given).run ();
}

estimate
first_estimate (class loop *loop)
{
  return { gain_of (loop, size_of ({ loop->header })),
	   bytes_when_vectorized (loop) };
}

} // namespace rangesplit
