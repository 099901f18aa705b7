/* The pass that keeps a tight loop within one line of the instruction cache.

   Across two lines such a loop can run at half its speed, and GCC aligns it to
   only 16 bytes.  A change to a function moves all its loops, so without this
   any of them might lose by chance.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "rtl-passes/passes.h"
#include "plugin/remarks.h"
#include "plugin/vectors.h"

namespace rangesplit {

namespace {

/* GCC's own alignment of loops, and the longest that is worth more.  */
constexpr unsigned usual_alignment = 16, tight_bytes = 48;

/* If a branch leads back to HEAD from close by, and no call lies between, the
   size of that loop.  */

std::optional<unsigned>
bytes_of_tight_loop (rtx_insn *head)
{
  unsigned bytes = 0;
  for (rtx_insn *insn = NEXT_INSN (head);
       insn && !BARRIER_P (insn) && !CALL_P (insn); insn = NEXT_INSN (insn))
    if (NONDEBUG_INSN_P (insn))
      {
	bytes += get_attr_min_length (insn);
	if (bytes > tight_bytes)
	  break;
	if (JUMP_P (insn) && JUMP_LABEL (insn) == head)
	  return bytes;
      }
  return std::nullopt;
}

/* Whether the user has asked for less than this pass would give.  GCC applies
   even a wish for more only to the loops that are entered at the top.  */

bool
user_wants_less_p (unsigned line_log)
{
  return (global_options_set.x_flag_align_loops
	  || global_options_set.x_str_align_loops)
	 && align_loops.levels[0].log < int (line_log);
}

/* Go to the next line of 2 ** LINE_LOG bytes ahead of HEAD, if BYTES would not
   fit into this one once GCC has aligned them.  */

void
align_if_crossing (rtx_insn *head, unsigned bytes, unsigned line_log)
{
  std::string directive
      = ".p2align " + std::to_string (line_log) + ",,"
	+ std::to_string (ROUND_UP (bytes, usual_alignment) - 1);
  emit_insn_before (gen_rtx_ASM_INPUT_loc (VOIDmode,
					   ggc_strdup (directive.c_str ()),
					   BUILTINS_LOCATION),
		    head);
}

class tight_loops_pass : public rtl_opt_pass
{
public:
  explicit tight_loops_pass (gcc::context *context)
      : rtl_opt_pass (rtl_pass_data ("rangesplit_tight_loops"), context)
  {
  }

  bool gate (function *) final
  {
    return function_changed_p () && instruction_line_log () && optimize > 1
	   && !user_wants_less_p (*instruction_line_log ());
  }

  unsigned execute (function *) final
  {
    /* GCC aligns only the labels that it takes to be hot.  */
    for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
      if (LABEL_P (insn) && label_to_alignment (insn).levels[0].log > 0)
	if (std::optional<unsigned> bytes = bytes_of_tight_loop (insn))
	  align_if_crossing (insn, *bytes, *instruction_line_log ());
    return 0;
  }
};

} // namespace

opt_pass *
make_tight_loops_pass (gcc::context *context)
{
  return new tight_loops_pass (context);
}

} // namespace rangesplit
