/* The plugin's RTL passes.  plugin/passes.cc says where each one runs.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_RTL_PASSES_PASSES_H
#define RANGESPLIT_RTL_PASSES_PASSES_H

#include "plugin/gcc.h"

namespace rangesplit {

opt_pass *make_spin_wait_pass (gcc::context *context);

} // namespace rangesplit

#endif
