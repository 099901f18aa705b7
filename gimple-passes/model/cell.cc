/* Finding the cells of a loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/model/cell.h"
#include "gimple-passes/model/loop-shape.h"
#include "gimple-passes/model/marks.h"

namespace rangesplit {

constexpr size_t max_cells = 24;

bool
cell::holds (const gimple *stmt) const
{
  return std::count (loads.begin (), loads.end (), stmt)
	 || std::count (stores.begin (), stores.end (), stmt);
}

bool
same_place_p (tree a, tree b)
{
  if (operand_equal_p (a, b))
    return true;
  if (!types_compatible_p (TREE_TYPE (a), TREE_TYPE (b)))
    return false;
  poly_int64 offset_a, offset_b;
  tree base_a = get_addr_base_and_unit_offset (a, &offset_a);
  tree base_b = get_addr_base_and_unit_offset (b, &offset_b);
  return base_a && base_b && TREE_CODE (base_a) == MEM_REF
	 && TREE_CODE (base_b) == MEM_REF
	 && TREE_OPERAND (base_a, 0) == TREE_OPERAND (base_b, 0)
	 && known_eq (mem_ref_offset (base_a) + offset_a,
		      mem_ref_offset (base_b) + offset_b);
}

/* Add STMT, the next access to the cell FOUND, unless that spoils it.  */

static bool
add_access (const loop_shape &shape, cell &found, gimple *stmt)
{
  bool always = shape.always_runs (gimple_bb (stmt));
  if (!gimple_vdef (stmt))
    {
      bool just_stored
	  = found.always_stored
	    || (!found.stores.empty ()
		&& gimple_bb (found.stores.back ()) == gimple_bb (stmt));
      if (!just_stored && !found.first_read)
	found.first_read = stmt;
      found.loads.push_back (stmt);
      return always || operand_equal_p (memory_of (stmt), found.memory)
	     || shape.always_runs (gimple_bb (found.loads.front ()));
    }
  found.always_stored |= always;
  found.stores.push_back (stmt);
  return operand_equal_p (memory_of (stmt), memory_of (found.stores.front ()));
}

static bool
dies_after_p (const loop_shape &shape, gimple *store)
{
  tree variable = get_base_address (memory_of (store));
  std::vector<gimple *> statements = statements_of (shape.body);
  return std::any_of (
      statements.begin (), statements.end (), [&] (gimple *stmt) {
	return gimple_clobber_p (stmt) && gimple_assign_lhs (stmt) == variable
	       && shape.always_runs (gimple_bb (stmt))
	       && shape.precedes (store, stmt);
      });
}

/* The cell that ACCESS, one of ACCESSES, reaches, if it is one.  */

static std::optional<cell>
cell_of (const loop_shape &shape, gimple *access,
	 const std::vector<gimple *> &accesses)
{
  cell found = { memory_of (access), {}, {} };
  for (tree operand : names_in (found.memory))
    if (!shape.invariant_p (operand))
      return std::nullopt;

  for (gimple *stmt : accesses)
    if (same_place_p (memory_of (stmt), found.memory))
      if (shape.cell_of (stmt)
	  || !types_compatible_p (TREE_TYPE (memory_of (stmt)),
				  TREE_TYPE (found.memory))
	  || !add_access (shape, found, stmt))
	return std::nullopt;
  found.dies = !found.first_read && !found.stores.empty ()
	       && dies_after_p (shape, found.stores.back ());
  if (!found.first_read)
    return found.always_stored ? std::optional (found) : std::nullopt;
  found.memory = memory_of (found.first_read);
  if (!plain_access_p (found.first_read))
    return std::nullopt;
  if (shape.always_runs (gimple_bb (found.first_read)))
    return found;

  /* A load that need not run says nothing of the type that the others find.  */
  for (gimple *stmt : accesses)
    if (found.holds (stmt) && !operand_equal_p (memory_of (stmt), found.memory))
      return std::nullopt;
  return shape.resumable ? std::optional (found) : std::nullopt;
}

std::optional<loop_shape>
with_cells (loop_shape shape)
{
  std::vector<gimple *> accesses;
  bool stores = false;
  for (gimple *stmt : statements_of (shape.body))
    if (scalar_access_p (stmt))
      {
	accesses.push_back (stmt);
	stores |= gimple_vdef (stmt) != NULL_TREE;
      }
  if (!stores && !shape.resumable)
    return std::nullopt;

  auto exit_test_p
      = [&] (gimple *stmt) { return shape.staying_side (stmt).has_value (); };
  /* The fields of an unrolled period are alike only if their invariants are. */
  bool matters = shape.resumable || marked_p (shape.loop, mark::unrolled);
  for (gimple *stmt : accesses)
    if (!shape.cell_of (stmt) && shape.cells.size () < max_cells)
      if (std::optional<cell> found = cell_of (shape, stmt, accesses))
	{
	  shape.cells.push_back (*found);
	  matters |= !found->stores.empty () && plain_access_p (stmt);
	  for (gimple *load : found->loads)
	    matters |= feeds_address_p (shape.loop, gimple_assign_lhs (load),
					exit_test_p);
	}
  if (!matters)
    return std::nullopt;
  return shape;
}

} // namespace rangesplit
