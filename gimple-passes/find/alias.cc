/* The iterations on which no access reaches a cell, and a loop's addresses are
   plain.  Whether the streams overlap each other is asked later, when the
   vectorization factor is known.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/find/addresses.h"
#include "gimple-passes/find/proposal.h"
#include "gimple-passes/find/separation.h"
#include "gimple-passes/model/aliasing.h"

#include "gimple-passes/model/source-terms.h"
#include "gimple-passes/model/vectorizability.h"
#include "gimple-passes/model/marks.h"

namespace rangesplit {

namespace {

constexpr unsigned max_pairs = 16;

class alias_finder
{
public:
  alias_finder (usual_path &usual, const settings &given,
		std::vector<access> accesses)
      : m_usual (usual), m_loop (usual.loop ()), m_shape (m_loop.shape),
	m_given (given), m_accesses (std::move (accesses)), m_addresses (usual),
	m_apart (m_loop)
  {
  }

  std::optional<outcome<proposal>> find ();

private:
  bool holds_from_start_p (const premises &needs) const;
  bool sums_in_order_p () const;
  bool sums_products_by_rows_p () const;
  bool interleaved_p () const;
  bool carries_in_memory_p () const;
  bool settle_exits (premises &needs) const;
  std::optional<refusal> why_scalar (premises &needs) const;
  void settle_phis ();
  bool protect_cells ();
  const access *overwriter_of (const access &store,
			       bool &in_next_iteration) const;
  void drop_overwritten_stores ();

  usual_path &m_usual;
  counted_loop &m_loop;
  const loop_shape &m_shape;
  const settings &m_given;
  std::vector<access> m_accesses;
  plain_addresses m_addresses;
  separations m_apart;
  proposal m_found;
};

const refusal uneven = { "a value is reloaded after each store, and an address "
			 "does not advance evenly" };

/* Whether NEEDS hold in all the iterations before one in which they do.  */

bool
alias_finder::holds_from_start_p (const premises &needs) const
{
  return needs.choices.empty ()
	 && std::all_of (needs.constraints.begin (), needs.constraints.end (),
			 [&] (const constraint &each) {
			   return !m_loop.rising_p (each.form)
				  || m_loop.certain.implies (
				      m_loop.symbols.at_start (each.form));
			 });
}

bool
alias_finder::sums_in_order_p () const
{
  if (flag_associative_math)
    return false;
  for (auto gsi = gsi_start_phis (m_shape.loop->header); !gsi_end_p (gsi);
       gsi_next (&gsi))
    if (FLOAT_TYPE_P (TREE_TYPE (gimple_phi_result (gsi.phi ()))))
      return true;
  return std::any_of (m_shape.cells.begin (), m_shape.cells.end (),
		      [] (const cell &each) {
			return FLOAT_TYPE_P (TREE_TYPE (each.memory))
			       && !each.stores.empty () && !each.loads.empty ();
		      });
}

/* The sums of several rows are then under way at once, and more of them if the
   products are vectors.  */

bool
alias_finder::sums_products_by_rows_p () const
{
  unsigned streams = 0;
  for (const access &each : m_accesses)
    if (!m_shape.cell_of (each.stmt) && gimple_vdef (each.stmt))
      return false;
    else
      streams += m_loop.symbols.step (each.bytes->address) == each.bytes->size;
  return loop_depth (m_shape.loop) > 1 && !m_shape.resumable && streams > 1;
}

bool
alias_finder::interleaved_p () const
{
  return std::any_of (
      m_accesses.begin (), m_accesses.end (), [&] (const access &each) {
	linear step
	    = each.bytes ? m_loop.symbols.step (each.bytes->address) : 0;
	return each.bytes && step.constant_p ()
	       && abs (step.constant) > each.bytes->size;
      });
}

/* Whether each iteration waits for a load of what the one before has stored. */

bool
alias_finder::carries_in_memory_p () const
{
  return std::any_of (m_shape.cells.begin (), m_shape.cells.end (),
		      [] (const cell &each) {
			return !each.loads.empty () && each.always_stored;
		      });
}

/* Add to NEEDS what keeps the loop from leaving by any of its exits.  */

