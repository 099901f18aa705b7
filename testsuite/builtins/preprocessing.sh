#!/bin/bash
# The builtins and macros survive separate preprocessing and precompiled
# headers.
# SPDX-License-Identifier: GPL-3.0-or-later

# { dg-do run }
. "${srcdir:?}/testsuite/lib/script.sh"

plugin=-fplugin=${PLUGIN:?}
echo 'static inline int twice (int x) { return 2 * x; }' >plain.h
cat >hinted.h <<'END'
__attribute__ ((rangesplit ("unused-hint=warn"))) static inline int
hinted (int x) { return __builtin_for_pre_loop (x); }
END
cat >use.c <<'END'
#if !__has_builtin (__builtin_for_post_loop) || !defined __RANGESPLIT__
#error the plugin cannot be detected
#endif
#ifdef __cplusplus
static_assert (__builtin_for_post_loop (true), "");
#endif
int f (int x) { __builtin_spin_wait (); return __builtin_for_post_loop (x); }
END
printf '#include "plain.h"\n#include "use.c"\n' >use-plain.c
printf '#include "hinted.h"\n#include "use.c"\n%s\n' \
  'int g (int x) { return hinted (x); }' >use-hinted.c

version=$($GCC "$plugin" -v -S -xc /dev/null -o /dev/null 2>&1 |
  sed -n 's/^ rangesplit: //p')
IFS=. read -r major minor patch <<<"$version"
check_prints "__RANGESPLIT__ matches the version" \
  "define __RANGESPLIT__ $((major * 10000 + minor * 100 + patch))\$" \
  "$GCC" "$plugin" -dM -E -xc /dev/null
check "assembly can be preprocessed" \
  "$GCC" "$plugin" -c -x assembler-with-cpp /dev/null -o empty.o

for language in c c++; do
  compile=("$GCC" "$plugin" -O2 -Wall -Wunused-macros -x "$language" -S -o-)
  strict=("${compile[@]}" -Werror)
  check_omits "$language: -save-temps" __builtin "${strict[@]}" -save-temps use.c
  check_omits "$language: -fdirectives-only" __builtin "${strict[@]}" \
    -Wno-unused-macros -save-temps -fdirectives-only use.c

  # GCC lists a precompiled header that it uses with a "!".
  "$GCC" -O2 -x "$language-header" plain.h -o plain.h.gch
  check_prints "$language: a PCH made without the plugin is used" '^! ' \
    "${strict[@]}" -H use-plain.c
  check_omits "$language: and leaves the builtins" __builtin \
    "${strict[@]}" use-plain.c

  "$GCC" "$plugin" -O2 -x "$language-header" hinted.h -o hinted.h.gch
  check_prints "$language: a PCH made with the plugin is used" '^! ' \
    "${compile[@]}" -H use-hinted.c
  check_prints "$language: and keeps hints and attributes" 'unused hint' \
    "${compile[@]}" use-hinted.c \
    --param ggc-min-expand=0 --param ggc-min-heapsize=0
done
