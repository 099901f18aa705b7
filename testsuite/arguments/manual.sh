#!/bin/bash
# docs/arguments.md lists the arguments that -v --help does.
# SPDX-License-Identifier: GPL-3.0-or-later

# { dg-do run }
. "${srcdir:?}/testsuite/lib/script.sh"

"$GCC" -fplugin="$PLUGIN" -v --help >help.txt 2>&1 || true

# The instructions depend on the target; the manual lists those of them all.
any_target() {
  sed 's/^spin-wait-inst=.*/spin-wait-inst/'
}

sed -n '/^ rangesplit:$/,/^ \{0,1\}[^ ]/s/^      \([^ ]*\)$/\1/p' help.txt |
  any_target | awk '!seen[$0]++' >offered.txt
# shellcheck disable=SC2016
sed -n '/^## The arguments/,/^## /s/^| `\([^`]*\)`.*/\1/p' \
  "$srcdir/docs/arguments.md" | tr -d '\134' | any_target >documented.txt

check "help lists arguments" grep -F '[no-]align[=BYTES]' offered.txt
check "the manual lists the same" diff offered.txt documented.txt

while read -r range; do
  check "the manual gives the range $range" \
    grep -w -F "$range" "$srcdir/docs/arguments.md"
done < <(sed -n 's/^ \{10\}[A-Z]* is a .* from \(.*\)\.$/\1/p' help.txt | sort -u)
