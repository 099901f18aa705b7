/* Loading each part of a vector by itself, where it is only to be widened.

   The vectorizer loads a whole register of narrow elements, and moves its upper
   half down to widen that.  An instruction that widens as it loads needs no
   such move.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/vector/widening-loads.h"
#include "gimple-passes/model/statements.h"
#include "plugin/vectors.h"

namespace rangesplit {

namespace {

bool
either_p (gimple *stmt, tree_code one, tree_code other)
{
  return is_gimple_assign (stmt)
	 && (gimple_assign_rhs_code (stmt) == one
	     || gimple_assign_rhs_code (stmt) == other);
}

bool
unpacks_to_floats_p (gimple *stmt)
{
  return either_p (stmt, VEC_UNPACK_FLOAT_LO_EXPR, VEC_UNPACK_FLOAT_HI_EXPR);
}

bool
unpack_p (gimple *stmt)
{
  return either_p (stmt, VEC_UNPACK_LO_EXPR, VEC_UNPACK_HI_EXPR)
	 || unpacks_to_floats_p (stmt);
}

tree
result_type (gimple *stmt)
{
  return TREE_TYPE (gimple_assign_lhs (stmt));
}

unsigned
result_lanes (gimple *stmt)
{
  return TYPE_VECTOR_SUBPARTS (result_type (stmt)).to_constant ();
}

/* The type in which PART lies in memory.  */

tree
narrow_type (const widening_load &part)
{
  return build_vector_type (TREE_TYPE (result_type (part.load)),
			    result_lanes (part.unpack));
}

/* The type to which PART is widened.  Integers go to floats by way of int.  */

tree
wide_type (const widening_load &part)
{
  return unpacks_to_floats_p (part.unpack)
	     ? build_vector_type (integer_type_node, result_lanes (part.unpack))
	     : result_type (part.unpack);
}

bool
supported_p (const widening_load &part)
{
  tree narrow = narrow_type (part), wide = wide_type (part);
  tree_code code;
  return element_precision (narrow) < element_precision (wide)
	 && supportable_convert_operation (NOP_EXPR, wide, narrow, &code)
	 && (!unpacks_to_floats_p (part.unpack)
	     || supportable_convert_operation (
		 FLOAT_EXPR, result_type (part.unpack), wide, &code));
}

/* The parts to load for all that reads WHOLE, which holds the lanes of LOAD
   from FIRST_LANE on; or none, unless it is only unpacked.  */

std::vector<widening_load>
parts_of (gimple *load, gimple *whole, unsigned first_lane)
{
  /* Past an unsigned step, a signed element is no longer extended as one.  */
  if (TYPE_UNSIGNED (result_type (whole))
      && !TYPE_UNSIGNED (result_type (load)))
    return {};
  tree value = gimple_assign_lhs (whole);
  std::vector<gimple *> users
      = users_within (gimple_bb (load)->loop_father, value);
  if (users.size () != num_imm_uses (value)
      || !std::all_of (users.begin (), users.end (), unpack_p))
    return {};

  std::vector<widening_load> found;
  for (gimple *user : users)
    {
      bool is_upper
	  = either_p (user, VEC_UNPACK_HI_EXPR, VEC_UNPACK_FLOAT_HI_EXPR);
      widening_load part
	  = { load, user, first_lane + (is_upper ? result_lanes (user) : 0) };
      std::vector<widening_load> finer;
      if (!unpacks_to_floats_p (user))
	finer = parts_of (load, user, part.first_lane);
      if (finer.empty () && !supported_p (part))
	return {};
      if (finer.empty ())
	found.push_back (part);
      found.insert (found.end (), finer.begin (), finer.end ());
    }
  return found;
}

tree
memory_of_part (const widening_load &part)
{
  tree whole = gimple_assign_rhs1 (part.load), type = narrow_type (part);
  tree offset = TREE_OPERAND (whole, 1);
  tree skipped
      = build_int_cst (TREE_TYPE (offset),
		       part.first_lane * int_size_in_bytes (TREE_TYPE (type)));
  tree memory = build2 (MEM_REF, build_aligned_type (type, BITS_PER_UNIT),
			unshare_expr (TREE_OPERAND (whole, 0)),
			int_const_binop (PLUS_EXPR, offset, skipped));
  MR_DEPENDENCE_CLIQUE (memory) = MR_DEPENDENCE_CLIQUE (whole);
  MR_DEPENDENCE_BASE (memory) = MR_DEPENDENCE_BASE (whole);
  return memory;
}

} // namespace

std::vector<widening_load>
widening_loads_of (class loop *loop)
{
  std::vector<widening_load> found;
  for (gimple *stmt : statements_of ({ loop->header }))
    if (gimple_assign_load_p (stmt) && !gimple_has_volatile_ops (stmt)
	&& !gimple_vdef (stmt) && gimple_assign_rhs_code (stmt) == MEM_REF
	&& ADDR_SPACE_GENERIC_P (address_space_of (gimple_assign_rhs1 (stmt)))
	&& VECTOR_TYPE_P (result_type (stmt)) && !BYTES_BIG_ENDIAN
	&& mixes_only_within_halves_p (TYPE_MODE (result_type (stmt))))
      for (const widening_load &part : parts_of (stmt, stmt, 0))
	found.push_back (part);
  return found;
}

/* Each new load stands where the old one did, as a store may follow it.  */

void
load_separately (const std::vector<widening_load> &parts)
{
  auto_bitmap maybe_dead;
  for (const widening_load &part : parts)
    {
      tree narrow = make_ssa_name (narrow_type (part));
      gimple *load = gimple_build_assign (narrow, memory_of_part (part));
      gimple_set_vuse (load, gimple_vuse (part.load));
      gimple_set_location (load, gimple_location (part.load));
      gimple_stmt_iterator at = gsi_for_stmt (part.load);
      gsi_insert_before (&at, load, GSI_SAME_STMT);

      bitmap_set_bit (maybe_dead,
		      SSA_NAME_VERSION (gimple_assign_rhs1 (part.unpack)));
      at = gsi_for_stmt (part.unpack);
      tree wide = make_ssa_name (wide_type (part));
      gsi_insert_before (&at, gimple_build_assign (wide, NOP_EXPR, narrow),
			 GSI_SAME_STMT);
      gimple_assign_set_rhs_with_ops (
	  &at, unpacks_to_floats_p (part.unpack) ? FLOAT_EXPR : SSA_NAME, wide);
      update_stmt (gsi_stmt (at));
    }
  simple_dce_from_worklist (maybe_dead);
}

} // namespace rangesplit
