/* The one cost model.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/plan/costs.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/plan/budget.h"

namespace rangesplit {

constexpr unsigned vector_instruction_bytes = 6;

bool
estimate::better_than_p (const estimate &other) const
{
  return gain * sreal (other.bytes + 1) > other.gain * sreal (bytes + 1);
}

unsigned
bytes_of (const std::vector<basic_block> &blocks)
{
  return instruction_bytes * size_of (blocks);
}

/* Much of such arithmetic is done with operands on the stack.  */

unsigned
bytes_of_expressions (const std::vector<tree> &expressions)
{
  constexpr unsigned operation_bytes = 7;
  hash_set<tree_operand_hash> operations;
  auto note = [] (tree *part, int *descend, void *found) -> tree {
    if (EXPR_P (*part) && !CONVERT_EXPR_P (*part))
      *descend
	  = !static_cast<hash_set<tree_operand_hash> *> (found)->add (*part);
    return NULL_TREE;
  };
  for (tree each : expressions)
    walk_tree (&each, note, &operations, nullptr);
  return operation_bytes * operations.elements ();
}

unsigned
bytes_of_vector_body (size_t statements, unsigned relative_cost)
{
  return vector_instruction_bytes * statements * std::max (relative_cost, 100U)
	 / 100;
}

/* Data of several widths take several vectors for each of the narrowest.  The
   iterations of an unrolled period share theirs.  */

unsigned
bytes_when_vectorized (class loop *loop)
{
  unsigned accesses = 0, operations = 0, stores = 0;
  HOST_WIDE_INT narrowest = sizeof (int64_t), widest = 1;
  for (gimple *stmt : statements_of (blocks_of (loop)))
    if (tree result = gimple_get_lhs (stmt);
	result && !feeds_address_p (loop, result))
      {
	HOST_WIDE_INT size = std::clamp<HOST_WIDE_INT> (
	    int_size_in_bytes (TREE_TYPE (result)), 1, sizeof (int64_t));
	(gimple_vuse (stmt) ? accesses : operations)++;
	stores += gimple_vdef (stmt) != NULL_TREE;
	if (TREE_CODE (TREE_TYPE (result)) != BOOLEAN_TYPE)
	  narrowest = std::min (narrowest, size);
	widest = std::max (widest, size);
      }
  if (marked_p (loop, mark::unrolled) && stores)
    {
      accesses /= stores;
      operations /= stores;
    }
  unsigned spread = std::clamp<HOST_WIDE_INT> (widest / narrowest, 1, 4);
  constexpr unsigned bodies = 3;
  return bodies
	     * (bytes_of_vector_body (accesses + operations, 50 * (1 + spread))
		+ loop_bytes)
	 + test_bytes * accesses;
}

static sreal
runs_in_a_call (basic_block bb)
{
  return bb->count.to_sreal_scale (ENTRY_BLOCK_PTR_FOR_FN (cfun)->count);
}

sreal
time_of (const std::vector<basic_block> &blocks)
{
  sreal time = 0;
  for (basic_block bb : blocks)
    time += runs_in_a_call (bb) * sreal (size_of ({ bb }));
  return time;
}

/* The iterations of LOOP in an average call of the function.  */

static sreal
heat_of (class loop *loop)
{
  return runs_in_a_call (loop->header);
}

sreal
greatest_heat (class loop *loop)
{
  sreal heat = heat_of (loop);
  for (class loop *inner = loop->inner; inner; inner = inner->next)
    heat = std::max (heat, greatest_heat (inner));
  return heat;
}

sreal
gain_of (class loop *loop, unsigned instructions)
{
  /* Past some depth, GCC's guesses only say how deep a loop lies.  */
  sreal heat = heat_of (loop), most_guessed = 200;
  if (!loop->header->count.ipa ().nonzero_p ())
    heat = std::min (heat, most_guessed);
  return heat * sreal (instructions);
}

estimate
estimate_for (class loop *loop, unsigned instructions, unsigned bytes,
	      bool opens)
{
  if (!opens)
    return { gain_of (loop, instructions), bytes };
  unsigned vector_bytes = bytes_when_vectorized (loop);
  vector_bytes -= std::min (vector_bytes, bytes_set_aside (loop).value_or (0));
  return { gain_of (loop, instructions + size_of (blocks_of (loop)) / 2),
	   bytes + vector_bytes, vector_bytes };
}

std::optional<refusal>
why_cold (class loop *loop, const settings &chosen)
{
  if (chosen.stress || optimize_loop_for_speed_p (loop))
    return std::nullopt;
  return refusal{ optimize_function_for_size_p (cfun)
		      ? "the function is optimized for size"
		      : "the loop is cold" };
}

bool
in_small_leaf_p (class loop *loop)
{
  constexpr int most_blocks = 40;
  if (loop_depth (loop) > 1 || n_basic_blocks_for_fn (cfun) > most_blocks)
    return false;
  std::vector<gimple *> statements = statements_of (blocks_of_function ());
  return std::none_of (
      statements.begin (), statements.end (), [] (gimple *stmt) {
	return opaque_p (stmt)
	       && !(is_gimple_call (stmt)
		    && gimple_call_noreturn_p (as_a<gcall *> (stmt)));
      });
}

bool
known_hot_p (class loop *loop)
{
  profile_count measured = loop->header->count.ipa ();
  return lookup_attribute ("hot", DECL_ATTRIBUTES (cfun->decl))
	 || (measured.nonzero_p () && maybe_hot_count_p (cfun, measured));
}

/* GCC guesses that a loop makes about eight iterations, and halves that for
   each test on the way to it.  */

bool
seldom_reached_p (class loop *loop)
{
  return !known_hot_p (loop) && greatest_heat (loop) < sreal (1, -1);
}

bool
deeply_nested_p (class loop *loop)
{
  return heat_of (loop) > sreal (100);
}

} // namespace rangesplit
