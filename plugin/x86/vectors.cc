/* The vectors of x86.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/vectors.h"

namespace rangesplit {

bool
vector_forms_tested_p ()
{
  return TARGET_LP64;
}

bool
has_scalable_vectors_p ()
{
  return false;
}

bool
mixes_only_within_halves_p (machine_mode mode)
{
  return known_eq (GET_MODE_SIZE (mode), 32) && TARGET_AVX2 && !TARGET_AVX512VL;
}

std::optional<unsigned>
instruction_line_log ()
{
  return 6;
}

std::optional<machine_mode>
half_register_floats ()
{
  return E_V2SFmode;
}

} // namespace rangesplit
