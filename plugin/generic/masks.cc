/* A target whose masked intrinsics, if it has any, are left as they are.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/masks.h"

namespace rangesplit {

std::optional<lane_prefix>
prefix_made_by (const gimple *)
{
  return std::nullopt;
}

std::optional<lane_prefix>
prefix_tested_by (const gimple *)
{
  return std::nullopt;
}

bool
drop_full_mask (gimple_stmt_iterator *)
{
  return false;
}

} // namespace rangesplit
