/* Bringing the variables of a search to where a skip has ended.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/emit/catch-up.h"
#include "gimple-passes/emit/free-loop.h"
#include "gimple-passes/math/word.h"

namespace rangesplit {

std::vector<tree>
next_values (const sweep &loop)
{
  std::vector<tree> values;
  values.reserve (loop.variables.size ());
  for (const sweep::variable &each : loop.variables)
    values.push_back (
	PHI_ARG_DEF_FROM_EDGE (each.phi (), loop_latch_edge (loop.loop)));
  return values;
}

void
catch_up (code_path &path, const search &found, const skip_setup &setup,
	  const skip_result &skip, tree iteration)
{
  const sweep &loop = found.loop;
  auto restore = [&] (code_path &on, sweep::variable::kind_type kind) {
    for (size_t i = 0; i < loop.variables.size (); i++)
      if (tree &value = on.variables[i]; loop.variables[i].kind == kind)
	{
	  tree now = kind == sweep::variable::tally
			 ? ramp{ value, 1 }.at (skip.counted)
			 : value_at (loop.variables[i].value, iteration);
	  value = on.compute (fold_convert (TREE_TYPE (value), now));
	}
  };
  restore (path, sweep::variable::counter);
  restore (path, sweep::variable::tally);
  if (loop.lag == 0 && loop.stores.empty ())
    return;

  /* Past the limit the terms do not hold, and nothing has been skipped.  */
  code_path within = path.branch (compare (LE_EXPR, skip.position, setup.limit),
				  one_in (16).invert ());
  restore (within, sweep::variable::follower);
  tree previous = size_binop (MINUS_EXPR, iteration, size_one_node);
  for (const sweep::access &store : loop.stores)
    {
      tree value = within.compute (value_at (store.value, previous));
      tree address
	  = within.compute (fold_convert (ptr_type_node, store.address.base));
      gimple *again
	  = gimple_build_assign (memory_at (address, store.memory ()), value);
      gimple_set_location (again, gimple_location (store.stmt));
      within.append (again);
    }
  path.join (within);
}

} // namespace rangesplit
