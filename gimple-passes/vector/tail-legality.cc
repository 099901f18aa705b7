/* What it takes to run iterations of a loop twice, or lanes that the loop does
   not have, without anyone noticing.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/vector/tail-legality.h"
#include "gimple-passes/model/loop-shape.h"
#include "gimple-passes/math/word.h"

namespace rangesplit {

constexpr unsigned max_separations = 8;

/* What the last WIDTH iterations touch through ACCESS.  */

static window
window_of (const flat_loop &flat, const memory_access &access, unsigned width)
{
  HOST_WIDE_INT back = -flat.step_of (access) * (width - 1);
  return { *access.stream, access.offset + std::min<HOST_WIDE_INT> (back, 0),
	   access.offset + std::max<HOST_WIDE_INT> (back, 0) + access.size };
}

bool
updates_in_place_p (const flat_loop &flat, unsigned width)
{
  for (const memory_access &store : flat.accesses)
    for (const memory_access &load : flat.accesses)
      if (store.writes_p () && !load.writes_p () && store.stream == load.stream)
	{
	  window written = window_of (flat, store, width);
	  window read = window_of (flat, load, width);
	  if (written.low < read.high && read.low < written.high)
	    return true;
	}
  return false;
}

/* Each iteration must load one element, and only then store it.  Nothing else
   may touch that stream, and no other stream may be written.  */

const memory_access *
preloadable (const flat_loop &flat, unsigned width)
{
  auto load = std::find_if (
      flat.accesses.begin (), flat.accesses.end (), [&] (auto &access) {
	return std::any_of (
	    flat.accesses.begin (), flat.accesses.end (), [&] (auto &store) {
	      return store.writes_p () && store.stream == access.stream;
	    });
      });
  if (!updates_in_place_p (flat, width) || load->writes_p ()
      || load->conditional_p () || flat.step_of (*load) != load->size
      || !pow2p_hwi (load->size)
      || load->size > HOST_WIDE_INT (sizeof (int64_t))
      || !ADDR_SPACE_GENERIC_P (address_space_of (DR_REF (load->ref))))
    return nullptr;
  for (const memory_access &other : flat.accesses)
    if (&other != &*load
	&& (other.writes_p ()
		? other.stream != load->stream || other.offset != load->offset
		      || other.size != load->size
		: other.stream == load->stream))
      return nullptr;
  return &*load;
}

/* Add WANTED to ALL, where one entry serves each pair of streams.  */

static void
require (std::vector<separation> &all, const separation &wanted)
{
  auto widen = [] (window &wide, const window &other) {
    wide.low = std::min (wide.low, other.low);
    wide.high = std::max (wide.high, other.high);
  };
  for (separation &known : all)
    if (known.written.stream == wanted.written.stream
	&& known.read.stream == wanted.read.stream)
      {
	widen (known.written, wanted.written);
	widen (known.read, wanted.read);
	return;
      }
  all.push_back (wanted);
}

/* A repeated iteration stores what it stored before if it loads what it loaded
   before, and only the stores of the repeated iterations have happened since.
   Stores may overlap each other: they come again in the same order.  */

outcome<std::vector<separation>>
repeatable (const flat_loop &flat, const vectorization &vector, unsigned width,
	    const memory_access *preloaded)
{
  for (const reduction &sum : flat.reductions)
    {
      if (!sum.idempotent_p ())
	return refusal{ "a repeated iteration would count twice in a "
			"reduction" };
      for (tree result : flat.results)
	if (sum.partial.count (result))
	  return refusal{ "a reduction is read before its last step" };
    }
  if (!preloaded && updates_in_place_p (flat, width))
    return refusal{ "the loop overwrites what it reads" };

  std::vector<separation> separations;
  for (const memory_access &store : flat.accesses)
    for (const memory_access &load : flat.accesses)
      {
	if (!store.writes_p () || load.writes_p ()
	    || store.stream == load.stream || !flat.may_alias_p (load, store))
	  continue;
	if (!load.stream)
	  return refusal{ "a store may change a table that the loop reads" };
	if (flat.step_of (load) != 0 || !vector.hoists_invariant_loads)
	  require (separations, { window_of (flat, store, width),
				  window_of (flat, load, width) });
      }
  if (unsigned most = overlap_tests_allowed (max_separations);
      separations.size () > most)
    return refusal{ "more than " + std::to_string (most)
		    + " pairs of streams may overlap" };
  if (!separations.empty () && !flat.reductions.empty ())
    return refusal{ "the loop has a reduction, and its streams may overlap" };
  return separations;
}

