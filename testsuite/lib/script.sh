# shellcheck shell=bash
# Assertions for tests that are shell scripts.  Each prints one result.
# SPDX-License-Identifier: GPL-3.0-or-later

set -euo pipefail

# Print the result TITLE, which passes if COMMAND succeeds, and after a failure
# the output of the command under test.
report() {
  local title=$1
  shift
  if "$@"; then
    echo "PASS: $title"
  else
    echo "FAIL: $title"
    sed 's/^/  /' "$last_output"
  fi
}

last_output=$PWD/last-output.txt

quietly() {
  "$@" >"$last_output" 2>&1
}

succeeds_with() {
  quietly "${@:2}" && grep -q -E -- "$1" "$last_output"
}

succeeds_without() {
  quietly "${@:2}" && ! grep -q -E -- "$1" "$last_output"
}

fails_with() {
  ! quietly "${@:2}" && grep -q -E -- "$1" "$last_output"
}

# check TITLE COMMAND...: the command succeeds.
check() {
  report "$1" quietly "${@:2}"
}

# check_prints TITLE REGEX COMMAND...: it succeeds and prints a match.
check_prints() {
  report "$1" succeeds_with "${@:2}"
}

# check_omits TITLE REGEX COMMAND...: it succeeds and prints no match.
check_omits() {
  report "$1" succeeds_without "${@:2}"
}

# check_fails TITLE REGEX COMMAND...: it fails and prints a match.
check_fails() {
  report "$1" fails_with "${@:2}"
}
