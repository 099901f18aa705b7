/* Sparing a vector loop the shuffles that only put its lanes in order.

   The vectorizer keeps iteration i in lane i.  So it reverses each vector of a
   loop that runs backwards, and to take the even and the odd elements of two
   vectors it moves them across the halves of a register, which is slow.  But
   arithmetic does not care where its lanes lie, as long as they lie alike:

     store (reverse (reverse (a) + reverse (b)))   ==>   store (a + b)

   Each value is therefore followed with the shuffle that it is still owed, and
   gets that only where something needs it.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/vector/shuffles.h"
#include "gimple-passes/model/statements.h"
#include "plugin/vectors.h"

namespace rangesplit {
namespace {

/* More than any loop can save.  */
constexpr int prohibitive = 1 << 16;

/* The lanes of VALUE, or 0 unless it is a vector of a known length.  */

unsigned
lanes_of (tree value)
{
  tree type = TREE_TYPE (value);
  return VECTOR_TYPE_P (type) && TYPE_VECTOR_SUBPARTS (type).is_constant ()
	     ? TYPE_VECTOR_SUBPARTS (type).to_constant ()
	     : 0;
}

bool
uniform_p (tree vector)
{
  if (TREE_CODE (vector) == SSA_NAME
      && gimple_assign_single_p (SSA_NAME_DEF_STMT (vector)))
    vector = gimple_assign_rhs1 (SSA_NAME_DEF_STMT (vector));
  return uniform_vector_p (vector);
}

selector
identity (size_t lanes)
{
  selector all (lanes);
  std::iota (all.begin (), all.end (), 0);
  return all;
}

/* If STMT is a shuffle by constants, those.  With one operand they are below
   the number of lanes.  */

selector
selector_of (gimple *stmt)
{
  if (!is_gimple_assign (stmt) || gimple_assign_rhs_code (stmt) != VEC_PERM_EXPR
      || TREE_CODE (gimple_assign_rhs3 (stmt)) != VECTOR_CST)
    return {};
  tree first = gimple_assign_rhs1 (stmt);
  unsigned lanes = lanes_of (first);
  if (lanes != lanes_of (gimple_assign_lhs (stmt))
      || VECTOR_BOOLEAN_TYPE_P (TREE_TYPE (first)))
    return {};
  unsigned sources = first == gimple_assign_rhs2 (stmt) ? 1 : 2;
  selector picks;
  for (unsigned i = 0; i < lanes; i++)
    picks.push_back (
	TREE_INT_CST_LOW (VECTOR_CST_ELT (gimple_assign_rhs3 (stmt), i))
	% (sources * lanes));
  return picks;
}

/* Whether each lane of the result of STMT depends on just that lane of its
   operands.  */

bool
lanewise_p (gimple *stmt)
{
  static const std::set<tree_code> codes
      = { PLUS_EXPR,	MINUS_EXPR,    MULT_EXPR,	  RDIV_EXPR,
	  NEGATE_EXPR,	ABS_EXPR,      ABSU_EXPR,	  MIN_EXPR,
	  MAX_EXPR,	BIT_AND_EXPR,  BIT_IOR_EXPR,	  BIT_XOR_EXPR,
	  BIT_NOT_EXPR, LSHIFT_EXPR,   RSHIFT_EXPR,	  FLOAT_EXPR,
	  NOP_EXPR,	VEC_COND_EXPR, VIEW_CONVERT_EXPR, FIX_TRUNC_EXPR };
  if (!is_gimple_assign (stmt) || gimple_vuse (stmt))
    return false;
  tree_code code = gimple_assign_rhs_code (stmt);
  return codes.count (code) || TREE_CODE_CLASS (code) == tcc_comparison;
}

/* Whether no lane leaves its half of the vector.  */

bool
within_halves_p (const selector &picks)
{
  size_t lanes = picks.size (), half = lanes / 2;
  for (size_t i = 0; i < lanes; i++)
    if (picks[i] % lanes / half != i / half)
      return false;
  return true;
}

/* Whether besides, both halves do the same.  */

bool
alike_in_halves_p (const selector &picks)
{
  size_t half = picks.size () / 2;
  for (size_t i = 0; i < half; i++)
    if (picks[i + half] != picks[i] + half)
      return false;
  return within_halves_p (picks);
}

bool
two_sources_p (const selector &picks)
{
  return *std::max_element (picks.begin (), picks.end ()) >= picks.size ();
}

int
cost_of (const selector &picks, tree type)
{
  if (picks.empty () || picks == identity (picks.size ()))
    return 0;
  if (!mixes_only_within_halves_p (TYPE_MODE (type))
      || alike_in_halves_p (picks))
    return 1;
  return two_sources_p (picks) ? 4 : 2;
}

/* The lanes of WANTED, each in the half that it comes from, if one instruction
   can take them so.  */

