#!/bin/bash
# `make tune-spin` prints a table, and recommends only what it can vouch for.
# SPDX-License-Identifier: GPL-3.0-or-later

# { dg-do run }
. "${srcdir:?}/testsuite/lib/script.sh"

tune=(make -s -C "${BUILD%/build/*}" -f "$srcdir/Makefile" -o "$PLUGIN"
  GCC="$GCC" TUNE_SPIN="$PWD/tune-spin" TUNE_SECONDS=0.2 tune-spin)

check_prints "there is a table" '^nop +32( +[0-9.]+){4}$' "${tune[@]}"
cp "$last_output" first-run.txt
if [[ $RUN == qemu-* ]]; then
  check "emulation is recognized" grep 'under emulation' first-run.txt
else
  if (($(nproc) > 1)); then
    read -r -a advice < <(grep -e -fplugin-arg first-run.txt)
    check "the plugin accepts the advice" "$GCC" -fplugin="$PLUGIN" \
      "${advice[@]}" -fsyntax-only -xc /dev/null
  fi
  last_core=$(taskset -c -p $$ | grep -o -E '[0-9]+$')
  check_prints "one core is recognized" 'on one core' \
    taskset -c "$last_core" ./tune-spin 0.1
fi
check_fails "a bad duration is refused" TUNE_SECONDS= "${tune[@]}" TUNE_SECONDS=x
