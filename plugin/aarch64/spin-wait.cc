/* Spin waits on AArch64.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/spin-wait.h"
#include "plugin/aarch64/cores.h"

namespace rangesplit::spin_target {
namespace {

/* The cores on which "yield" is too short to be of use, with the number of
   "isb"s that OpenJDK has measured to be best.  GCC knows some of them by
   their code names too, or by the chips that they are in.  */

const std::pair<std::string_view, unsigned> isb_counts[] = {
  { "neoverse-n1", 1 }, { "ares", 1 },	      { "neoverse-n2", 1 },
  { "cobalt-100", 1 },	{ "neoverse-n3", 1 }, { "neoverse-v1", 1 },
  { "zeus", 1 },	{ "neoverse-v2", 1 }, { "demeter", 1 },
  { "grace", 1 },	{ "neoverse-v3", 1 }, { "neoverse-v3ae", 1 },
  { "ampere1", 2 },	{ "ampere1a", 2 },    { "ampere1b", 2 },
};

} // namespace

std::vector<spin_instruction>
instructions ()
{
  return { spin_instruction::none, spin_instruction::nop,
	   spin_instruction::isb,  spin_instruction::yield,
	   spin_instruction::sb,   spin_instruction::automatic };
}

spin_instruction
default_instruction ()
{
  return spin_instruction::none;
}

spin_sequence
tuned_sequence ()
{
  for (auto [name, count] : isb_counts)
    if (name == tuned_core_name ())
      return { spin_instruction::isb, count };
  return { spin_instruction::yield, 1 };
}

const char *
missing_option (spin_instruction which)
{
  if (which == spin_instruction::sb && !TARGET_SB)
    return "-march=armv8-a+sb";
  return nullptr;
}

bool
is_pause_asm (const std::string &text)
{
  return text == "yield";
}

bool
is_pause_intrinsic (std::string_view name)
{
  return name == "__yield" || name == "__builtin_aarch64_yield";
}

} // namespace rangesplit::spin_target
