#!/bin/bash
# The manual page formats cleanly and has the arguments of the plugin's help.
# { dg-do run }
# { dg-require-effective-target program:groff }
# SPDX-License-Identifier: GPL-3.0-or-later

# shellcheck source=testsuite/lib/script.sh
. "${srcdir:?}/testsuite/lib/script.sh"

page=$srcdir/docs/rangesplit.7
check_omits "it formats without a warning" . groff -man -ww -z "$page"

"$GCC" -fplugin="$PLUGIN" -v --help >help.txt 2>&1
sed -n '/-fplugin-arg-rangesplit-ARGUMENT/,/^[^ ]/p' help.txt |
  sed -E -n 's/^ {6}(\[no-\])?([a-z-]+).*/\2/p' | sort -u >in-help.txt
sed -n '/^\.SH OPTIONS/,/^\.SH/p' "$page" | tr -d "\\\\" |
  sed -E -n '/^\.T[PQ]$/ { n; s/^\.[A-Z]+ ([a-z-]+).*/\1/p }' | sort -u >in-page.txt
check "the help lists arguments" grep -x enable in-help.txt
check "it has the same arguments" diff in-help.txt in-page.txt
