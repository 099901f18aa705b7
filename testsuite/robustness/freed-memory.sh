#!/bin/bash
# The plugin reads no memory that it has freed, here for a search with a count.
# { dg-do run }
# { dg-require-effective-target system_gcc x86 program:valgrind }
. "${srcdir:?}/testsuite/lib/script.sh"

cat > lines.c <<'END'
long
lines_before (const char *a, const char *b, char key)
{
  long lines = 0;
  for (; *a != key; a++, b++)
    lines += *b == '\n';
  return lines;
}
END

# GCC itself reads unset words of its sparse sets, and has its own operator new.
memcheck=valgrind,--undef-value-errors=no,--show-mismatched-frees=no
"$GCC" -fplugin="$PLUGIN" -O2 -mpopcnt -fopt-info-loop-optimized -S lines.c \
  -wrapper "$memcheck" 2> log
check_prints "the search skips" 'skips ahead' cat log
check_prints "Valgrind finds nothing" 'ERROR SUMMARY: 0 errors' cat log
