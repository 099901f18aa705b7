#!/bin/bash
# Runs the DejaGnu suite in JOBS processes and adds up their results.  It is
# started by `make check`, which sets the variables; arguments go to runtest.
# SPDX-License-Identifier: GPL-3.0-or-later

set -euo pipefail
: "${srcdir:?}" "${GCC:?}" "${GXX:?}" "${TARGET:?}" "${PLUGIN:?}" "${BUILD:?}"
export TESTS=${TESTS-}
export TEST_ROOT=${TEST_ROOT:-$srcdir/testsuite}
export RESULTS=${RESULTS:-$BUILD/testsuite}
export LC_ALL=C DEJAGNU=/dev/null
unset MAKEFLAGS MAKELEVEL MFLAGS

library_folder() {
  dirname "$(realpath "$($GXX -print-file-name="$1")")"
}

# RUN starts a program of the target, with its compiler's run-time libraries.
libraries=LD_LIBRARY_PATH=$(library_folder libstdc++.so)
if [[ $TARGET == "$(uname -m)"-* ]]; then
  export RUN="env $libraries"
else
  libc=$(library_folder libc.so.6)
  export RUN="qemu-${TARGET%%-*} -L ${libc%/*} -E $libraries"
fi

rm -rf "$RESULTS"
mkdir -p "$RESULTS/scratch"
jobs=${JOBS:-$(nproc)}
for job in $(seq "$jobs"); do
  mkdir "$RESULTS/$job"
  (cd "$RESULTS/$job" &&
    "${RUNTEST:-runtest}" --tool rangesplit --srcdir "$srcdir/testsuite" "$@" \
      2>&1 </dev/null | tee console.txt |
    grep -a --line-buffered -E '^(FAIL:|XPASS:|UNRESOLVED:|ERROR:|  \|)') &
done
wait
rm -f "$RESULTS"/scratch/*.claim

cat "$RESULTS"/*/rangesplit.log >"$RESULTS/rangesplit.log"
cat "$RESULTS"/*/rangesplit.sum >"$RESULTS/rangesplit.sum"
count() {
  grep -a -c -E "$1" "$RESULTS/rangesplit.sum" || true
}
passed=$(count '^PASS:')
failed=$(count '^(FAIL|XPASS|UNRESOLVED|ERROR):')

if (($(count '=== rangesplit Summary ===') != jobs)); then
  echo "FAIL: runtest did not finish"
  failed=$((failed + 1))
elif ((passed + failed == 0)); then
  echo "FAIL: no test ran"
  failed=1
fi

echo "$(count '^UNSUPPORTED:') unsupported, $(count '^XFAIL:') known to fail;" \
  "the log is $RESULTS/rangesplit.log"
echo "$passed passed, $failed failed"
((failed == 0))
