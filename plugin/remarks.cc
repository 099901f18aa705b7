/* Telling the user what was done to a loop, or why nothing was.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/remarks.h"

namespace rangesplit {
namespace {

std::optional<loop_note> deferred;
std::vector<loop_note> scalar_remarks, notes;

/* The uid of the last function that got an "optimized" remark.  */
std::optional<unsigned> optimized_function;

struct trial_claims
{
  const opt_pass *pass;
  location_t where;
  std::vector<loop_note> held;
};

std::map<size_t, trial_claims> claims;
trial_claims *holding;

/* The loops of the current function that have passed a trial.  */
std::set<location_t> passed;

/* GCC sends this to -fopt-info, to the dump file of the current pass and to
   the optimization record.  */

void
remark (dump_flags_t kind, const dump_user_location_t &where, const char *topic,
	const std::string &text)
{
  if (dump_enabled_p ())
    dump_printf_loc (kind | MSG_PRIORITY_USER_FACING, where,
		     "rangesplit: %s [%s]\n", text.c_str (), topic);
}

/* Give NOTE as a remark, but not again for each copy of its loop.  */

void
remark_once (const loop_note &note)
{
  static std::set<std::tuple<unsigned, location_t, feature, std::string>> said;
  bool done = note.kind == loop_note::done;
  if (done)
    optimized_function = DECL_UID (cfun->decl);
  if (dump_enabled_p ()
      && said.emplace (done ? DECL_UID (cfun->decl) : 0,
		       get_pure_location (note.where.get_location_t ()),
		       note.which, note.text)
	     .second)
    remark (done ? MSG_OPTIMIZED_LOCATIONS : MSG_MISSED_OPTIMIZATION,
	    note.where, feature_name (note.which), note.text);
}

} // namespace

void
add_note (const loop_note &note)
{
  if (holding && holding->pass == current_pass
      && holding->where == note.where.get_location_t ()
      && note.kind != loop_note::refused)
    return holding->held.push_back (note);
  if (note.kind == loop_note::done || note.kind == loop_note::refused)
    remark_once (note);
  if (reporting_p ())
    notes.push_back (note);
}

std::vector<loop_note>
take_notes ()
{
  return std::exchange (notes, {});
}

void
hold_claims (const dump_user_location_t &where, size_t number)
{
  holding = &(claims[number] = { current_pass, where.get_location_t (), {} });
}

void
stop_holding_claims ()
{
  holding = nullptr;
}

void
release_claims (size_t number)
{
  stop_holding_claims ();
  passed.insert (claims[number].where);
  for (const loop_note &note : std::exchange (claims[number].held, {}))
    add_note (note);
}

void
remark_optimized (const dump_user_location_t &where, feature which,
		  const std::string &text)
{
  add_note ({ loop_note::done, where, which, text });
}

void
remark_missed (const dump_user_location_t &where, feature which,
	       const std::string &text)
{
  add_note ({ loop_note::refused, where, which, text });
}

void
remark_scalar (const dump_user_location_t &where, feature which,
	       const std::string &text)
{
  scalar_remarks.push_back ({ loop_note::refused, where, which, text });
}

void
remark_unless_optimized (const dump_user_location_t &where, feature which,
			 const std::string &text)
{
  if (!deferred)
    deferred = { loop_note::done, where, which, text };
}

bool
function_changed_p ()
{
  return optimized_function == DECL_UID (cfun->decl);
}

void
finish_remarks ()
{
  for (const loop_note &note : std::exchange (scalar_remarks, {}))
    if (!passed.count (note.where.get_location_t ()))
      add_note (note);
  if (deferred && !function_changed_p ())
    remark_once (*deferred);
  deferred.reset ();
  stop_holding_claims ();
  claims.clear ();
  passed.clear ();
}

void
remark_spin_wait (const dump_user_location_t &where, const std::string &text)
{
  remark (MSG_OPTIMIZED_LOCATIONS, where, "spin-wait", text);
}

} // namespace rangesplit
