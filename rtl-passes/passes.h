/* The plugin's RTL passes.  plugin/passes.cc says where each one runs.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_RTL_PASSES_PASSES_H
#define RANGESPLIT_RTL_PASSES_PASSES_H

#include "plugin/gcc.h"

namespace rangesplit {

constexpr pass_data
rtl_pass_data (const char *name)
{
  return { RTL_PASS, name, OPTGROUP_LOOP, TV_PLUGIN_RUN, PROP_rtl, 0, 0, 0, 0 };
}

opt_pass *make_masked_access_pass (gcc::context *context);
opt_pass *make_spin_wait_pass (gcc::context *context);
opt_pass *make_tight_loops_pass (gcc::context *context);

} // namespace rangesplit

#endif
