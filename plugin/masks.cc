/* What the targets' readings of masks have in common.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/masks.h"

namespace rangesplit {

std::string_view
target_builtin_name (const gimple *stmt)
{
  if (!gimple_call_builtin_p (stmt, BUILT_IN_MD))
    return {};
  return IDENTIFIER_POINTER (DECL_NAME (gimple_call_fndecl (stmt)));
}

/* The value of every lane of VECTOR, looking through casts that keep the
   lanes, or null.  */

static tree
uniform_lane (tree vector)
{
  unsigned bits = element_precision (vector);
  while (TREE_CODE (vector) == SSA_NAME
	 && is_gimple_assign (SSA_NAME_DEF_STMT (vector)))
    {
      const gimple *def = SSA_NAME_DEF_STMT (vector);
      tree_code code = gimple_assign_rhs_code (def);
      tree operand = gimple_assign_rhs1 (def);
      if (code == CONSTRUCTOR)
	{
	  tree lane = uniform_vector_p (operand);
	  return lane && INTEGRAL_TYPE_P (TREE_TYPE (lane))
			 && TYPE_PRECISION (TREE_TYPE (lane)) == bits
		     ? lane
		     : NULL_TREE;
	}
      if (code != VIEW_CONVERT_EXPR)
	break;
      vector = TREE_OPERAND (operand, 0);
    }
  return NULL_TREE;
}

std::optional<lane_prefix>
prefix_of_comparison (tree low, tree high, signop sign, tree full)
{
  unsigned HOST_WIDE_INT lanes;
  if (TREE_CODE (low) != VECTOR_CST || !VECTOR_INTEGER_TYPE_P (TREE_TYPE (low))
      || !VECTOR_CST_NELTS (low).is_constant (&lanes))
    return std::nullopt;
  tree limit = uniform_lane (high);
  if (!limit)
    return std::nullopt;

  tree type = build_nonstandard_integer_type (element_precision (low),
					      sign != SIGNED);
  auto lane = [&] (unsigned j) {
    return widest_int::from (wi::to_wide (VECTOR_CST_ELT (low, j)), sign);
  };
  for (unsigned j = 1; j < lanes; j++)
    if (lane (j) != lane (0) + j)
      return std::nullopt;
  return lane_prefix{ wide_int_to_tree (type, lane (0)), limit, type,
		      size_int (lanes), full };
}

} // namespace rangesplit
