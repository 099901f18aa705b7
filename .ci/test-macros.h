/* What the plugin and the makefiles define, for clang-tidy to read tests with.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define __builtin_for_post_loop(...) (!!(__VA_ARGS__))
#define __builtin_for_pre_loop(...) (!!(__VA_ARGS__))
#define __builtin_spin_wait() ((void) 0)
#define __builtin_spin_pause() ((void) 0)

#define BUILD stock
#define VECTORS 4
