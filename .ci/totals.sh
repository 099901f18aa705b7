# shellcheck shell=bash
# Runs stages that each end with "N passed, N failed", and adds these up.
# SPDX-License-Identifier: GPL-3.0-or-later

passed=0 failed=0

# stage TITLE COMMAND...: a command that fails has at least one failure, even
# if it gets no further than the build.
stage() {
  local log counts=(0 0 0) status start=$SECONDS
  log=$(mktemp)
  echo "== $1"
  "${@:2}" 2>&1 | tee "$log" | sed -u -E 's/^([0-9]+) passed, ([0-9]+) failed$/passes: \1, failures: \2/'
  status=${PIPESTATUS[0]}
  if [[ $(grep -a -E '^[0-9]+ passed' "$log" | tail -n 1) =~ ([0-9]+)\ passed,\ ([0-9]+) ]]; then
    counts=("${BASH_REMATCH[@]}")
  fi
  rm "$log"
  passed=$((passed + counts[1]))
  failed=$((failed + (status != 0 && counts[2] == 0 ? 1 : counts[2])))
  echo "== $1: status $status after $((SECONDS - start)) s"
}

print_totals() {
  echo "$passed passed, $failed failed"
  ((passed > 0 && failed == 0))
}
