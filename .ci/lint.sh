#!/bin/bash
# Usage: lint.sh [FILE...]
# Runs the formatter and the linters on the files, by default on all.  It is
# started by `make lint`, which sets the variables.
# SPDX-License-Identifier: GPL-3.0-or-later

set -uo pipefail
: "${srcdir:?}" "${BUILD:?}" "${GCC_HEADERS:?}" "${JOBS:?}"
cd "$srcdir" || exit
mkdir -p "$BUILD/lint"

files=("$@")
(($# > 0)) || mapfile -t files < <(
  find .ci plugin gimple-passes rtl-passes report testsuite docs -type f | sort)

# on REGEX COMMAND...: run the command on the files that match, if any do.
on() {
  printf '%s\n' "${files[@]}" | grep -E "$1" | xargs -r "${@:2}"
  return "${PIPESTATUS[2]}"
}

export plugin_flags="-std=gnu++17 -fno-rtti -I$srcdir"

# Run clang-tidy on FILE, with flags that fit it.
tidy() {
  local file=$1 flags
  case $file in
    plugin/aarch64/*)
      flags="$plugin_flags -isystem $(aarch64-linux-gnu-gcc -print-file-name=plugin)/include"
      ;;
    plugin/checked/*)
      flags="$plugin_flags -isystem $GCC_HEADERS -include plugin/checked/prelude.h"
      ;;
    plugin/install/*) flags=$plugin_flags ;;
    testsuite/prove/writer/* | testsuite/lto/format-1/*.cc)
      flags="$plugin_flags -isystem $GCC_HEADERS -DSYMBOL(name)=#name"
      ;;
    testsuite/*)
      # A test of diagnostics, or of the plugin's presence, cannot compile here.
      ! grep -q -E 'dg-error|^#error' "$file" || return 0
      flags="-w -I$srcdir -I$srcdir/testsuite/include -I$srcdir/plugin/include"
      flags+=" -include $srcdir/.ci/test-macros.h"
      case $file in
        *.c) ;;
        # Some of the libraries there do not compile as C++20, or have errors
        # in templates that nothing uses.
        testsuite/programs/*) flags+=" -std=gnu++17 -fdelayed-template-parsing" ;;
        *) flags+=" -std=gnu++20" ;;
      esac
      if grep -q -E 'arm_(sve|neon|acle)|target (aarch64|sve) \} \}' "$file"; then
        flags+=" --target=aarch64-linux-gnu -march=armv8.2-a+sve"
      else
        flags+=" -march=x86-64-v4 -mavx512vnni"
      fi
      ;;
    *) flags="$plugin_flags -isystem $GCC_HEADERS -include-pch $BUILD/lint/gcc.pch" ;;
  esac
  # shellcheck disable=SC2086 # The flags are words.
  clang-tidy-22 --quiet "$file" -- $flags 2>&1 | grep -v ' generated\.$'
  return "${PIPESTATUS[0]}"
}
export -f tidy

tidy_all() {
  # shellcheck disable=SC2086,SC2016 # The inner shell expands $1.
  clang-22 $plugin_flags -isystem "$GCC_HEADERS" -xc++-header plugin/gcc.h \
    -o "$BUILD/lint/gcc.pch" &&
    on '\.cc?$' -P "$JOBS" -n 1 bash -c 'tidy "$1"' tidy
}

# Scripts import their neighbours, so each folder is checked by itself.
mypy_all() {
  local folder status=0
  for folder in $(on '\.py$' dirname | sort -u); do
    mypy --strict --no-error-summary --cache-dir="$BUILD/lint/mypy" \
      --config-file=.ci/mypy.ini "$folder"/*.py || status=1
  done
  return $status
}

passed=0 failed=0
step() {
  if "${@:2}"; then
    passed=$((passed + 1))
  else
    echo "FAIL: $1"
    failed=$((failed + 1))
  fi
}

step clang-format on '\.(c|cc|h)$' clang-format-22 --dry-run --Werror
step shellcheck on '\.sh$|^\.ci/run$' shellcheck
step flake8 on '\.py$|/rangesplit-report$' flake8
step mypy mypy_all
step clang-tidy tidy_all
echo "$passed passed, $failed failed"
((failed == 0))