std::optional<selector>
sorted_into_halves (selector wanted, tree type)
{
  unsigned lanes = wanted.size (), half = lanes / 2;
  std::sort (wanted.begin (), wanted.end (), [&] (unsigned a, unsigned b) {
    return std::pair (a % lanes / half, a) < std::pair (b % lanes / half, b);
  });
  if (!mixes_only_within_halves_p (TYPE_MODE (type)) || !IN_RANGE (half, 2, 4)
      || !alike_in_halves_p (wanted) || wanted[half / 2 - 1] >= lanes
      || wanted[half / 2] < lanes)
    return std::nullopt;
  return wanted;
}

/* PICKS for lanes of twice the size, if it keeps pairs together.  */

std::optional<selector>
in_pairs (const selector &picks)
{
  selector pairs;
  for (size_t i = 0; i < picks.size (); i += 2)
    if (picks[i] % 2 == 0 && picks[i + 1] == picks[i] + 1)
      pairs.push_back (picks[i] / 2);
    else
      return std::nullopt;
  return pairs;
}

/* The shuffle PICKS of A and B.  GCC finds the best instructions for split
   vectors only if they hold floats, and the widest that will do.  */

tree
emit_shuffle (gimple_seq *code, tree a, tree b, selector picks)
{
  tree type = TREE_TYPE (a), carrier = type;
  if (mixes_only_within_halves_p (TYPE_MODE (type))
      && IN_RANGE (picks.size (), 4, 8))
    {
      if (picks.size () == 8)
	picks = in_pairs (picks).value_or (picks);
      carrier = build_vector_type (picks.size () == 8 ? float_type_node
						      : double_type_node,
				   picks.size ());
    }
  auto emit = [code] (tree result_type, auto... parts) {
    tree result = make_ssa_name (result_type);
    gimple_seq_add_stmt (code, gimple_build_assign (result, parts...));
    return result;
  };
  auto as = [&] (tree wanted, tree value) {
    return emit (wanted, build1 (VIEW_CONVERT_EXPR, wanted, value));
  };
  tree_vector_builder indices (build_vector_type (ssizetype, picks.size ()),
			       picks.size (), 1);
  for (unsigned each : picks)
    indices.quick_push (ssize_int (each));
  tree first = as (carrier, a);
  return as (type, emit (carrier, VEC_PERM_EXPR, first,
			 a == b ? first : as (carrier, b), indices.build ()));
}

class order_tracker
{
public:
  explicit order_tracker (class loop *loop);

  std::vector<unordered_value> values;

  /* What postponing the shuffles gains.  */
  int saving () const;

private:
  selector order_of (tree value) const;
  std::optional<unordered_value> follow_shuffle (gimple *stmt,
						 selector wanted) const;
  std::optional<unordered_value> follow_arithmetic (gimple *stmt) const;

  /* For each of VALUES, by its name, where it stands.  */
  std::map<tree, size_t> m_places;
};

order_tracker::order_tracker (class loop *loop)
{
  for (gimple *stmt : statements_of ({ loop->header }))
    if (selector wanted = selector_of (stmt);
	std::optional<unordered_value> found
	= !wanted.empty ()    ? follow_shuffle (stmt, wanted)
	  : lanewise_p (stmt) ? follow_arithmetic (stmt)
			      : std::nullopt)
      {
	m_places[gimple_assign_lhs (stmt)] = values.size ();
	values.push_back (*found);
      }
}

selector
order_tracker::order_of (tree value) const
{
  auto place = m_places.find (value);
  return place == m_places.end () ? identity (lanes_of (value))
				  : values[place->second].order;
}

std::optional<unordered_value>
order_tracker::follow_shuffle (gimple *stmt, selector wanted) const
{
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  unsigned lanes = wanted.size ();
  const selector written = wanted, in_order = identity (lanes);
  const selector first = order_of (gimple_assign_rhs1 (stmt)),
		 second = order_of (gimple_assign_rhs2 (stmt));
  for (unsigned &each : wanted)
    each = each < lanes ? first[each] : lanes + second[each - lanes];

  /* Only where vectors are split is any shuffle of one sure to exist.  */
  bool is_split
      = mixes_only_within_halves_p (TYPE_MODE (type)) && IN_RANGE (lanes, 4, 8);
  if (std::is_permutation (wanted.begin (), wanted.end (), in_order.begin ())
      && (is_split || wanted == written || wanted == in_order))
    return { { stmt, wanted, {} } };
  if (is_split && alike_in_halves_p (wanted))
    return { { stmt, in_order, wanted } };
  std::optional<selector> picks = sorted_into_halves (wanted, type);
  if (!picks)
    return std::nullopt;
  for (unsigned &each : wanted)
    each = std::find (picks->begin (), picks->end (), each) - picks->begin ();
  return { { stmt, wanted, *picks } };
}

