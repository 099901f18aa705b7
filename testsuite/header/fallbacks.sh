#!/bin/bash
# <rangesplit.h> without the plugin, and the instruction of its spin wait.
# { dg-do run }
# SPDX-License-Identifier: GPL-3.0-or-later

# shellcheck source=testsuite/lib/script.sh
. "${srcdir:?}/testsuite/lib/script.sh"

strict=(-O2 -Wall -Wextra -pedantic -Wundef -Werror -I"$srcdir/plugin/include")
read -ra run <<<"${RUN:?}"

works() {
  "$@" "${strict[@]}" "$srcdir/testsuite/header/usage.c" -o usage &&
    timeout 20 "${run[@]}" ./usage
}

check "GCC, C99" works "$GCC" -std=c99
check "GCC, C++11" works "$GXX" -xc++ -std=c++11
sed 's/__GNUC__/UNKNOWN/' "$srcdir/plugin/include/rangesplit.h" >unknown.h
check "an unknown compiler" works "$GCC" -std=c99 -D_DEFAULT_SOURCE -include unknown.h

echo 'void relax (void) { RANGESPLIT_SPIN_WAIT (); }' >relax.c
# Print how many pauses the compiler command makes of one spin wait.
pauses() {
  "$@" "${strict[@]}" -include rangesplit.h -S relax.c &&
    awk '$1 ~ /^(pause|yield|nop)$/ || /27, ?27, ?27/ { found = found $1 " " }
      END { print "<" found ">" }' relax.s
}

case $TARGET in
  aarch64*) usual=yield ;;
  x86_64* | i?86*) usual=pause ;;
  *) exit 0 ;;
esac
argument=-fplugin-arg-rangesplit-spin-wait
check_prints "it pauses without the plugin" "<$usual >" pauses "$GCC"
check_prints "it pauses once with the plugin" "<$usual >" pauses "$GCC" -fplugin="$PLUGIN"
check_prints "it follows the arguments" "<nop nop >" \
  pauses "$GCC" -fplugin="$PLUGIN" "$argument-inst=nop" "$argument-count=2"
check_prints "none removes the pause" "<>" \
  pauses "$GCC" -fplugin="$PLUGIN" "$argument-inst=none"
