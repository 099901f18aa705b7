/* The builtins that the plugin adds to C and C++.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_PLUGIN_BUILTINS_H
#define RANGESPLIT_PLUGIN_BUILTINS_H

#include "plugin/spin-wait.h"

namespace rangesplit {

enum class hint_kind
{
  pre_loop,
  post_loop
};

/* Which hint STMT calls, if it is a call of one with its one argument.  */
std::optional<hint_kind> hint_of (const gimple *stmt);

/* The two builtins that wait differ only when no instruction is named.  */

enum class wait_kind
{
  /* __builtin_spin_wait: the target's default, which may be "none".  */
  plain = 0,
  /* __builtin_spin_pause: "auto".  */
  pause = 1
};

/* Which of them STMT calls, if any.  */
std::optional<wait_kind> wait_of (const gimple *stmt);

/* A wait together with the settings of the function it was written in.  */

struct bound_wait
{
  wait_kind kind;
  spin_request request;
};

/* A call that stands for WAIT, and carries it in its arguments so that no
   optimization confuses two waits with different settings.  */
gcall *build_bound_wait (const bound_wait &wait);

/* The wait that STMT stands for, if it is such a call.  */
std::optional<bound_wait> bound_wait_of (const gimple *stmt);

/* Arrange for the C and C++ front ends to know the builtins and macros.  */
void register_builtins (const char *plugin_name);

} // namespace rangesplit

#endif
