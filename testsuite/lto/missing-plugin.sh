#!/bin/bash
# Linking LTO objects without the plugin works, or names the missing flag.
# SPDX-License-Identifier: GPL-3.0-or-later

# { dg-do run }
# { dg-require-effective-target lto }
. "${srcdir:?}/testsuite/lib/script.sh"

# link_without_plugin LEVEL STATEMENT
link_without_plugin() {
  echo "__attribute__ ((rangesplit (\"stress\")))
	int main (int argc, char **argv) { $2; return 0; }" >main.c
  "$GCC" "$1" -flto -fplugin="$PLUGIN" -c main.c && "$GCC" "$1" -flto main.o
}

advice='add -fplugin=rangesplit to the link command'
for level in -O0 -O2; do
  check_fails "a hint at $level" "$advice" \
    link_without_plugin $level 'return __builtin_for_post_loop (argc)'
  check_fails "a wait at $level" "$advice" \
    link_without_plugin $level '__builtin_spin_wait ()'
  check_omits "an attribute at $level" . link_without_plugin $level ''
done

cat >later.c <<'END'
void __rangesplit_spin_wait (unsigned);
int main (void) { __rangesplit_spin_wait (200); }
END
check_fails "an object from a later release" 'in format 200, but this release' \
  "$GCC" -flto -fplugin="$PLUGIN" later.c
