/* Spin waits on x86.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/spin-wait.h"

namespace rangesplit::spin_target {

std::vector<spin_instruction>
instructions ()
{
  return { spin_instruction::none, spin_instruction::nop,
	   spin_instruction::pause, spin_instruction::automatic };
}

spin_instruction
default_instruction ()
{
  return spin_instruction::pause;
}

spin_sequence
tuned_sequence ()
{
  return { spin_instruction::pause, 1 };
}

/* A processor that predates "pause" runs it as "nop".  */

const char *
missing_option (spin_instruction)
{
  return nullptr;
}

bool
is_pause_asm (const std::string &text)
{
  return text == "pause" || text == "rep nop";
}

bool
is_pause_intrinsic (std::string_view name)
{
  return name == "__builtin_ia32_pause" || name == "_mm_pause"
	 || name == "__pause";
}

} // namespace rangesplit::spin_target
