/* The control flow of a loop, parsed once.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/model/loop-shape.h"
#include "gimple-passes/model/source-terms.h"

namespace rangesplit {

/* Beyond these a loop is refused before any analysis.  */
constexpr unsigned max_blocks = 400;
constexpr unsigned max_depth = 12;

HOST_WIDE_INT
expected_iterations (class loop *loop)
{
  HOST_WIDE_INT expected = estimated_stmt_executions_int (loop);
  return expected >= 0 ? expected : likely_max_stmt_executions_int (loop);
}

/* Of the exit tests of LOOP, the one that was written in the outermost of the
   functions inlined there, and of those the most often taken: the loop's own
   test rather than a check in some accessor.  */

const gimple *
representative_of (class loop *loop)
{
  const gimple *best = nullptr;
  unsigned best_depth = 0;
  profile_probability best_probability;
  for (edge exit : get_loop_exit_edges (loop))
    {
      const gcond *test = final_condition (exit->src);
      if (!test || !gimple_has_location (test))
	continue;
      unsigned depth = 0;
      for (tree block = gimple_block (test);
	   block && TREE_CODE (block) == BLOCK;
	   block = BLOCK_SUPERCONTEXT (block))
	depth += inlined_function_outer_scope_p (block);
      if (!best || depth < best_depth
	  || (depth == best_depth && exit->probability > best_probability))
	{
	  best = test;
	  best_depth = depth;
	  best_probability = exit->probability;
	}
    }
  if (best)
    return best;
  for (gimple *stmt : statements_of (blocks_of (loop)))
    if (!best || !gimple_has_location (best))
      best = stmt;
  return best;
}

dump_user_location_t
location_of (class loop *loop)
{
  if (const gimple *stmt = representative_of (loop))
    return stmt;
  return dump_user_location_t::from_function_decl (current_function_decl);
}

static std::optional<refusal>
why_unsupported (class loop *loop, const std::vector<basic_block> &body)
{
  for (class loop *around = loop; around; around = loop_outer (around))
    if (around->simduid)
      return refusal{ "the loop is part of an OpenMP simd loop" };
  for (basic_block bb : body)
    {
      if (bb->flags & BB_IRREDUCIBLE_LOOP)
	return refusal{ "a jump leads into the middle of the loop" };
      if (bb->loop_father->simduid)
	return refusal{ "the loop holds an OpenMP simd loop" };
      if (loop_depth (bb->loop_father) > max_depth)
	return refusal{ "the loop nest is more than "
			+ std::to_string (max_depth) + " deep" };
      for (edge e : bb->succs)
	if (e->flags & EDGE_ABNORMAL)
	  return refusal{ "the loop has a computed goto or may return to a "
			  "setjmp" };
    }

  /* GCC's loop passes would forget the order, and call memcpy.  */
  for (gimple *stmt : statements_of (body))
    if (reverses_bytes_p (stmt))
      return naming (
	  stmt, refusal{ "the loop accesses memory in reverse storage order" });

  /* GCC moves or drops such a trap unless a branch happens to hold it.  */
  for (gimple *stmt : statements_of (body))
    if (traps_on_overflow_p (stmt))
      return naming (
	  stmt, refusal{ "the loop has arithmetic that traps under -ftrapv" });
  /* Where such values are rounded is up to the register allocator.  */
  if (has_excess_precision_p ()
      && flag_excess_precision != EXCESS_PRECISION_STANDARD
      && !flag_unsafe_math_optimizations)
    for (gimple *stmt : statements_of (body))
      if (tree type = float_type_computed_by (stmt);
	  type
	  && TYPE_PRECISION (type) < TYPE_PRECISION (long_double_type_node))
	return refusal{ "the loop computes with excess precision" };
  /* Such a variable has no address, which GCC's calls of memmove overlook.  */
  for (gimple *stmt : statements_of (body))
    if (is_gimple_assign (stmt) && gimple_vuse (stmt))
      for (tree side : { gimple_assign_lhs (stmt), gimple_assign_rhs1 (stmt) })
	if (tree base
	    = handled_component_p (side) ? get_base_address (side) : NULL_TREE;
	    base && VAR_P (base) && DECL_HARD_REGISTER (base))
	  return refusal{ "the loop accesses part of a register variable" };
  if (!can_duplicate_loop_p (loop))
    return refusal{ "the loop holds a statement that cannot be copied" };
  return std::nullopt;
}

static bool
free_of_side_effects_p (basic_block bb)
{
  std::vector<gimple *> statements = statements_of ({ bb });
  return gimple_seq_empty_p (phi_nodes (bb))
	 && std::none_of (
	     statements.begin (), statements.end (), [] (gimple *stmt) {
	       return gimple_vdef (stmt) || gimple_has_side_effects (stmt);
	     });
}

static bool
reads_memory_p (basic_block bb)
{
  std::vector<gimple *> statements = statements_of ({ bb });
  return std::any_of (statements.begin (), statements.end (),
		      [] (gimple *stmt) { return gimple_vuse (stmt); });
}

/* A check that guards a load is not counted, or the last iteration's load would
   be left out of the main loop.  */

static std::vector<gcond *>
find_closing_tests (const loop_shape &shape)
{
  std::vector<gcond *> tests;
  bool load_follows = false;
  for (basic_block bb = shape.loop->latch;
       single_pred_p (bb) && free_of_side_effects_p (bb);)
    {
      bool is_check = single_pred_edge (bb)->probability
		      >= profile_probability::very_likely ();
      load_follows |= reads_memory_p (bb);
      bb = single_pred (bb);
      gcond *test = final_condition (bb);
      if (bb->loop_father != shape.loop
	  || (test && is_check && load_follows && !tests.empty ()))
	break;
      if (test && shape.staying_side (test))
	tests.insert (tests.begin (), test);
      else if (!single_succ_p (bb))
	break;
    }
  return tests;
}

