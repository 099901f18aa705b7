/* Keeping GCC's own passes from changed code that they would miscompile.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_STOCK_PASSES_H
#define RANGESPLIT_STOCK_PASSES_H

#include "plugin/gcc.h"

namespace rangesplit {

/* Whether GCC's pass NAME must skip the current function.  */
bool stock_pass_is_unsafe_p (std::string_view name);

} // namespace rangesplit

#endif
