/* The names of the instructions of a spin wait.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/spin-wait.h"

namespace rangesplit {

const char *
spin_instruction_name (spin_instruction which)
{
  switch (which)
    {
    case spin_instruction::none:
      return "none";
    case spin_instruction::nop:
      return "nop";
    case spin_instruction::isb:
      return "isb";
    case spin_instruction::yield:
      return "yield";
    case spin_instruction::sb:
      return "sb";
    case spin_instruction::pause:
      return "pause";
    case spin_instruction::automatic:
      return "auto";
    }
  gcc_unreachable ();
}

} // namespace rangesplit
