/* The builtins that the plugin adds to C and C++.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_PLUGIN_BUILTINS_H
#define RANGESPLIT_PLUGIN_BUILTINS_H

#include "plugin/gcc.h"

namespace rangesplit {

enum class hint_kind
{
  pre_loop,
  post_loop
};

/* Which hint STMT calls, if it is a call of one with its one argument.  */
std::optional<hint_kind> hint_of (const gimple *stmt);

/* Arrange for the C and C++ front ends to know the builtins and macros.  */
void register_builtins (const char *plugin_name);

} // namespace rangesplit

#endif
