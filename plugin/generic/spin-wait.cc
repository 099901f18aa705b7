/* Spin waits on the targets that the plugin knows nothing about.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/spin-wait.h"

namespace rangesplit::spin_target {

std::vector<spin_instruction>
instructions ()
{
  return { spin_instruction::none, spin_instruction::nop };
}

spin_instruction
default_instruction ()
{
  return spin_instruction::none;
}

spin_sequence
tuned_sequence ()
{
  return { spin_instruction::none, 1 };
}

const char *
missing_option (spin_instruction)
{
  return nullptr;
}

bool
is_pause_asm (const std::string &)
{
  return false;
}

bool
is_pause_intrinsic (std::string_view)
{
  return false;
}

} // namespace rangesplit::spin_target
