/* Keeping GCC's own passes from changed code that they would miscompile.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/stock-passes.h"
#include "gimple-passes/budget.h"

namespace rangesplit {

/* Whether TEST, a branch that stays within LOOP, compares a counter.  */

static bool
tests_counter_p (class loop *loop, const gcond *test)
{
  if (loop_exits_from_bb_p (loop, gimple_bb (test)))
    return false;
  auto counts = [&] (tree operand) {
    affine_iv value;
    return simple_iv (loop, gimple_bb (test)->loop_father, operand, &value,
		      false)
	   && !integer_zerop (value.step);
  };
  return counts (gimple_cond_lhs (test)) || counts (gimple_cond_rhs (test));
}

static class loop *
outermost_of (class loop *loop)
{
  return superloop_at_depth (loop, 1);
}

/* The loops with one exit in the nests that the plugin has changed.  */

static std::vector<class loop *>
exposed_loops ()
{
  std::vector<class loop *> loops = loops_of_function (0), exposed;
  std::set<class loop *> nests;
  for (class loop *loop : loops)
    if (changed_or_new_p (loop))
      nests.insert (outermost_of (loop));
  for (class loop *loop : loops)
    if (single_exit (loop) && nests.count (outermost_of (loop)))
      exposed.push_back (loop);
  return exposed;
}

/* Loop splitting takes no account of an exit test that is false from the start,
   as a do-while loop's can be, and then runs the loop too often.  It only takes
   loops with one exit, so a loop that loses a check could meet this anew.  */

static bool
splitting_is_unsafe_p ()
{
  for (class loop *loop : exposed_loops ())
    for (basic_block bb : blocks_of (loop))
      if (gcond *test = final_condition (bb);
	  test && tests_counter_p (loop, test))
	return true;
  return false;
}

/* Whether RELATION is known, and holds between different iterations.  */

static bool
carried_p (ddr_p relation)
{
  return !DDR_ARE_DEPENDENT (relation)
	 && (DDR_NUM_DIST_VECTS (relation) != 1
	     || !lambda_vector_zerop (DDR_DIST_VECT (relation, 0),
				      DDR_NB_LOOPS (relation)));
}

/* Where loop distribution settles an unknown dependence by an overlap test, it
   may put the parts of LOOP in an order that breaks a known one.  */

static bool
distribution_is_unsafe_p (class loop *loop)
{
  auto_vec<loop_p> nest;
  vec<data_reference_p> accesses = vNULL;
  vec<ddr_p> relations = vNULL;
  bool known = false, unknown = false;
  if (compute_data_dependences_for_loop (loop, false, &nest, &accesses,
					 &relations))
    for (ddr_p relation : relations)
      {
	known |= carried_p (relation);
	unknown |= DDR_ARE_DEPENDENT (relation) == chrec_dont_know;
      }
  free_dependence_relations (relations);
  free_data_refs (accesses);
  return known && unknown;
}

static bool
distribution_is_unsafe_p ()
{
  for (class loop *loop : exposed_loops ())
    if (distribution_is_unsafe_p (loop))
      return true;
  return false;
}

namespace {

/* The loads and stores of one block, as the block vectorizer sees them.  */

class block_accesses
{
public:
  explicit block_accesses (basic_block bb);
  block_accesses (const block_accesses &) = delete;
  block_accesses &operator= (const block_accesses &) = delete;
  ~block_accesses () { free_data_refs (m_refs); }

  bool may_cross_p ();

private:
  bool may_cross_load_p (unsigned first);

  vec<data_reference_p> m_refs = vNULL;

  /* Accesses can share a vector only if they have the same number here.  */
  std::vector<unsigned> m_origins;
  unsigned m_queries = 0;
};

block_accesses::block_accesses (basic_block bb)
{
  for (gimple *stmt : statements_of ({ bb }))
    if (gimple_vuse (stmt) && gimple_assign_single_p (stmt))
      find_data_references_in_stmt (nullptr, stmt, &m_refs);

  hash_map<tree_operand_hash, unsigned> numbers;
  for (data_reference_p ref : m_refs)
    {
      unsigned origin = m_origins.size ();
      if (tree base = DR_BASE_ADDRESS (ref))
	{
	  if (!numbers.get (base))
	    numbers.put (base, origin);
	  origin = *numbers.get (base);
	}
      m_origins.push_back (origin);
    }
}

/* Whether the store FIRST could sink to a neighbouring store, while a load that
   depends on it rises to a neighbouring load in between.  */

bool
block_accesses::may_cross_load_p (unsigned first)
{
  constexpr unsigned max_queries = 20000;
  const data_reference *store = m_refs[first];
  std::vector<unsigned> rises_to (m_origins.size (), UINT_MAX);
  unsigned sinks_to = first;
  bool held = false;
  for (unsigned i = first + 1; i < m_refs.length (); i++)
    {
      unsigned origin = m_origins[i];
      if (DR_IS_WRITE (m_refs[i]))
	{
	  if (!held && origin == m_origins[first])
	    sinks_to = i;
	  continue;
	}
      if (++m_queries > max_queries)
	return true;
      if (!dr_may_alias_p (store, m_refs[i], nullptr))
	rises_to[origin] = std::min (rises_to[origin], i);
      else if (rises_to[origin] < sinks_to)
	return true;
      else if (sinks_to == first)
	return false;
      else
	held = true;
    }
  return false;
}

bool
block_accesses::may_cross_p ()
{
  for (unsigned i = 0; i < m_refs.length (); i++)
    if (DR_IS_WRITE (m_refs[i])
	&& !VECTOR_TYPE_P (TREE_TYPE (DR_REF (m_refs[i])))
	&& may_cross_load_p (i))
      return true;
  return false;
}

} // namespace

/* The block vectorizer checks each of those two moves as if the other were not
   made.  Removing a branch can bring the four accesses into one block.  */

static bool
block_vectorizer_is_unsafe_p ()
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    if (block_accesses (bb).may_cross_p ())
      return true;
  return false;
}

bool
stock_pass_is_unsafe_p (std::string_view name)
{
  if (name == "lsplit")
    return any_loop_changed_p () && splitting_is_unsafe_p ();
  if (name == "ldist" && distribution_misorders_parts)
    return any_loop_changed_p () && distribution_is_unsafe_p ();
  if (name == "slp" && block_vectorizer_crosses_accesses)
    return any_loop_changed_p () && block_vectorizer_is_unsafe_p ();
  return false;
}

} // namespace rangesplit