bool
alias_finder::settle_exits (premises &needs) const
{
  if (!m_usual.counting_test ()
      || (m_shape.events.empty ()
	  && m_shape.exits.size ()
		 != get_loop_exit_edges (m_shape.loop).length ())
      || (m_shape.exits.size () > 1 + m_shape.events.size ()
	  && !m_given.enabled (feature::range_checks)))
    return false;
  for (edge exit : m_shape.exits)
    {
      std::optional<premises> stays = m_usual.prove (
	  { final_condition (exit->src), !(exit->flags & EDGE_TRUE_VALUE) });
      if (!stays)
	return false;
      needs.add (*stays);
    }
  return true;
}

/* Why the main loop would not be vectorized.  If it may be, add to NEEDS what
   that takes.  */

std::optional<refusal>
alias_finder::why_scalar (premises &needs) const
{
  for (const access &each : m_accesses)
    {
      if (!each.even)
	return naming (each.stmt, uneven);
      needs.add (each.needs);
    }
  if (!m_given.stress && sums_in_order_p () && !sums_products_by_rows_p ())
    return refusal{ "floating-point values must be summed in order, which "
		    "vectors do no faster" };
  if (!m_given.stress && !m_shape.resumable
      && !marked_p (m_shape.loop, mark::unrolled)
      && !marked_p (m_shape.loop, mark::versioned) && !vectorizes_freely_p ()
      && interleaved_p ())
    return interleaving_is_large ();
  if (!settle_exits (needs))
    return refusal{ "the trip count is not known on entry" };
  return std::nullopt;
}

/* GCC keeps in a PHI what it has loaded once ahead of the loop and again at the
   end of each iteration.  Between events, any cursor may be such an echo.  */

void
alias_finder::settle_phis ()
{
  edge entry = loop_preheader_edge (m_shape.loop);
  for (auto gsi = gsi_start_nonvirtual_phis (entry->dest); !gsi_end_p (gsi);
       gsi_next_nonvirtual_phi (&gsi))
    {
      gphi *phi = gsi.phi ();
      tree name = gimple_phi_result (phi);
      std::optional<affine> value = m_usual.values ().of (name);
      affine_iv known;
      if (!value
	  || (m_shape.resumable
		  ? simple_iv (m_shape.loop, m_shape.loop, name, &known, true)
			|| !m_usual.best_of ({ value->needs })
		  : !m_loop.symbols.steady_p (value->form)))
	continue;
      m_found.needs.add (value->needs);
      if (m_shape.resumable)
	m_found.counters.push_back ({ phi, name, value->form });
      else
	m_found.facts.push_back ({ phi, PHI_ARG_DEF_FROM_EDGE (phi, entry) });
    }
}

bool
alias_finder::protect_cells ()
{
  for (const access &guarded : m_accesses)
    if (const cell *own = m_shape.cell_of (guarded.stmt))
      {
	if (!guarded.bytes || !m_loop.symbols.steady_p (guarded.bytes->address))
	  return false;
	m_found.bars_pre_loop |= !own->stores.empty ();
	for (const access &other : m_accesses)
	  if (!own->holds (other.stmt)
	      && may_conflict_p (other.stmt, guarded.stmt))
	    {
	      if (!m_apart.require (other, guarded))
		return false;
	      m_found.bars_pre_loop |= !holds_from_start_p (other.needs);
	    }
      }
  return true;
}

/* A store of something else to just where STORE has put a constant, later in
   the same iteration or IN_NEXT_ITERATION.  */

const access *
alias_finder::overwriter_of (const access &store, bool &in_next_iteration) const
{
  auto plain_store_p = [&] (const access &each) {
    return each.even && gimple_vdef (each.stmt) && !m_shape.cell_of (each.stmt)
	   && m_shape.always_runs (gimple_bb (each.stmt));
  };
  auto of_constant_p = [] (const access &each) {
    return CONSTANT_CLASS_P (gimple_assign_rhs1 (each.stmt));
  };
  if (!plain_store_p (store) || !of_constant_p (store))
    return nullptr;
  for (const access &other : m_accesses)
    if (plain_store_p (other) && !of_constant_p (other)
	&& other.bytes->size == store.bytes->size)
      {
	in_next_iteration = &other < &store;
	if (m_loop.symbols.advanced (other.bytes->address, in_next_iteration)
	    == store.bytes->address)
	  return &other;
      }
  return nullptr;
}

/* A terminator need be stored only when the stretch ends, if nothing can read
   it meanwhile and no later store can land on it.  */

