/* Finding the cells of a loop, and when it is safe to read them early.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/analysis/cell.h"
#include "gimple-passes/analysis/loop-shape.h"

namespace rangesplit {

constexpr size_t max_cells = 16;

bool
cell::holds (const gimple *stmt) const
{
  return sources.count (stmt)
	 || std::count (stores.begin (), stores.end (), stmt);
}

tree
memory_of (const gimple *stmt)
{
  return gimple_vdef (stmt) ? gimple_assign_lhs (stmt)
			    : gimple_assign_rhs1 (stmt);
}

static tree
collect_name (tree *operand, int *, void *names)
{
  if (TREE_CODE (*operand) == SSA_NAME)
    static_cast<std::vector<tree> *> (names)->push_back (*operand);
  return NULL_TREE;
}

std::vector<tree>
address_operands (tree memory)
{
  std::vector<tree> names;
  walk_tree (&memory, collect_name, &names, nullptr);
  return names;
}

/* Whether STMT loads or stores a whole number or pointer.  */

static bool
plain_access_p (gimple *stmt)
{
  if (!gimple_vuse (stmt) || !gimple_assign_single_p (stmt)
      || gimple_has_volatile_ops (stmt))
    return false;
  tree memory = memory_of (stmt);
  tree type = TREE_TYPE (memory);
  return (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type)
	  || SCALAR_FLOAT_TYPE_P (type))
	 && !contains_bitfld_component_ref_p (memory)
	 && TREE_CODE (memory) != BIT_FIELD_REF
	 && ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (type))
	 && !(DECL_P (get_base_address (memory))
	      && !may_be_aliased (get_base_address (memory)));
}

/* Whether NAME goes into an address or an exit test of SHAPE.  */

static bool
steers_p (const loop_shape &shape, tree name, unsigned depth = 6)
{
  if (!name || TREE_CODE (name) != SSA_NAME || depth == 0)
    return false;
  if (POINTER_TYPE_P (TREE_TYPE (name)))
    return true;
  imm_use_iterator uses;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, uses, name)
    {
      gimple *user = USE_STMT (use);
      if (is_gimple_debug (user) || !shape.contains (user))
	continue;
      if (shape.staying_side (user))
	return true;
      if (is_gimple_assign (user) && gimple_vuse (user))
	{
	  if (gimple_assign_rhs1 (user) != name)
	    return true;
	}
      else if (steers_p (shape,
			 is_a<gphi *> (user) ? gimple_phi_result (user)
					     : gimple_get_lhs (user),
			 depth - 1))
	return true;
    }
  return false;
}

/* The cell that FIRST, one of ACCESSES, reaches, if it is one.  */

static std::optional<cell>
cell_of (const loop_shape &shape, gimple *first,
	 const std::vector<gimple *> &accesses)
{
  cell found = { memory_of (first), {}, {}, {} };
  for (tree operand : address_operands (found.memory))
    if (!shape.invariant_p (operand))
      return std::nullopt;
  for (gimple *stmt : accesses)
    if (operand_equal_p (memory_of (stmt), found.memory))
      {
	bool must_run = gimple_vdef (stmt) || stmt == first;
	if ((must_run && !shape.always_runs (gimple_bb (stmt)))
	    || !types_compatible_p (TREE_TYPE (memory_of (stmt)),
				    TREE_TYPE (found.memory)))
	  return std::nullopt;
	if (!gimple_vdef (stmt))
	  found.sources[stmt]
	      = found.stores.empty () ? nullptr : found.stores.back ();
	(gimple_vdef (stmt) ? found.stores : found.loads).push_back (stmt);
      }
  return found;
}