std::optional<unordered_value>
order_tracker::follow_arithmetic (gimple *stmt) const
{
  unsigned lanes = lanes_of (gimple_assign_lhs (stmt));
  std::set<selector> orders;
  for (unsigned i = 0; i < argument_count (stmt); i++)
    {
      tree operand = argument_of (stmt, i);
      if (TREE_CODE (operand) == VIEW_CONVERT_EXPR)
	operand = TREE_OPERAND (operand, 0);
      if (!is_gimple_val (operand)
	  || (lanes_of (operand) != lanes
	      && (i == 0 || VECTOR_TYPE_P (TREE_TYPE (operand)))))
	return std::nullopt;
      if (m_places.count (operand)
	  || (lanes_of (operand) && !uniform_p (operand)))
	orders.insert (order_of (operand));
    }
  if (orders.size () != 1 || *orders.begin () == identity (lanes))
    return std::nullopt;

  /* The shuffle that is owed must exist for the result too.  */
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  for (tree operand : names_read_by (stmt))
    if (m_places.count (operand) && !VECTOR_BOOLEAN_TYPE_P (type)
	&& !VECTOR_BOOLEAN_TYPE_P (TREE_TYPE (operand))
	&& !tree_int_cst_equal (TYPE_SIZE (type),
				TYPE_SIZE (TREE_TYPE (operand))))
      return std::nullopt;
  return { { stmt, *orders.begin (), {} } };
}

int
order_tracker::saving () const
{
  int saved = 0;
  for (const unordered_value &each : values)
    {
      tree name = gimple_assign_lhs (each.stmt), type = TREE_TYPE (name);
      saved += cost_of (selector_of (each.stmt), type)
	       - cost_of (each.picks, type);

      imm_use_iterator uses;
      use_operand_p use;
      bool is_owed = false;
      FOR_EACH_IMM_USE_FAST (use, uses, name)
	is_owed |= !is_gimple_debug (USE_STMT (use))
		   && !m_places.count (gimple_get_lhs (USE_STMT (use)));
      if (!is_owed)
	continue;

      /* A mask cannot be shuffled, and a product, negated or not, must stay by
	 its sum if the two are to be fused as before.  */
      tree_code code = gimple_assign_rhs_code (each.stmt);
      bool is_fixed
	  = VECTOR_BOOLEAN_TYPE_P (type)
	    || (FLOAT_TYPE_P (type) && flag_fp_contract_mode == FP_CONTRACT_FAST
		&& (code == MULT_EXPR || code == NEGATE_EXPR));
      if (is_fixed)
	return -prohibitive;
      saved -= cost_of (each.order, type);
    }
  return saved;
}

} // namespace

std::optional<postponed_shuffles>
postponed_shuffles::of (class loop *loop)
{
  order_tracker tracker (loop);
  int saving = tracker.saving ();
  if (saving <= 0)
    return std::nullopt;
  return { { tracker.values, unsigned (saving) } };
}

/* Each old name is defined anew, as the shuffle that it is owed, and most are
   then dead.  */

void
postponed_shuffles::carry_out () const
{
  std::map<tree, tree> unordered;
  auto as_it_lies = [&] (tree value) {
    return unordered.count (value) ? unordered[value] : value;
  };
  auto_bitmap maybe_dead;
  for (const unordered_value &each : values)
    {
      tree name = gimple_assign_lhs (each.stmt), result;
      gimple_seq code = nullptr;
      if (gimple_assign_rhs_code (each.stmt) != VEC_PERM_EXPR)
	{
	  gimple *copy = gimple_copy (each.stmt);
	  gimple_assign_set_lhs (copy, result = copy_ssa_name (name));
	  for (unsigned i = 0; i < argument_count (copy); i++)
	    {
	      tree &operand = argument_of (copy, i);
	      tree &value = TREE_CODE (operand) == VIEW_CONVERT_EXPR
				? TREE_OPERAND (operand, 0)
				: operand;
	      value = as_it_lies (value);
	    }
	  gimple_seq_add_stmt (&code, copy);
	}
      else if (result = as_it_lies (gimple_assign_rhs1 (each.stmt));
	       !each.picks.empty ())
	result = emit_shuffle (&code, result,
			       as_it_lies (gimple_assign_rhs2 (each.stmt)),
			       each.picks);
      unordered[name] = result;
      if (each.order != identity (each.order.size ())
	  && !VECTOR_BOOLEAN_TYPE_P (TREE_TYPE (name)))
	result = emit_shuffle (&code, result, result, each.order);

      gimple_stmt_iterator at = gsi_for_stmt (each.stmt);
      gimple_seq_set_location (code, gimple_location (each.stmt));
      gsi_insert_seq_before (&at, code, GSI_SAME_STMT);
      if (!VECTOR_BOOLEAN_TYPE_P (TREE_TYPE (name)))
	gsi_replace (&at, gimple_build_assign (name, result), false);
      bitmap_set_bit (maybe_dead, SSA_NAME_VERSION (name));
    }
  simple_dce_from_worklist (maybe_dead);
}

} // namespace rangesplit
