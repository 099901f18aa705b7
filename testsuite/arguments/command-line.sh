#!/bin/bash
# Good arguments are accepted in silence, and bad ones are explained.
# SPDX-License-Identifier: GPL-3.0-or-later

# { dg-do run }
. "${srcdir:?}/testsuite/lib/script.sh"

compile() {
  "$GCC" -fplugin="$PLUGIN" "${@/#/-fplugin-arg-rangesplit-}" \
    -S -xc /dev/null -o /dev/null
}

accepts() {
  check_omits "accepts $*" . compile "$@"
}

# rejects REGEX ARGUMENT...
rejects() {
  check_fails "rejects ${*:2}" "$1" compile "${@:2}"
}

accepts enable=hints,conditions,peel,range-checks,alias,masks,tails disable=all
accepts tail=auto tail=masked tail=UNMASKED unused-hint=ignore unroll=64
accepts align align=64 no-align stress no-stress dump no-dump
accepts limit=0 max-growth=0 peel-max-blocks=0
accepts spin-wait-retarget no-spin-wait-retarget spin-wait-inst=none
accepts spin-wait-count=99 spin-wait-inst=NOP

rejects "rangesplit-unrol=2': unknown argument 'unrol'; did you mean 'unroll'" \
  unrol=2
rejects "did you mean 'no-stress'" nostress
rejects "unknown argument 'xyzzy'; expected one of enable, " xyzzy
rejects "unknown argument 'no-unroll'" no-unroll
rejects "invalid value 'hint'; expected a list of .*did you mean 'hints'" \
  disable=peel,hint
rejects "missing value; expected a list of hints, " disable=peel,
rejects "expected one of auto, masked, unmasked; did you mean 'masked'" tail=mask
rejects "expected a power of two from 1 to 4096; did you mean '32'" align=48
rejects "missing value" align=
rejects "takes no value" stress=1
rejects "takes no value" no-align=16
rejects "invalid value '-1'" limit=-1

for count in =0 =100 =2x = '' =4294967297 =99999999999999999999999 =+1 '= 1'; do
  rejects "spin-wait-count.*expected a number from 1 to 99" \
    spin-wait-inst=nop "spin-wait-count$count"
done
rejects "'spin-wait-count' has nothing to count.* one of nop" \
  spin-wait-count=1 spin-wait-inst=none
rejects "spin-wait-inst': missing value; expected one of none, nop" \
  spin-wait-inst

case $TARGET in
x86_64-* | i?86-*)
  accepts spin-wait-count=2
  rejects "'isb'; expected one of none, nop, pause, auto" spin-wait-inst=isb
  ;;
*)
  rejects "is 'none' by default" spin-wait-count=2
  rejects "'pause'; expected one of none, nop" spin-wait-inst=pause
  ;;
esac
