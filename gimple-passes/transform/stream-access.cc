/* A loop's accesses, made through new pointers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/transform/stream-access.h"

namespace rangesplit {

tree
reference_through (tree pointer, HOST_WIDE_INT offset, tree old,
		   const class loop *loop)
{
  tree type = TREE_TYPE (old);
  if (get_object_alignment (old) < TYPE_ALIGN (type))
    type = build_aligned_type (type, get_object_alignment (old));
  type = build_qualified_type (
      type,
      TYPE_QUALS (type) | ENCODE_QUAL_ADDR_SPACE (address_space_of (old)));
  mark_addressable (old);
  tree ref = build2 (MEM_REF, type, pointer,
		     build_int_cst (reference_alias_ptr_type (old), offset));

  /* Other cliques hold only within one iteration.  */
  tree base = get_base_address (old);
  if (TREE_CODE (base) == MEM_REF
      && (MR_DEPENDENCE_CLIQUE (base) == 1
	  || MR_DEPENDENCE_CLIQUE (base) == loop->owned_clique))
    {
      MR_DEPENDENCE_CLIQUE (ref) = MR_DEPENDENCE_CLIQUE (base);
      MR_DEPENDENCE_BASE (ref) = MR_DEPENDENCE_BASE (base);
    }
  return ref;
}

tree
stream_reference (const flat_loop &flat, const memory_access &access,
		  tree pointer)
{
  return reference_through (pointer, access.offset, DR_REF (access.ref),
			    flat.loop);
}

tree
emit_load (code_path &path, const flat_loop &flat, const memory_access &access,
	   tree pointer)
{
  tree value = make_ssa_name (TREE_TYPE (gimple_get_lhs (access.stmt)));
  gimple *load
      = gimple_build_assign (value, stream_reference (flat, access, pointer));
  gimple_set_location (load, gimple_location (access.stmt));
  path.append (load);
  return value;
}

loaded_values
emit_invariant_loads (code_path &path, const flat_loop &flat)
{
  loaded_values values;
  for (const memory_access &access : flat.accesses)
    if (access.stream && !flat.moves_p (access))
      values[access.stmt] = emit_load (
	  path, flat, access, path.compute (flat.streams[*access.stream].base));
  return values;
}

} // namespace rangesplit
