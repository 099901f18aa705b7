/* Interleaved streams, and whether a loop treats their fields alike.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/vector/records.h"
#include "gimple-passes/model/statements.h"

namespace rangesplit {
namespace {

constexpr HOST_WIDE_INT most_alike_fields = 8;
constexpr HOST_WIDE_INT most_shuffled_fields = 4;

/* How a value is computed, apart from the invariants and from which field of
   each record is read.  */

struct recipe
{
  /* The same for the same operations on the same streams; 0 for an invariant.
   */
  long number = 0;

  /* A bit for each field that is read, and FOREIGN for anything else that
     varies.  */
  unsigned sources = 0;
  static constexpr unsigned foreign = 1U << most_alike_fields;
};

class cookbook
{
public:
  cookbook (const iteration &body, const std::vector<record_stream> &streams);
  recipe of (tree value) const;

private:
  enum leaf : long
  {
    field_load = MAX_TREE_CODES,
    element_load,
    unique_value,
    function_call
  };

  recipe combine (long operation, tree type, const std::vector<recipe> &parts);
  recipe of_comparison (tree_code code, tree a, tree b);
  std::optional<recipe> of_choice (gphi *phi);
  std::optional<recipe> of_statement (gimple *stmt);

  const iteration &m_body;
  std::map<tree, recipe> m_recipes;
  std::map<std::vector<long>, long> m_numbers;
};

recipe
cookbook::of (tree value) const
{
  if (!m_body.varies_p (value))
    return {};
  auto known = m_recipes.find (value);
  if (known == m_recipes.end ())
    return { -long (SSA_NAME_VERSION (value)), recipe::foreign };
  return known->second;
}

recipe
cookbook::combine (long operation, tree type, const std::vector<recipe> &parts)
{
  std::vector<long> key = { operation, TYPE_MODE (type), TYPE_UNSIGNED (type) };
  unsigned sources = 0;
  for (const recipe &part : parts)
    {
      key.push_back (part.number);
      sources |= part.sources;
    }
  if (sources == 0)
    return {};
  if (operation < MAX_TREE_CODES && parts.size () == 2
      && commutative_tree_code (tree_code (operation)))
    std::sort (key.end () - 2, key.end ());
  return { m_numbers.emplace (key, m_numbers.size () + 1).first->second,
	   sources };
}

recipe
cookbook::of_comparison (tree_code code, tree a, tree b)
{
  return combine (code, boolean_type_node, { of (a), of (b) });
}

std::optional<recipe>
cookbook::of_choice (gphi *phi)
{
  basic_block fork = get_immediate_dominator (CDI_DOMINATORS, gimple_bb (phi));
  gcond *test = final_condition (fork);
  edge if_true, if_false;
  if (!test || gimple_phi_num_args (phi) != 2
      || !extract_true_false_controlled_edges (fork, gimple_bb (phi), &if_true,
					       &if_false))
    return std::nullopt;
  return combine (
      COND_EXPR, TREE_TYPE (gimple_phi_result (phi)),
      { of_comparison (gimple_cond_code (test), gimple_cond_lhs (test),
		       gimple_cond_rhs (test)),
	of (PHI_ARG_DEF_FROM_EDGE (phi, if_true)),
	of (PHI_ARG_DEF_FROM_EDGE (phi, if_false)) });
}

std::optional<recipe>
cookbook::of_statement (gimple *stmt)
{
  if (auto *phi = dyn_cast<gphi *> (stmt))
    return of_choice (phi);
  tree type = TREE_TYPE (gimple_get_lhs (stmt));
  if (gimple_assign_load_p (stmt))
    {
      std::optional<innermost_loop_behavior> address
	  = even_address (m_body.loop, stmt);
      if (!address)
	return std::nullopt;
      return integer_zerop (address->step)
		 ? recipe{}
		 : combine (element_load, type, { { 0, recipe::foreign } });
    }

  std::vector<recipe> parts;
  for (unsigned i = 0; i < argument_count (stmt); i++)
    if (tree part = argument_of (stmt, i); COMPARISON_CLASS_P (part))
      parts.push_back (of_comparison (TREE_CODE (part), TREE_OPERAND (part, 0),
				      TREE_OPERAND (part, 1)));
    else if (TREE_CODE (part) == VIEW_CONVERT_EXPR)
      parts.push_back (of (TREE_OPERAND (part, 0)));
    else if (is_gimple_val (part))
      parts.push_back (of (part));
    else
      return std::nullopt;
  return combine (is_gimple_call (stmt)
		      ? function_call + long (gimple_call_combined_fn (stmt))
		      : long (gimple_assign_rhs_code (stmt)),
		  type, parts);
}

cookbook::cookbook (const iteration &body,
		    const std::vector<record_stream> &streams)
    : m_body (body)
{
  for (size_t i = 0; i < streams.size (); i++)
    if (!streams[i].stores && streams[i].width () <= most_alike_fields
	&& streams[i].width () > 0)
      for (auto [offset, load] : streams[i].accesses)
	{
	  HOST_WIDE_INT field = (offset - streams[i].accesses.begin ()->first)
				/ streams[i].field_size ();
	  m_recipes[gimple_get_lhs (load)] = combine (
	      field_load, streams[i].type (), { { long (i), 1U << field } });
	}

  for (gimple *stmt : body.statements)
    if (tree name = name_defined_by (stmt); name && !m_recipes.count (name))
      if (std::optional<recipe> found = of_statement (stmt))
	m_recipes[name] = *found;
}

