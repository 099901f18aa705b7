/* Where each of the plugin's passes runs, and why there.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/passes.h"
#include "plugin/settings.h"
#include "plugin/version.h"
#include "plugin/gimple-passes.h"
#include "gimple-passes/gcc-faults/screens.h"
#include "rtl-passes/passes.h"

namespace rangesplit {
namespace {

struct placement
{
  opt_pass *(*make) (gcc::context *);
  pass_positioning_ops position;

  /* A pass with only one instance, since GCC's versions number instances
     differently.  It may be the pass of an earlier row.  */
  const char *anchor;
};

const placement placements[] = {
  /* Before OpenMP lowering, which copies a function's attributes to the
     regions that it outlines.  */
  { make_settings_pass, PASS_POS_INSERT_BEFORE, "omplower" },

  /* Before the CFG and the call graph are built, so that both allow for the
     calls that replace existing pauses.  */
  { make_wait_binding_pass, PASS_POS_INSERT_AFTER, "rangesplit_settings" },

  /* When GCC has made all its own choices, so that they stay the same.  */
  { make_inlining_pass, PASS_POS_INSERT_AFTER, "inline" },

  /* After interprocedural analysis, which does not believe that an asm can
     change a static variable, and before anything prepares for a call.  */
  { make_wait_marking_pass, PASS_POS_INSERT_AFTER, "adjust_alignment" },

  /* The first place after inlining that every -O level reaches.  A hint hides
     its argument from the optimizers, so it goes as soon as it is useless.  */
  { make_stray_hint_pass, PASS_POS_INSERT_AFTER, "adjust_alignment" },

  /* After inlining, and ahead of the passes that move loads out of loops.  */
  { make_intrinsics_pass, PASS_POS_INSERT_AFTER, "adjust_alignment" },

  /* After inlining, and ahead of the passes that thread jumps.  */
  { make_assumption_pass, PASS_POS_INSERT_AFTER, "adjust_alignment" },

  /* While each statement still tells where it came from.  */
  { make_helper_pass, PASS_POS_INSERT_AFTER, "adjust_alignment" },

  /* First in the loop pipeline, so that all of it sees the main loops.  Peeling
     makes invariant the bounds that splitting needs.  */
  { make_split_pass, PASS_POS_INSERT_AFTER, "loopinit" },
  { make_peel_pass, PASS_POS_INSERT_AFTER, "loopinit" },

  /* Ahead of those two: a skip passes over the checks of a search as well.  */
  { make_scan_pass, PASS_POS_INSERT_AFTER, "loopinit" },

  /* After if-conversion, where the vectorizer can be asked about any loop.  */
  { make_vector_pass, PASS_POS_INSERT_BEFORE, "vect" },

  /* Before any pass can copy or move what the vectorizer left scalar.  */
  { make_confirmation_pass, PASS_POS_INSERT_AFTER, "vect" },

  /* When vector loops are clean, and short ones have been unrolled.  */
  { make_interleave_pass, PASS_POS_INSERT_BEFORE, "ivopts" },

  /* After the last pass that copies loops, and before counters are chosen.  */
  { make_late_step_pass, PASS_POS_INSERT_BEFORE, "ivopts" },

  /* Just after the loop pipeline, and outside its gate.  */
  { make_leftover_hint_pass, PASS_POS_INSERT_BEFORE, "no_loop" },

  /* The report's passes.  The first sees loops that GCC will unroll or remove,
     the second each loop as the plugin meets it, and the third the new pieces
     while they still have their locations.  */
  { make_census_pass, PASS_POS_INSERT_AFTER, "adjust_alignment" },
  { make_recount_pass, PASS_POS_INSERT_AFTER, "loopinit" },
  { make_adoption_pass, PASS_POS_INSERT_BEFORE, "vect" },

  /* Where every piece is still a loop, and a counter can no longer sway the
     plugin or the loop vectorizer.  */
  { make_survey_pass, PASS_POS_INSERT_AFTER, "rangesplit_confirm" },

  /* After the last remark, at every -O level.  */
  { make_record_pass, PASS_POS_INSERT_BEFORE, "optimized" },

  /* After the pass that makes saturating operations of scalars.  */
  { make_saturation_pass, PASS_POS_INSERT_AFTER, "widening_mul" },

  /* After the last pass that would be misled by an opaque copy.  */
  { make_short_path_pass, PASS_POS_INSERT_AFTER, "rangesplit_saturation" },

  /* Before any pass can draw conclusions from the form of an access.  */
  { make_masked_access_pass, PASS_POS_INSERT_AFTER, "expand" },

  /* Before any pass measures the length of the code, so that branches over
     long waits stay in range.  */
  { make_spin_wait_pass, PASS_POS_INSERT_AFTER, "expand" },

  /* When the order of the code is final.  */
  { make_tight_loops_pass, PASS_POS_INSERT_BEFORE, "shorten" },
};

