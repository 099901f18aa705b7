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

std::optional<masked_access>
masked_access_of (const gimple *)
{
  return std::nullopt;
}

std::optional<lanewise_intrinsic>
lanewise_intrinsic_of (const gimple *)
{
  return std::nullopt;
}

bool
masked_loop_is_faster_p (const std::vector<gimple *> &)
{
  return false;
}

bool
drop_full_mask (gimple_stmt_iterator *)
{
  return false;
}

void
keep_load_masked (rtx_insn *)
{
}

} // namespace rangesplit
