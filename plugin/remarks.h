/* Telling the user what was done to a loop, or why nothing was.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_PLUGIN_REMARKS_H
#define RANGESPLIT_PLUGIN_REMARKS_H

#include "plugin/settings.h"

namespace rangesplit {

/* Report "rangesplit: TEXT [FEATURE]" under -fopt-info-loop-optimized, unless
   the current function has had that remark.  */
void remark_optimized (const dump_user_location_t &where, feature which,
		       const std::string &text);

/* Likewise under -fopt-info-loop-missed, unless any function has had it.  */
void remark_missed (const dump_user_location_t &where, feature which,
		    const std::string &text);

/* As remark_missed, to say that a copy of the loop stays scalar.  This waits
   for finish_remarks, and is dropped if another copy has passed a trial.  */
void remark_scalar (const dump_user_location_t &where, feature which,
		    const std::string &text);

/* The current function has changed in a way that need come to nothing.  Unless
   it gets another remark of that kind, finish_remarks gives this one.  */
void remark_unless_optimized (const dump_user_location_t &where, feature which,
			      const std::string &text);
void finish_remarks ();

/* Whether a loop of the current function has had an "optimized" remark, wanted
   or not.  */
bool function_changed_p ();

/* As remark_optimized, for a spin wait.  */
void remark_spin_wait (const dump_user_location_t &where,
		       const std::string &text);

/* What the running pass goes on to claim for the loop at WHERE is true only if
   the trial with this NUMBER passes.  Hold it back until release_claims.  */
void hold_claims (const dump_user_location_t &where, size_t number);
void stop_holding_claims ();
void release_claims (size_t number);

/* Something that the report is to say of the loop at WHERE.  */

struct loop_note
{
  enum kind_type
  {
    done,
    refused,
    guard,
    growth
  };

  kind_type kind;
  dump_user_location_t where;
  feature which = feature::hints;
  std::string text = {};

  /* The bytes of growth, or the first of a guard's two counters.  */
  unsigned number = 0;
};

/* Keep NOTE, if a report is wanted.  Remarks do this themselves.  */
void add_note (const loop_note &note);

/* The notes since the last call.  */
std::vector<loop_note> take_notes ();

} // namespace rangesplit

#endif
