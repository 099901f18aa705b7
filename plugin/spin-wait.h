/* The instructions of a spin wait, and what each target says about them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_PLUGIN_SPIN_WAIT_H
#define RANGESPLIT_PLUGIN_SPIN_WAIT_H

#include "plugin/gcc.h"

namespace rangesplit {

/* LTO objects hold these numbers: add to them, but change none.  */

enum class spin_instruction
{
  none = 1,
  nop = 2,
  isb = 3,
  yield = 4,
  sb = 5,
  pause = 6,
  automatic = 7
};

/* The value of spin-wait-inst that names WHICH, and its mnemonic too.  */
const char *spin_instruction_name (spin_instruction which);

constexpr unsigned max_spin_count = 99;

/* The template of the volatile asm that stands for a wait from the end of
   inlining until RTL.  Its operands are the instruction, and the count or 0. */
constexpr const char *spin_wait_marker = "rangesplit_spin_wait %0, %1";

/* As much of a wait as the user has specified.  */

struct spin_request
{
  std::optional<spin_instruction> instruction;
  std::optional<unsigned> count;
};

/* A wait as it is emitted.  */

struct spin_sequence
{
  spin_instruction instruction;
  unsigned count;
};

/* Each target's folder defines these.  */

namespace spin_target {

/* The valid values of spin-wait-inst.  */
std::vector<spin_instruction> instructions ();

inline bool
offers (spin_instruction which)
{
  std::vector<spin_instruction> valid = instructions ();
  return std::find (valid.begin (), valid.end (), which) != valid.end ();
}

/* What __builtin_spin_wait emits when no instruction is named.  */
spin_instruction default_instruction ();

/* The best known wait for the processor that the current function is tuned
   for.  It is "none" on a target that has no "auto".  */
spin_sequence tuned_sequence ();

/* The option that the current function would need in order to use WHICH, or
   null if it can.  */
const char *missing_option (spin_instruction which);

/* Whether TEXT is the target's usual pause.  TEXT is an asm template in lower
   case, with one space between words and none of the other separators.  */
bool is_pause_asm (const std::string &text);

/* Likewise for a call of the builtin or intrinsic called NAME.  */
bool is_pause_intrinsic (std::string_view name);

} // namespace spin_target
} // namespace rangesplit

#endif
