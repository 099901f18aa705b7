#!/bin/bash
# The plugin loads into a front end that has none of the builtins.
# SPDX-License-Identifier: GPL-3.0-or-later

# { dg-do run }
# { dg-require-effective-target fortran }
. "${srcdir:?}/testsuite/lib/script.sh"

cat >sum.f90 <<'END'
program total
  integer :: a(100), i
  do i = 1, 100
    a(i) = i + command_argument_count ()
  end do
  print *, sum (a)
end program
END
check "Fortran compiles" "$GCC" -fplugin="$PLUGIN" \
  -fplugin-arg-rangesplit-stress -fchecking=2 -O2 sum.f90 -lgfortran -o sum
# shellcheck disable=SC2086
check_prints "and runs" '^ *5050$' $RUN ./sum