/* Whether BODY has no floats, and gives the vectorizer no cause
   to run an addition and a subtraction side by side.  */

bool
only_packs_integers_p (const iteration &body)
{
  std::set<tree_code> codes;
  for (gimple *stmt : body.statements)
    if (tree result = gimple_get_lhs (stmt);
	result && !INTEGRAL_TYPE_P (TREE_TYPE (result))
	&& !POINTER_TYPE_P (TREE_TYPE (result)))
      return false;
    else if (is_gimple_assign (stmt) && TREE_CODE (result) == SSA_NAME
	     && !body.counts_p (result))
      codes.insert (gimple_assign_rhs_code (stmt));
  return !codes.count (PLUS_EXPR) || !codes.count (MINUS_EXPR);
}

/* Whether each record of A is known to begin within one of B.  */

bool
straddles_p (const record_stream &a, const record_stream &b)
{
  return constant_apart_p (a.address, b.address)
	 && (a.accesses.begin ()->first - b.accesses.begin ()->first)
		    % (a.width () * a.field_size ())
		!= 0;
}

} // namespace

tree
record_stream::type () const
{
  return TREE_TYPE (memory_of (accesses.begin ()->second));
}

HOST_WIDE_INT
record_stream::fields () const
{
  HOST_WIDE_INT count = 0;
  for (auto at = accesses.begin (); at != accesses.end ();
       at = accesses.upper_bound (at->first))
    count++;
  return count;
}

HOST_WIDE_INT
record_stream::width () const
{
  HOST_WIDE_INT step
      = tree_fits_shwi_p (address.step) ? tree_to_shwi (address.step) : 0;
  if (step <= 0 || step % field_size () != 0)
    return 0;
  for (auto [offset, stmt] : accesses)
    if (unsigned HOST_WIDE_INT place
	= offset - (unsigned HOST_WIDE_INT) accesses.begin ()->first;
	place >= (unsigned HOST_WIDE_INT) step || place % field_size () != 0
	|| !types_compatible_p (TREE_TYPE (memory_of (stmt)), type ()))
      return 0;
  return step / field_size ();
}

std::vector<record_stream>
record_streams_of (const iteration &body)
{
  std::vector<record_stream> streams;
  for (gimple *stmt : body.statements)
    {
      std::optional<innermost_loop_behavior> address
	  = even_address (body.loop, stmt);
      if (!address || !is_gimple_assign (stmt) || integer_zerop (address->step)
	  || contiguous_p (*address, stmt))
	continue;
      bool stores = gimple_vdef (stmt);
      auto stream
	  = std::find_if (streams.begin (), streams.end (), [&] (auto &each) {
	      return each.stores == stores
		     && constant_apart_p (each.address, *address);
	    });
      if (stream == streams.end ())
	stream = streams.insert (stream, { *address, stores, {} });
      stream->accesses.emplace (tree_to_shwi (address->init), stmt);
    }
  return streams;
}

form
form_of_stored_record (const iteration &body, const record_stream &stored,
		       const std::vector<record_stream> &streams)
{
  HOST_WIDE_INT width = stored.width ();
  if (stored.fields () != width || width > most_alike_fields
      || HOST_WIDE_INT (stored.accesses.size ()) != width)
    return form::odd_record;
  bool same_widths = true;
  for (const record_stream &other : streams)
    if (other.fields () != other.width ()
	|| (other.width () != width
	    && (other.stores || other.width () > most_shuffled_fields)))
      return form::mixed_records;
    else if (straddles_p (stored, other))
      return form::odd_record;
    else
      same_widths &= other.width () == width;

  /* GCC 13 and 14 mix up fields that come from other records, for AVX-512.  */
  bool packs = width <= most_shuffled_fields && only_packs_integers_p (body)
	       && (!IN_RANGE (gcc_major_version, 13, 14)
		   || std::all_of (streams.begin (), streams.end (),
				   [] (auto &each) { return each.stores; }));
  if (!same_widths)
    return packs ? form::packed_fields : form::mixed_records;

  cookbook recipes (body, streams);
  std::set<long> numbers;
  bool in_place = true;
  unsigned own_field = 1;
  for (auto [offset, store] : stored.accesses)
    {
      recipe lane = recipes.of (gimple_assign_rhs1 (store));
      numbers.insert (lane.number);
      in_place
	  &= (lane.sources & ~std::exchange (own_field, 2 * own_field)) == 0;
    }
  if (numbers.size () > 1)
    return packs ? form::packed_fields : form::unlike_fields;
  if (in_place)
    return form::alike_fields;
  return width <= most_shuffled_fields ? form::shuffled_fields
				       : form::odd_record;
}

} // namespace rangesplit
