#!/bin/bash
# A compiler that the plugin was not built for is told how to rebuild it.
# SPDX-License-Identifier: GPL-3.0-or-later

# { dg-do run }
. "${srcdir:?}/testsuite/lib/script.sh"

# load_built_for OLD NEW: load a copy of the plugin in whose description of
# its compiler the text OLD reads NEW.
load_built_for() {
  python3 -c 'import sys
old, new = (text.encode() for text in sys.argv[1:])
sys.stdout.buffer.write(sys.stdin.buffer.read().replace(old, new))' \
    "$1" "$2" <"$PLUGIN" >rangesplit.so
  "$GCC" -fplugin=./rangesplit.so -S -xc /dev/null -o /dev/null
}

version=$($GCC -dumpfullversion)
other=${version%?}x
check_fails "the versions are named" \
  "built for GCC $other, but this is GCC $version" \
  load_built_for "$version" "$other"
check_fails "so is the command that rebuilds" "run 'make GCC=.*${GCC##*/}'" \
  load_built_for "$version" "$other"
check_fails "a different configuration is named" \
  "configured with --target=other.*this one was configured with --target=" \
  load_built_for "--target=${TARGET:0:5}" --target=other
