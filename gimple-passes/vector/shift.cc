/* Loops that only move the elements of an array along it, as in a delay line.

     for (i = n - 1; i > 0; i--)    ==>    memmove (t + 1, t, (n - 1) * size);
       t[i] = t[i - 1];

   GCC does this to a plain loop, but does not see it in a main loop that loads
   its elements again.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/vector/shift.h"
#include "gimple-passes/model/loop-shape.h"
#include "gimple-passes/vector/bypass.h"
#include "gimple-passes/vector/distance.h"
#include "gimple-passes/model/source-terms.h"
#include "gimple-passes/plan/gain.h"

namespace rangesplit {

/* The address of ACCESS in the first iteration.  */

static word
start_of (const flat_loop &flat, const memory_access &access)
{
  return word (flat.streams[*access.stream].base) + access.offset;
}

/* Whether ACCESS moves all its bytes, in the order in which they lie.  */

static bool
moves_plain_bytes_p (const memory_access &access)
{
  tree memory = DR_REF (access.ref);
  return access.stream && !access.conditional_p ()
	 && element_precision (memory) == access.size * BITS_PER_UNIT
	 && !reverse_storage_order_for_component_p (memory);
}

std::optional<shift>
shift::of (const flat_loop &flat)
{
  if (!flag_tree_loop_distribute_patterns
      || !builtin_decl_implicit_p (BUILT_IN_MEMMOVE) || flat.scalar != flat.loop
      || flat.strided_p () || !flat.reductions.empty ()
      || IN_RANGE (expected_iterations (flat.loop), 0,
		   least_iterations_for_call))
    return std::nullopt;
  const memory_access *store = nullptr;
  for (gimple *stmt : flat.statements)
    if (const memory_access *access = flat.access_of (stmt); !access)
      {
	if (!safe_to_speculate_p (stmt))
	  return std::nullopt;
      }
    else if (!moves_plain_bytes_p (*access)
	     || (access->writes_p () && std::exchange (store, access)))
      return std::nullopt;
  tree value = store ? gimple_assign_rhs1 (store->stmt) : NULL_TREE;
  const memory_access *load = value && flat.defines_p (value)
				  ? flat.access_of (SSA_NAME_DEF_STMT (value))
				  : nullptr;
  if (!load)
    return std::nullopt;

  HOST_WIDE_INT step = flat.step_of (*load);
  tree lead
      = difference (start_of (flat, *load).expr, start_of (flat, *store).expr)
	    .as_signed ();
  if (abs_hwi (step) != load->size || flat.step_of (*store) != step
      || TREE_CODE (lead) != INTEGER_CST
      || tree_int_cst_sgn (lead) != (step > 0 ? 1 : -1))
    return std::nullopt;
  return shift{ flat, *load, *store };
}

/* What is read after the loop comes from the user's last iteration.  */

void
shift::carry_out () const
{
  bypass way (flat);
  code_path path = way.open (feature::nests);

  /* A split has mostly tested the length, and then taken some iterations off.
   */
  way.hand_back (path.branch (
      compare (LT_EXPR, way.count (), size_int (least_iterations_for_call / 2)),
      profile_probability::unlikely ()));
  tree done = path.compute (MINUS_EXPR, way.count (),
			    size_int (!flat.results.empty ()));
  word count = done;
  auto lowest = [&] (const memory_access &access) {
    mark_addressable (DR_REF (access.ref));
    word back
	= (count - 1) * std::min<HOST_WIDE_INT> (flat.step_of (access), 0);
    return path.compute (
	fold_convert (ptr_type_node, (start_of (flat, access) + back).expr));
  };
  tree to = lowest (store), from = lowest (load);
  tree bytes
      = path.compute (fold_convert (size_type_node, (count * load.size).expr));
  gcall *call = gimple_build_call (builtin_decl_implicit (BUILT_IN_MEMMOVE), 3,
				   to, from, bytes);
  gimple_set_location (call, gimple_location (store.stmt));
  silence_accesses (call);
  path.append (call);
  path.variables[loop_variables::done] = done;
  flat.results.empty () ? way.finish (path) : way.hand_back (path);
  free_dominance_info (CDI_DOMINATORS);
  way.close ();
  way.commit ();
}

} // namespace rangesplit
