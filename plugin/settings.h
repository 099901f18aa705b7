/* What the arguments and the function attribute ask for.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_PLUGIN_SETTINGS_H
#define RANGESPLIT_PLUGIN_SETTINGS_H

#include "plugin/gcc.h"

namespace rangesplit {

enum class feature
{
  hints,
  conditions,
  peel,
  range_checks,
  alias,
  masks,
  tails
};

/* The name that arguments and remarks use.  */
const char *feature_name (feature which);

enum class tail_form
{
  automatic,
  masked,
  unmasked
};

enum class hint_complaint
{
  ignore,
  warn,
  error
};

struct settings
{
  bool enabled (feature which) const
  {
    return (features >> static_cast<unsigned> (which)) & 1;
  }

  /* One bit for each feature.  */
  unsigned features = ~0U;
  tail_form tail = tail_form::automatic;
  unsigned unroll = 1;

  /* The boundary in bytes, or 0 for a vector's.  */
  std::optional<unsigned> align;
  unsigned peel_max_blocks = 12;

  /* In percent of a function's size.  */
  unsigned max_growth = 100;
  hint_complaint unused_hint = hint_complaint::ignore;
  bool stress = false;
  std::optional<unsigned> limit;
};

/* The settings for the code written in the function FNDECL.  */
settings settings_of (tree fndecl);

/* The settings of the function that STMT was written in, which may since have
   been inlined.  With null, those of the current function.  */
settings settings_at (const gimple *stmt);

} // namespace rangesplit

#endif
