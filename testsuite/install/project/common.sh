# shellcheck shell=bash
# What the installation tests share.  They install only into their own folder.
# SPDX-License-Identifier: GPL-3.0-or-later

# shellcheck source=testsuite/lib/script.sh
. "${srcdir:?}/testsuite/lib/script.sh"

export project=$srcdir/testsuite/install/project

# Run make on the build under test, which is left as it is.
project_make() {
  make -s -C "${BUILD%/build/*}" -o "$PLUGIN" GCC="$GCC" "$@"
}

# Install into the prefix PWD/prefix, and write the commands bin/gcc and
# bin/g++, which are the compilers with their plugin folder moved there.
install_privately() {
  project_make install prefix="$PWD/prefix" plugindir="$PWD/prefix/gcc/plugin" \
    forwarderdir="$PWD/prefix/lib"
  [[ ! -d bin ]] || return 0
  mkdir bin
  printf '#!/bin/sh\nexec %s -B%s "$@"\n' "$GCC" "$PWD/prefix/gcc/" >bin/gcc
  printf '#!/bin/sh\nexec %s -B%s "$@"\n' "$GXX" "$PWD/prefix/gcc/" >bin/g++
  chmod +x bin/*
}

# check_rebuilds FOLDER: Ninja and ccache, which have built FOLDER, notice a
# newly installed plugin, and only that.
check_rebuilds() {
  check_prints "nothing is rebuilt without a reason" 'no work to do' ninja -C "$1"
  ninja -C "$1" -t clean >/dev/null
  ccache --zero-stats >/dev/null
  ninja -C "$1" >/dev/null
  check_prints "ccache serves the same plugin" '^cache_miss.0$' ccache --print-stats

  # ccache reads times in whole seconds.
  sleep 1
  install_privately
  check_prints "Ninja rebuilds for a new plugin" 'kernel\.c\.o' ninja -C "$1"
  check_prints "ccache misses for a new plugin" '^cache_miss.[1-9]' ccache --print-stats
}

export CCACHE_DIR=$PWD/ccache
unset CC CXX CFLAGS CXXFLAGS LDFLAGS CCACHE_DISABLE
