#!/bin/bash
# Usage: check-all.sh [COMPILER...]
# Runs the suite with each compiler, by default with each GCC on the path that
# has plugin headers.  For targets other than x86 and AArch64 it only builds and
# loads the plugin.  It is started by `make check-all`.
# SPDX-License-Identifier: GPL-3.0-or-later

set -u
# shellcheck source=.ci/totals.sh
. "$(dirname "$0")/totals.sh"

compilers_on_path() {
  local folder compiler folders
  IFS=: read -ra folders <<<"$PATH"
  for folder in "${folders[@]}"; do
    for compiler in "$folder"/{,*-linux-*-}gcc{,-1[1-9]}; do
      if [[ -x $compiler && -f $("$compiler" -print-file-name=plugin)/include/gcc-plugin.h ]]; then
        echo "$compiler"
      fi
    done
  done
}

compilers=("$@")
(($# > 0)) || mapfile -t compilers < <(compilers_on_path)

# One compiler goes by several names.
declare -A seen
for compiler in "${compilers[@]}"; do
  make=("${MAKE:-make}" --no-print-directory GCC="$compiler")
  plugin=$("${make[@]}" -s print-plugin) || plugin=$compiler
  [[ ! -v seen[$plugin] ]] || continue
  seen[$plugin]=1
  case $("$compiler" -dumpmachine) in
    x86_64-* | aarch64-*) goal=check ;;
    *) goal=check-load ;;
  esac
  stage "$compiler" "${make[@]}" "$goal"
done
print_totals