outcome<loop_shape>
loop_shape::of (class loop *loop)
{
  if (loop->num_nodes > max_blocks)
    return refusal{ "the loop has more than " + std::to_string (max_blocks)
		    + " basic blocks" };
  loop_shape shape = { loop, blocks_of (loop), {}, {}, {} };
  if (std::optional<refusal> why = why_unsupported (loop, shape.body))
    return *why;

  for (basic_block bb : shape.body)
    if (gcond *test = final_condition (bb))
      if (std::optional<bool> stay = shape.staying_side (test))
	shape.exits.push_back (edge_taken (test, !*stay));
  shape.closing_tests = find_closing_tests (shape);
  return shape;
}

bool
loop_shape::contains (const gimple *stmt) const
{
  return gimple_bb (stmt) && flow_bb_inside_loop_p (loop, gimple_bb (stmt));
}

bool
loop_shape::always_runs (basic_block bb) const
{
  if (!events.empty ())
    return unavoidable.count (bb);
  return bb->loop_father == loop
	 && dominated_by_p (CDI_DOMINATORS, loop->latch, bb);
}

std::vector<edge>
loop_shape::ways_into (basic_block bb) const
{
  std::vector<edge> ways;
  for (edge e : bb->preds)
    if (events.empty ()
	|| (std::count (body.begin (), body.end (), e->src)
	    && !std::count (exits.begin (), exits.end (), e)))
      ways.push_back (e);
  return ways;
}

tree
loop_shape::resolved (tree value) const
{
  while (!events.empty () && TREE_CODE (value) == SSA_NAME)
    {
      auto *phi = dyn_cast<gphi *> (SSA_NAME_DEF_STMT (value));
      if (!phi || !contains (phi) || gimple_bb (phi) == loop->header)
	break;
      std::vector<edge> ways = ways_into (gimple_bb (phi));
      if (ways.size () != 1)
	break;
      value = PHI_ARG_DEF_FROM_EDGE (phi, ways[0]);
    }
  return value;
}

bool
loop_shape::event_p (const gimple *stmt) const
{
  return std::any_of (events.begin (), events.end (),
		      [&] (const choice &each) { return each.stmt == stmt; });
}

bool
loop_shape::precedes (basic_block a, basic_block b) const
{
  return std::find (body.begin (), body.end (), a)
	 < std::find (body.begin (), body.end (), b);
}

bool
loop_shape::precedes (const gimple *a, const gimple *b) const
{
  if (gimple_bb (a) != gimple_bb (b))
    return precedes (gimple_bb (a), gimple_bb (b));
  while (a && a->next != b)
    a = a->next;
  return a != nullptr;
}

const cell *
loop_shape::cell_of (const gimple *stmt) const
{
  for (const cell &each : cells)
    if (each.holds (stmt))
      return &each;
  return nullptr;
}

bool
loop_shape::closing_test_p (const gimple *stmt) const
{
  return std::count (closing_tests.begin (), closing_tests.end (), stmt) != 0;
}

/* FUEL bounds the statements visited.  */

static bool
computable_ahead_p (const loop_shape &shape, tree value, unsigned &fuel)
{
  value = shape.resolved (value);
  if (TREE_CODE (value) != SSA_NAME)
    return is_gimple_min_invariant (value);
  if (SSA_NAME_OCCURS_IN_ABNORMAL_PHI (value))
    return false;
  gimple *def = SSA_NAME_DEF_STMT (value);
  if (!shape.contains (def))
    return true;
  if (const cell *loaded = shape.cell_of (def))
    return loaded->stores.empty ();
  if (fuel == 0 || !hoistable_p (def))
    return false;
  fuel--;
  for (unsigned i = 1; i < gimple_num_ops (def); i++)
    if (!computable_ahead_p (shape, gimple_op (def, i), fuel))
      return false;
  return true;
}

bool
loop_shape::invariant_p (tree value) const
{
  unsigned fuel = 16;
  return computable_ahead_p (*this, value, fuel);
}

/* POINTER, less the offsets that SHAPE adds to it.  */

static tree
origin_of (const loop_shape &shape, tree pointer)
{
  while (TREE_CODE (pointer) == SSA_NAME)
    {
      gimple *def = SSA_NAME_DEF_STMT (pointer);
      if (!shape.contains (def) || !is_gimple_assign (def)
	  || gimple_assign_rhs_code (def) != POINTER_PLUS_EXPR)
	break;
      pointer = gimple_assign_rhs1 (def);
    }
  return pointer;
}

bool
loop_shape::within_one_object_p (tree pointer) const
{
  tree type = TREE_TYPE (pointer);
  if (!POINTER_TYPE_P (type) || !TYPE_OVERFLOW_UNDEFINED (type)
      || POINTER_SIZE < 64)
    return false;
  tree origin = origin_of (*this, pointer);
  if (invariant_p (origin))
    return true;
  auto *phi = TREE_CODE (origin) == SSA_NAME
		  ? dyn_cast<gphi *> (SSA_NAME_DEF_STMT (origin))
		  : nullptr;
  return phi && gimple_bb (phi) == loop->header
	 && origin_of (*this,
		       PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (loop)))
		== origin;
}

std::optional<bool>
loop_shape::staying_side (const gimple *stmt) const
{
  for (const choice &each : events)
    if (each.stmt == stmt)
      return each.side;
  if (const auto *test = dyn_cast<const gcond *> (stmt))
    for (bool side : { false, true })
      if (loop_exit_edge_p (loop, edge_taken (test, !side)))
	return side;
  return std::nullopt;
}

} // namespace rangesplit