bool
has_mask_registers_p (machine_mode mode)
{
  machine_mode mask;
  return VECTOR_MODE_P (mode)
	 && targetm.vectorize.get_mask_mode (mode).exists (&mask)
	 && GET_MODE_CLASS (mask) != MODE_VECTOR_INT;
}

/* Whether STMT could do harm with operands that no iteration has.  */

static bool
needs_real_operands_p (const flat_loop &flat, gimple *stmt)
{
  if (const memory_access *access = flat.access_of (stmt))
    return !access->stream;
  if (float_type_computed_by (stmt) && flag_trapping_math)
    return true;
  if (is_gimple_call (stmt))
    return !gimple_call_internal_p (stmt) || vector_only_p (stmt);
  return gimple_could_trap_p (stmt);
}

/* Whether the first lane's loads can be made ahead of the vector.  */

static bool
first_lane_loadable_p (const flat_loop &flat)
{
  for (auto load = flat.accesses.begin (); load != flat.accesses.end (); ++load)
    {
      if (load->writes_p () || flat.step_of (*load) == 0)
	continue;
      if (load->conditional_p ())
	return false;
      for (auto store = flat.accesses.begin (); store != load; ++store)
	if (store->writes_p () && flat.may_alias_p (*store, *load))
	  return false;
    }
  return true;
}

/* Whether the constant VALUE lies in the range recorded for NAME.  The
   vectorizer narrows operations on the strength of such ranges.  */

static bool
within_range_p (tree value, tree name)
{
  wide_int min, max;
  signop sign = TYPE_SIGN (TREE_TYPE (name));
  return !recorded_range (name, &min, &max)
	 || (wi::le_p (min, wi::to_wide (value), sign)
	     && wi::le_p (wi::to_wide (value), max, sign));
}

/* The result of CODE on A and B, or on A alone, whatever any variable among
   them holds; or null.  GCC's folder would also use what is known of a
   variable, which is true only of live lanes.  */

static tree
certain_value (tree_code code, tree type, tree a, tree b)
{
  if (!b)
    return TREE_CODE (a) == INTEGER_CST ? const_unop (code, type, a)
					: NULL_TREE;
  if (TREE_CODE (a) == INTEGER_CST && TREE_CODE (b) == INTEGER_CST)
    return const_binop (code, type, a, b);
  bool absorbs = code == MULT_EXPR || code == BIT_AND_EXPR;
  return absorbs && (integer_zerop (a) || integer_zerop (b))
	     ? build_zero_cst (type)
	     : NULL_TREE;
}

/* The integers that FLAT computes when its streams hold zeros.  */