std::optional<loop_shape>
with_cells (loop_shape shape)
{
  std::vector<gimple *> accesses;
  bool stores = false;
  for (gimple *stmt : statements_of (shape.body))
    if (plain_access_p (stmt))
      {
	accesses.push_back (stmt);
	stores |= gimple_vdef (stmt) != NULL_TREE;
      }
  if (!stores)
    return std::nullopt;

  bool matters = false;
  for (gimple *stmt : accesses)
    if (!shape.cell_of (stmt) && shape.cells.size () < max_cells)
      if (std::optional<cell> found = cell_of (shape, stmt, accesses))
	{
	  shape.cells.push_back (*found);
	  matters |= !found->stores.empty ();
	  for (gimple *load : found->loads)
	    matters |= steers_p (shape, gimple_assign_lhs (load));
	}
  if (!matters)
    return std::nullopt;
  return shape;
}

namespace {

/* A cell can be read early if the first iteration would read it too, at the
   same address.  So every exit before that load must be seen not to be taken,
   and the values that say so must be those which that iteration will have.  */

class clearer
{
public:
  explicit clearer (const loop_shape &shape)
      : m_shape (shape), m_body (statements_of (shape.body))
  {
  }

  /* Each returns false if it cannot be done.  */
  bool clear_access (gimple *access);
  bool clear_value (tree value);

  std::vector<clearance> clearances;

private:
  bool clear_address (tree memory);
  bool clear_load (gimple *load, const cell &loaded);

  const loop_shape &m_shape;
  std::vector<gimple *> m_body;
  std::set<gimple *> m_cleared;
};

bool
clearer::clear_address (tree memory)
{
  std::vector<tree> operands = address_operands (memory);
  return std::all_of (operands.begin (), operands.end (),
		      [&] (tree each) { return clear_value (each); });
}

bool
clearer::clear_access (gimple *access)
{
  if (gimple_could_trap_p (access))
    for (edge exit : m_shape.exits)
      {
	gcond *test = final_condition (exit->src);
	if (!m_shape.precedes (test, access) || !m_cleared.insert (test).second)
	  continue;
	if (!m_shape.always_runs (exit->src)
	    || !clear_value (gimple_cond_lhs (test))
	    || !clear_value (gimple_cond_rhs (test))
	    || FLOAT_TYPE_P (TREE_TYPE (gimple_cond_lhs (test))))
	  return false;
	clearances.push_back ({ test, nullptr, NULL_TREE });
      }
  return clear_address (memory_of (access));
}

bool
clearer::clear_load (gimple *load, const cell &loaded)
{
  if (!clear_access (load))
    return false;
  for (gimple *stmt : m_body)
    {
      if (stmt == load)
	break;
      if (!gimple_vdef (stmt) || gimple_clobber_p (stmt)
	  || !stmt_may_clobber_ref_p (stmt, loaded.memory))
	continue;
      if (loaded.holds (stmt) || !plain_access_p (stmt)
	  || !m_shape.always_runs (gimple_bb (stmt))
	  || !clear_address (memory_of (stmt)))
	return false;
      clearances.push_back ({ nullptr, stmt, loaded.memory });
    }
  return true;
}

bool
clearer::clear_value (tree value)
{
  if (TREE_CODE (value) != SSA_NAME)
    return is_gimple_min_invariant (value);
  gimple *def = SSA_NAME_DEF_STMT (value);
  if (!m_shape.contains (def) || !m_cleared.insert (def).second)
    return true;
  if (is_a<gphi *> (def))
    return gimple_bb (def) == m_shape.loop->header;
  if (const cell *loaded = m_shape.cell_of (def))
    return clear_load (def, *loaded);

  /* The emitter writes expressions as trees, so that sharing multiplies.  */
  constexpr size_t max_statements = 48;
  if (!hoistable_p (def) || m_cleared.size () > max_statements)
    return false;
  for (unsigned i = 1; i < gimple_num_ops (def); i++)
    if (!clear_value (gimple_op (def, i)))
      return false;
  return true;
}

} // namespace

outcome<std::vector<clearance>>
clearances_for (const loop_shape &shape)
{
  clearer walk (shape);
  for (const cell &each : shape.cells)
    if (!each.loads.empty () && !walk.clear_access (each.loads.front ()))
      return refusal{
	"a reloaded value cannot safely be read ahead of the loop"
      };
  return walk.clearances;
}

} // namespace rangesplit
