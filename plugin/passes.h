/* Adding the plugin's passes to GCC's pipeline.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_PLUGIN_PASSES_H
#define RANGESPLIT_PLUGIN_PASSES_H

#include "plugin/gcc.h"

namespace rangesplit {

void register_passes (const char *plugin_name);

} // namespace rangesplit

#endif