void
alias_finder::drop_overwritten_stores ()
{
  for (const access &store : m_accesses)
    {
      bool lasts = false;
      const access *overwriter = overwriter_of (store, lasts);
      if (!overwriter)
	continue;
      separations apart = m_apart;
      bool unseen = std::all_of (
	  m_accesses.begin (), m_accesses.end (), [&] (const access &other) {
	    if (&other == &store || m_shape.cell_of (other.stmt)
		|| !may_conflict_p (other.stmt, store.stmt))
	      return true;
	    return gimple_vdef (other.stmt) ? !lasts || &other < &store
					    : apart.require (other, store);
	  });
      if (!unseen || apart.pairs () > overlap_tests_allowed (max_pairs))
	continue;
      m_apart = apart;
      m_found.needs.add (store.needs);
      m_found.needs.add (overwriter->needs);
      m_found.idle_stores.push_back ({ store.stmt, lasts });
    }
}

std::optional<outcome<proposal>>
alias_finder::find ()
{
  bool lasts;
  bool overwrites = marked_p (m_shape.loop, mark::versioned)
		    && std::any_of (m_accesses.begin (), m_accesses.end (),
				    [&] (const access &each) {
				      return overwriter_of (each, lasts);
				    });
  bool supposes = !m_shape.cells.empty () || m_shape.resumable || overwrites;
  premises for_vectors;
  std::optional<refusal> scalar = why_scalar (for_vectors);
  if (!supposes
      && (m_accesses.empty ()
	  || std::any_of (m_accesses.begin (), m_accesses.end (),
			  [] (const access &each) {
			    return !each.even || !each.needs.choices.empty ();
			  })))
    return std::nullopt;

  if (!scalar || !supposes)
    {
      /* GCC has a version for unit strides of its own.  */
      premises unused;
      if (!m_shape.resumable
	  && (supposes || !m_addresses.offsets (unused).empty ()
	      || !flag_version_loops_for_strides))
	m_addresses.choose_unit_strides (m_accesses);
      m_found.counters = m_addresses.offsets (for_vectors);
      m_found.needs = for_vectors;
    }
  if (!supposes && m_found.counters.empty ())
    return std::nullopt;

  /* A loop that stays scalar still gains if it has waited for memory.  */
  if (scalar && !m_shape.resumable
      && !(carries_in_memory_p () && m_usual.counting_test ()
	   && m_given.enabled (feature::nests)
	   && m_shape.exits.size ()
		  == get_loop_exit_edges (m_shape.loop).length ()))
    return *scalar;
  m_found.opens_vectors = !scalar;
  /* Between events, an address may prove even once the tests are gone.  */
  m_found.stays_scalar = scalar && (!m_shape.resumable || sums_in_order_p ());
  m_found.only_for_vectors = !scalar && !m_shape.resumable;
  m_found.auxiliary = m_shape.resumable;
  m_found.guards_memory = m_found.protects_cells = true;

  settle_phis ();
  for (access &each : m_accesses)
    if (each.bytes)
      each.bytes->address = m_addresses.specialized (each.bytes->address);
  if (!protect_cells ())
    return uneven;
  if (m_apart.pairs () > overlap_tests_allowed (max_pairs))
    return refusal{ "more than "
		    + std::to_string (overlap_tests_allowed (max_pairs))
		    + " pairs of a stream and a reloaded value may overlap" };
  if (premises stays; (m_shape.resumable || overwrites) && settle_exits (stays))
    {
      m_found.needs.add (stays);
      drop_overwritten_stores ();
    }
  m_found.needs.add (m_apart.needs ());

  outcome<std::vector<clearance>> clearances = clearances_for (m_shape);
  if (!clearances)
    return clearances.why ();
  m_found.clearances = *clearances;

  m_addresses.specialize (m_found.needs);
  std::optional<premises> needs = m_usual.best_of ({ m_found.needs });
  if (!needs)
    return refusal{ "an address does not advance evenly" };
  m_found.needs = *needs;
  return m_found;
}

} // namespace

std::vector<finding>
find_alias (usual_path &usual, const settings &given)
{
  const loop_shape &shape = usual.loop ().shape;
  if (shape.exits.empty ())
    return {};
  std::optional<outcome<proposal>> result;
  if (std::optional<std::vector<access>> accesses
      = accesses_of (usual.values ()))
    result = alias_finder (usual, given, *accesses).find ();
  else if (!shape.cells.empty ())
    result = uneven;
  if (!result)
    return {};
  gimple *subject = usual.counting_test ();
  return { { subject ? subject : final_condition (shape.exits[0]->src),
	     *result } };
}

} // namespace rangesplit
