/* What a target's masked intrinsics mean.  Each target defines these, but for
   the last two, which they share.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_PLUGIN_MASKS_H
#define RANGESPLIT_PLUGIN_MASKS_H

#include "plugin/gcc.h"

namespace rangesplit {

/* A mask of LANES lanes, of which lane j is active if START + j < LIMIT.  The
   two are read as TYPE, and the sum does not wrap.  FULL is its value when
   every lane is active.  */

struct lane_prefix
{
  tree start, limit, type;
  tree lanes;
  tree full;
};

/* The mask that the intrinsic call STMT makes, if it is of that kind.  */
std::optional<lane_prefix> prefix_made_by (const gimple *stmt);

/* If STMT asks whether such a mask has any active lane, the mask.  */
std::optional<lane_prefix> prefix_tested_by (const gimple *stmt);

/* An intrinsic that loads or stores under MASK.  */

struct masked_access
{
  tree mask;
  bool stores;
};

std::optional<masked_access> masked_access_of (const gimple *stmt);

/* An intrinsic that makes each of the LANES elements of its result, or bits if
   that is a mask, from the same part of each vector argument, from the same bit
   of MASK, and from nothing else that varies.  MASK is null if it is full.  */

struct lanewise_intrinsic
{
  unsigned lanes;
  tree mask;
};

std::optional<lanewise_intrinsic> lanewise_intrinsic_of (const gimple *stmt);

/* Whether the core that the current function is tuned for runs the masked loop
   BODY faster as it is.  */
bool masked_loop_is_faster_p (const std::vector<gimple *> &body);

/* If the statement at GSI is an intrinsic whose mask is constant and full,
   replace it by the unmasked form.  Return whether it was replaced.  */
bool drop_full_mask (gimple_stmt_iterator *gsi);

/* If INSN loads under a mask, keep GCC from making it an operation that reads
   every lane.  */
void keep_load_masked (rtx_insn *insn);

/* The name of the target builtin that STMT calls, or the empty string.  */
std::string_view target_builtin_name (const gimple *stmt);

/* The mask of the lanes in which "LOW < HIGH" holds, with the elements read as
   SIGN, if LOW counts up by one and HIGH has one value throughout.  */
std::optional<lane_prefix> prefix_of_comparison (tree low, tree high,
						 signop sign, tree full);

} // namespace rangesplit

#endif