/* A pass of the plugin as GCC sees it.  This connects the pass to -fopt-info,
   to -ftime-report and to the dump argument.  */

class reported_pass : public opt_pass
{
public:
  explicit reported_pass (opt_pass *pass) : opt_pass (*pass, g), m_pass (pass)
  {
    optinfo_flags |= OPTGROUP_LOOP;
    tv_id = TV_PLUGIN_RUN;
  }

  bool gate (function *fn) final
  {
    if (!m_pass->gate (fn))
      return false;
    set_dump (settings_of (fn->decl).dump);
    return true;
  }

  unsigned execute (function *fn) final
  {
    if (g_timer)
      g_timer->push_client_item (name);
    unsigned todo = m_pass->execute (fn);
    if (g_timer)
      g_timer->pop_client_item ();
    return todo;
  }

private:
  void set_dump (bool wanted);

  std::unique_ptr<opt_pass> m_pass;

  /* The state of the dump file while the dump argument has it switched off:
     -1 if it is still to be created, 1 if it is to be appended to.  */
  int m_dump_state = -1;
  bool m_dumping = false;
};

/* Switch the pass's dump file on or off for the next function, unless one of
   GCC's own options has switched it on.  */

void
reported_pass::set_dump (bool wanted)
{
  dump_file_info *dump
      = g->get_dumps ()->get_dump_file_info (static_pass_number);
  if (wanted == m_dumping || (wanted && dump->pstate != 0))
    return;
  m_dumping = wanted;
  std::swap (dump->pstate, m_dump_state);
  dump->pflags |= TDF_DETAILS | MSG_ALL_KINDS | MSG_ALL_PRIORITIES;
}

/* For PLUGIN_OVERRIDE_GATE.  */

void
before_each_pass (void *runs, void *)
{
  change_screens (*static_cast<bool *> (runs) ? current_pass->name : "");
}

/* Precede the report of an internal error with who is to blame.  */

void
attribute_crash ()
{
  static const std::string_view prefix = "rangesplit";
  if (current_pass && std::string_view (current_pass->name).find (prefix) == 0)
    fnotice (stderr,
	     "rangesplit %s crashed in its pass %s; please report this to "
	     "rangesplit, not to GCC.\n",
	     RANGESPLIT_VERSION, current_pass->name);
  else
    warn_if_plugins ();
  emergency_dump_function ();
}

} // namespace

void
register_passes (const char *plugin_name)
{
  for (const placement &row : placements)
    {
      opt_pass *pass = row.make (g);
      register_pass_info info
	  = { pass->type == IPA_PASS ? pass : new reported_pass (pass),
	      row.anchor, 1, row.position };
      register_callback (plugin_name, PLUGIN_PASS_MANAGER_SETUP, nullptr,
			 &info);
    }
  register_callback (plugin_name, PLUGIN_OVERRIDE_GATE, before_each_pass,
		     nullptr);
  set_crash_handler (
      [] (auto *, const char *, va_list *) { attribute_crash (); });
}

} // namespace rangesplit
