/* The vectors of any other target.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/vectors.h"

namespace rangesplit {

bool
vector_forms_tested_p ()
{
  return false;
}

bool
has_scalable_vectors_p ()
{
  return false;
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
