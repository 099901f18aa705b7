/* The iterations on which variables that take each other's values, as in "a =
   b; b = c; c = p[x + 1]", hold what is still in memory.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/find/proposal.h"
#include "gimple-passes/find/separation.h"
#include "gimple-passes/model/aliasing.h"
#include "gimple-passes/model/reduction.h"
#include "gimple-passes/find/addresses.h"

namespace rangesplit {

namespace {

constexpr unsigned max_depth = 4;
constexpr size_t max_pairs = 20;

/* Whether STMT converts an integer in a way that raises no flag.  */

bool
exact_conversion_p (gimple *stmt)
{
  if (!is_gimple_assign (stmt) || !gimple_assign_rhs1 (stmt)
      || !INTEGRAL_TYPE_P (TREE_TYPE (gimple_assign_rhs1 (stmt))))
    return false;
  tree_code code = gimple_assign_rhs_code (stmt);
  return CONVERT_EXPR_CODE_P (code)
	 || (code == FLOAT_EXPR
	     && TYPE_PRECISION (TREE_TYPE (gimple_assign_rhs1 (stmt))) <= 16
	     && TYPE_PRECISION (TREE_TYPE (gimple_assign_lhs (stmt))) >= 32);
}

/* The load whose value the header PHI holds, and from how many iterations
   before. Add to NEEDS the choices on the way.  */

std::optional<std::pair<gimple *, unsigned>>
source_of (usual_path &usual, gphi *phi, premises &needs)
{
  const loop_shape &shape = usual.loop ().shape;
  unsigned depth = 0;
  for (gimple *def = phi; shape.contains (def) && depth <= max_depth;)
    {
      tree value = NULL_TREE;
      if (auto *link = dyn_cast<gphi *> (def); !link)
	{
	  if (exact_conversion_p (def)
	      && TREE_CODE (gimple_assign_rhs1 (def)) == SSA_NAME)
	    def = SSA_NAME_DEF_STMT (gimple_assign_rhs1 (def));
	  if (shape.contains (def) && plain_access_p (def)
	      && !shape.cell_of (def))
	    return std::pair (def, depth);
	}
      else if (gimple_bb (link) != shape.loop->header)
	value = usual.values ().chosen_argument (link, needs);
      else
	{
	  value = PHI_ARG_DEF_FROM_EDGE (link, loop_latch_edge (shape.loop));
	  depth++;
	}
      if (!value || TREE_CODE (value) != SSA_NAME)
	break;
      def = SSA_NAME_DEF_STMT (value);
    }
  return std::nullopt;
}

} // namespace

bool
passes_loads_along_p (class loop *loop)
{
  outcome<loop_shape> shape = loop_shape::of (loop);
  if (!shape || loop->inner)
    return false;
  counted_loop counted (*shape);
  usual_path usual (counted);
  std::vector<finding> found = find_carried_loads (usual, {});
  return !found.empty ();
}

std::vector<finding>
find_carried_loads (usual_path &usual, const settings &given)
{
  counted_loop &loop = usual.loop ();
  const loop_shape &shape = loop.shape;
  if (shape.resumable || !given.enabled (feature::alias))
    return {};

  proposal found;
  std::vector<std::pair<gphi *, std::pair<gimple *, unsigned>>> carried;
  for (auto gsi = gsi_start_nonvirtual_phis (shape.loop->header);
       !gsi_end_p (gsi); gsi_next_nonvirtual_phi (&gsi))
    {
      tree name = gimple_phi_result (gsi.phi ());
      if (premises way; auto source = source_of (usual, gsi.phi (), way))
	{
	  found.needs.add (way);
	  carried.emplace_back (gsi.phi (), *source);
	}
      else if (!usual.values ().of (name)
	       && (FLOAT_TYPE_P (TREE_TYPE (name))
		   || !reduction::of (shape.loop, gsi.phi ())))
	return {};
    }
  std::optional<std::vector<access>> accesses
      = carried.empty () ? std::nullopt : accesses_of (usual.values ());
  if (!accesses
      || std::any_of (accesses->begin (), accesses->end (),
		      [] (const access &each) { return !each.even; }))
    return {};

  gimple *subject = carried.front ().second.first;
  separations apart (loop);
  unsigned depth = 0;
  for (const auto &[phi, source] : carried)
    for (const access &load : *accesses)
      {
	if (load.stmt != source.first)
	  continue;
	if (loop.symbols.steady_p (load.bytes->address))
	  return {};
	for (const access &store : *accesses)
	  if (gimple_vdef (store.stmt)
	      && may_ever_meet_p (store.stmt, load.stmt)
	      && (!apart.require_nearby (store, load, source.second)
		  || apart.pairs () > max_pairs))
	    return {};
	found.needs.add (load.needs);
	found.reloads.push_back (
	    { phi, load.stmt,
	      loop.symbols.advanced (load.bytes->address,
				     -int (source.second)) });
	depth = std::max (depth, source.second);
      }

  found.counters = plain_addresses (usual).offsets (found.needs, true);

  /* All this must have been so in the pre-loop too.  */
  found.needs.add (apart.needs ());
  found.needs.carry_choices ();
  for (constraint &each : found.needs.constraints)
    each.role = constraint::carried;
  found.needs.constraints.push_back (
      { linear::of (iteration_number) - depth, constraint::test });
  std::optional<premises> needs = usual.best_of ({ found.needs });
  if (!needs)
    return {};
  found.needs = *needs;
  found.wants_pre_loop = found.guards_memory = found.opens_vectors
      = found.only_for_vectors = true;
  return { { subject, found } };
}

} // namespace rangesplit
