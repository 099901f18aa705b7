/* Taking hints out of the code.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/emit/hint-removal.h"
#include "plugin/remarks.h"
#include "gimple-passes/model/marks.h"

namespace rangesplit {
namespace {

/* The locations of the hints that have been taken out of the current
   function.  A location tells one inlined call from another, and is shared by
   the copies that unrolling and splitting make.  */

std::set<location_t> &
removed_hints ()
{
  static std::set<location_t> locations;
  static unsigned owner;
  if (std::exchange (owner, DECL_UID (cfun->decl)) != DECL_UID (cfun->decl))
    locations.clear ();
  return locations;
}

void
complain (const gimple *hint, const std::string &reason)
{
  /* In C++ a hint comes from a macro that counts as a system header's.  */
  location_t where
      = expansion_point_location_if_in_system_header (gimple_location (hint));
  switch (settings_at (hint).unused_hint)
    {
    case hint_complaint::ignore:
      break;
    case hint_complaint::warn:
      warning_at (where, 0, "rangesplit: unused hint: %s", reason.c_str ());
      break;
    case hint_complaint::error:
      error_at (where, "rangesplit: unused hint: %s", reason.c_str ());
      break;
    }
}

} // namespace

void
replace_hint_by_argument (gimple *hint)
{
  removed_hints ().insert (gimple_location (hint));

  /* Even a hint that is not used has kept GCC's earlier passes from making of
     its loop what they would have.  */
  if (bb_loop_depth (gimple_bb (hint)) > 0)
    expose (gimple_bb (hint)->loop_father);
  gimple_stmt_iterator at_hint = gsi_for_stmt (hint);
  unlink_stmt_vdef (hint);
  tree result = gimple_call_lhs (hint);
  if (!result)
    {
      gsi_remove (&at_hint, true);
      release_defs (hint);
      return;
    }

  /* Some targets have the front end promote the argument to int.  */
  tree argument = gimple_call_arg (hint, 0);
  if (TREE_CODE (argument) == INTEGER_CST)
    argument = fold_convert (TREE_TYPE (result), argument);
  gassign *copy
      = useless_type_conversion_p (TREE_TYPE (result), TREE_TYPE (argument))
	    ? gimple_build_assign (result, argument)
	    : gimple_build_assign (result, NOP_EXPR, argument);
  gsi_replace (&at_hint, copy, false);
}

void
dismiss_hint (gimple *hint, const std::string &reason)
{
  remark_missed (hint, feature::hints, reason);
  if (!hint_accounted_for (hint))
    complain (hint, reason);
  replace_hint_by_argument (hint);
}

bool
hint_accounted_for (const gimple *hint)
{
  return removed_hints ().count (gimple_location (hint)) != 0;
}

} // namespace rangesplit
