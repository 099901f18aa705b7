/* The pass that gives each spin wait its instructions.  It runs in the
   function that the wait has been inlined into, so "auto" and "sb" follow that
   function's target options.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "rtl-passes/passes.h"
#include "plugin/spin-wait.h"

namespace rangesplit {
namespace {

/* The ASM_OPERANDS of INSN if it stands for a wait, and otherwise null.  */

rtx
marker_in (const rtx_insn *insn)
{
  rtx operands
      = NONJUMP_INSN_P (insn) ? extract_asm_operands (PATTERN (insn)) : nullptr;
  if (operands
      && strcmp (ASM_OPERANDS_TEMPLATE (operands), spin_wait_marker) == 0)
    return operands;
  return nullptr;
}

spin_sequence
sequence_for (rtx marker)
{
  auto instruction
      = spin_instruction (UINTVAL (ASM_OPERANDS_INPUT (marker, 0)));
  spin_sequence sequence = instruction == spin_instruction::automatic
			       ? spin_target::tuned_sequence ()
			       : spin_sequence{ instruction, 1 };
  if (unsigned count = UINTVAL (ASM_OPERANDS_INPUT (marker, 1)))
    sequence.count = count;
  return sequence;
}

/* GCC takes an asm's length from its number of lines, which rules out
   ".rept".  */

std::string
template_for (spin_sequence sequence)
{
  std::string text;
  if (sequence.instruction != spin_instruction::none)
    for (unsigned i = 0; i < sequence.count; ++i)
      text.append (i == 0 ? "" : "\n\t")
	  .append (spin_instruction_name (sequence.instruction));
  return text;
}

void
expand_wait (rtx marker, location_t where)
{
  spin_sequence sequence = sequence_for (marker);
  if (const char *option = spin_target::missing_option (sequence.instruction))
    error_at (where,
	      "rangesplit: %<spin-wait-inst=%s%> needs a target that has the "
	      "instruction, such as %qs; enable it or choose another",
	      spin_instruction_name (sequence.instruction), option);
  ASM_OPERANDS_TEMPLATE (marker)
      = ggc_strdup (template_for (sequence).c_str ());
}

class spin_wait_pass : public rtl_opt_pass
{
public:
  explicit spin_wait_pass (gcc::context *context)
      : rtl_opt_pass (rtl_pass_data ("rangesplit_spin_wait"), context)
  {
  }

  unsigned execute (function *fn) final
  {
    basic_block bb;
    rtx_insn *insn;
    FOR_EACH_BB_FN (bb, fn)
      FOR_BB_INSNS (bb, insn)
	if (rtx marker = marker_in (insn))
	  expand_wait (marker, INSN_LOCATION (insn));
    return 0;
  }
};

} // namespace

opt_pass *
make_spin_wait_pass (gcc::context *context)
{
  return new spin_wait_pass (context);
}

} // namespace rangesplit