static std::map<tree, tree>
values_from_zeros (const flat_loop &flat)
{
  std::map<tree, tree> values;
  auto operand = [&] (gimple *stmt, unsigned index) {
    auto known = values.find (argument_of (stmt, index));
    return known == values.end () ? argument_of (stmt, index) : known->second;
  };
  for (gimple *stmt : flat.statements)
    {
      tree name = gimple_get_lhs (stmt);
      if (!is_gimple_assign (stmt) || TREE_CODE (name) != SSA_NAME
	  || !INTEGRAL_TYPE_P (TREE_TYPE (name)))
	continue;
      tree type = TREE_TYPE (name);
      tree_code code = gimple_assign_rhs_code (stmt);
      tree value = NULL_TREE;
      if (const memory_access *access = flat.access_of (stmt))
	value = flat.step_of (*access) ? build_zero_cst (type) : NULL_TREE;
      else if (gimple_assign_rhs_class (stmt) == GIMPLE_UNARY_RHS)
	value = certain_value (code, type, operand (stmt, 0), NULL_TREE);
      else if (gimple_assign_rhs_class (stmt) == GIMPLE_BINARY_RHS)
	value
	    = certain_value (code, type, operand (stmt, 0), operand (stmt, 1));

      if (!value || TREE_CODE (value) != INTEGER_CST || TREE_OVERFLOW (value))
	continue;
      if (!within_range_p (value, name))
	return {};
      values[name] = value;
    }
  return values;
}

static bool
zeros_are_neutral_p (const flat_loop &flat)
{
  std::map<tree, tree> values = values_from_zeros (flat);
  for (const reduction &sum : flat.reductions)
    for (const accumulation &step : sum.steps)
      {
	auto value = values.find (argument_of (step.stmt, step.argument));
	if (step.idle_when || value == values.end ())
	  return false;
	tree neutral = neutral_operand (step.code, TREE_TYPE (value->second));
	if (!tree_int_cst_equal (value->second, neutral))
	  return false;
      }
  return true;
}

static std::optional<refusal>
why_reductions_unmaskable (const flat_loop &flat)
{
  if (!flat.only_reductions_leave_p ())
    return refusal{ "a value of the last iteration is read after the loop" };

  for (const reduction &sum : flat.reductions)
    for (const accumulation &step : sum.steps)
      if (!step.idle_when && !sum.idempotent_p ()
	  && !neutral_operand (step.code,
			       TREE_TYPE (gimple_get_lhs (step.stmt))))
	return refusal{ "no operand leaves the reduction unchanged" };
  return std::nullopt;
}

outcome<dead_lanes>
maskable (const flat_loop &flat, const vectorization &vector, unsigned width)
{
  /* The lanes are numbered in integers that together fill one vector.  */
  if (!has_mask_registers_p (vector.mode)
      || maybe_lt (GET_MODE_SIZE (vector.mode), width) || width > 128)
    return refusal{ "the target has no mask registers for these vectors" };
  for (const memory_access &access : flat.accesses)
    if (flat.step_of (access) != 0 && flat.step_of (access) != access.size)
      return refusal{ "a stream is interleaved or runs backwards" };
  if (std::optional<refusal> why = why_reductions_unmaskable (flat))
    return *why;

  if (std::any_of (
	  flat.statements.begin (), flat.statements.end (),
	  [&] (gimple *stmt) { return needs_real_operands_p (flat, stmt); }))
    {
      if (!first_lane_loadable_p (flat))
	return refusal{ "lanes past the end could trap or raise a "
			"floating-point exception" };
      return dead_lanes::first_lane;
    }
  if (!flat.reductions.empty () && zeros_are_neutral_p (flat))
    return dead_lanes::zero;
  return dead_lanes::arbitrary;
}

tree
all_apart (const flat_loop &flat, const std::vector<separation> &separations,
	   tree count)
{
  tree last = size_binop (MINUS_EXPR, count, size_one_node);
  tree all = boolean_true_node;
  for (const auto &[written, read] : separations)
    {
      const progression &from = flat.streams[written.stream];
      const progression &to = flat.streams[read.stream];
      tree distance = (word (to.base) - from.base).expr;
      distance
	  = progression{ distance, size_binop (MINUS_EXPR, to.step, from.step) }
		.at (last);
      all = both (all, disjoint (written.high - written.low,
				 word (distance) + (read.low - written.low),
				 read.high - read.low));
    }
  return all;
}

} // namespace rangesplit
