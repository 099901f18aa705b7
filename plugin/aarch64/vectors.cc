/* The vectors of AArch64.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/vectors.h"

namespace rangesplit {

bool
vector_forms_tested_p ()
{
  return !TARGET_ILP32 && !BYTES_BIG_ENDIAN;
}

bool
has_scalable_vectors_p ()
{
  return TARGET_SVE;
}

bool
mixes_only_within_halves_p (machine_mode)
{
  return false;
}

std::optional<unsigned>
instruction_line_log ()
{
  return std::nullopt;
}

std::optional<machine_mode>
half_register_floats ()
{
  return std::nullopt;
}

} // namespace rangesplit
