/* Values that gain the same in every iteration, as expressions.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/model/progression.h"

namespace rangesplit {

std::optional<progression>
progression_of (class loop *loop, tree name)
{
  affine_iv iv;
  if (!simple_iv (loop, loop, name, &iv, true))
    return std::nullopt;
  return progression{ iv.base, iv.step };
}

tree
progression::at (tree number) const
{
  tree type = TREE_TYPE (base);
  tree wrapping = unsigned_type_for (type);
  tree distance
      = fold_build2 (MULT_EXPR, wrapping, fold_convert (wrapping, number),
		     fold_convert (wrapping, step));
  if (POINTER_TYPE_P (type))
    return fold_build_pointer_plus (base, distance);
  return fold_convert (type,
		       fold_build2 (PLUS_EXPR, wrapping,
				    fold_convert (wrapping, base), distance));
}

std::optional<HOST_WIDE_INT>
progression::fixed_step () const
{
  constexpr HOST_WIDE_INT max_step = 1 << 20;
  if (!tree_fits_shwi_p (step)
      || !IN_RANGE (tree_to_shwi (step), -max_step, max_step))
    return std::nullopt;
  return tree_to_shwi (step);
}

std::optional<HOST_WIDE_INT>
distance_between (const ramp &a, const ramp &b)
{
  if (a.step != b.step)
    return std::nullopt;
  aff_tree difference, other;
  tree_to_aff_combination (fold_convert (sizetype, a.base), sizetype,
			   &difference);
  tree_to_aff_combination (fold_convert (sizetype, b.base), sizetype, &other);
  aff_combination_scale (&other, -1);
  aff_combination_add (&difference, &other);
  if (difference.n != 0 || !difference.offset.is_constant ())
    return std::nullopt;
  return difference.offset.coeffs[0].to_shwi ();
}

} // namespace rangesplit
