#!/bin/bash
# Usage: symbols.sh OBJECT...
# Prints the options that lead the objects' calls through records.cc.
# SPDX-License-Identifier: GPL-3.0-or-later

set -euo pipefail
symbols=$(nm --defined-only --extern-only "$@")

# wrap NAME FUNCTION: FUNCTION is as it stands in a mangled name.
wrap() {
  local symbol
  symbol=$(grep -o -E " T _ZN10rangesplit$2(B[0-9]+cxx11)?E\w*" <<<"$symbols" | cut -c 4-)
  echo "-DSYMBOL_$1='\"$symbol\"' -Wl,--wrap=$symbol"
}

echo "'-DSYMBOL(name)=SYMBOL_##name'"
wrap bounds 11main_bounds2of
wrap split 10split_loop
wrap tests 13overlap_tests
wrap nest_test 21overlap_test_for_nest
wrap ending 12write_ending
wrap search 11find_search
