/* The AArch64 cores that GCC knows.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_PLUGIN_AARCH64_CORES_H
#define RANGESPLIT_PLUGIN_AARCH64_CORES_H

#include "plugin/gcc.h"

namespace rangesplit {

/* The core that the current function is tuned for, as -mcpu names it, or the
   empty string.  */

inline std::string_view
tuned_core_name ()
{
  static const char *const names[] = {
#define AARCH64_CORE(NAME, ...) NAME,
#include "config/aarch64/aarch64-cores.def"
  };
  size_t core = RANGESPLIT_AARCH64_TUNED_CORE;
  return core < std::size (names) ? names[core] : "";
}

} // namespace rangesplit

#endif
