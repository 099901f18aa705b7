#!/bin/bash
# Usage: setup.sh COMPILER [GOAL...]
# Installs the Debian or Ubuntu packages that the make goals need for COMPILER,
# by default those of check, demo and bench.  Elsewhere it lists them.
# SPDX-License-Identifier: GPL-3.0-or-later

set -euo pipefail
compiler=$1
shift
(($# > 0)) || set -- check demo bench

libraries=(libstb-dev zlib1g-dev libeigen3-dev libnanoflann-dev)
timed_libraries=(libboost-dev cimg-dev libutfcpp-dev rapidjson-dev libstk-dev
  libtinyexr-dev libarmadillo-dev libwebsocketpp-dev libvigraimpex-dev
  libgmm++-dev)
report=(python3 python3-jinja2 python3-pygments python3-rich)
packages=(g++ libgmp-dev libmpc-dev)
needs_emulator=false
lacks_avx512=true
! grep -q -s -w avx512vl /proc/cpuinfo || lacks_avx512=false
for goal; do
  case $goal in
    check | check-all)
      packages+=(dejagnu python3 autoconf cmake ninja-build meson pkg-config
        ccache dpkg-dev groff-base libstb-dev "${report[@]}" python3-selenium z3)
      # Ubuntu has these only as a snap, and for each kernel.  Their tests are then unsupported.
      ! grep -q -s -x ID=debian /etc/os-release || packages+=(chromium chromium-driver linux-perf)
      $needs_emulator || needs_emulator=$lacks_avx512
      ;;
    bench) packages+=(libbenchmark-dev python3) ;;
    bench-pictures) packages+=(gnuplot-nox) ;;
    all | demo | install) packages+=("${report[@]}") ;;
    prove) packages+=(python3 z3) ;;
    fuzz)
      packages+=(python3)
      $needs_emulator || needs_emulator=$lacks_avx512
      ;;
    emulator)
      packages+=(python3)
      needs_emulator=true
      ;;
    check-outside) packages+=(gcc-12-source csmith libcsmith-dev python3) ;;
    check-sameness) packages+=("${libraries[@]}" gcc-12-source python3) ;;
    bench-programs)
      packages+=("${libraries[@]}" "${timed_libraries[@]}" gcc-12-source
        fonts-dejavu-core sound-theme-freedesktop python3)
      ;;
    lint)
      packages+=(clang-22 clang-format-22 clang-tidy-22 shellcheck flake8 mypy
        libbenchmark-dev "${libraries[@]}" "${timed_libraries[@]}" "${report[@]}"
        python3-typeshed python3-selenium z3)
      # clang-tidy reads the AArch64 sources with that compiler's headers.
      bash "$0" aarch64-linux-gnu-gcc all
      ;;
    dist) packages+=(autoconf) ;;
    deb) packages+=(dpkg-dev) ;;
  esac
done

if ! command -v apt-get >/dev/null; then
  echo "Install your system's counterparts of these Debian packages:"
  echo "  ${packages[*]}"
  echo "the plugin headers of $compiler (Fedora: gcc-plugin-devel),"
  echo "the static C++ runtime (Fedora: libstdc++-static),"
  echo "and qemu-user if that is a cross compiler."
  exit
fi

as_root=()
((EUID == 0)) || as_root=(sudo)
updated=false

update_lists() {
  $updated || "${as_root[@]}" apt-get -qq update
  updated=true
}

install_missing() {
  local package missing=()
  for package; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null |
      grep -q 'ok installed' || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing ${missing[*]}"
  update_lists
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq install --no-install-recommends "${missing[@]}" >/dev/null
}

# Debian packages the command [TRIPLET-]gcc[-N] with g++[-N][-TRIPLET].
if [[ $compiler =~ ^((.+)-)?gcc(-[0-9]+)?$ && $compiler != */* ]]; then
  triplet=${BASH_REMATCH[2]//_/-}
  command -v "${compiler/gcc/g++}" >/dev/null ||
    packages+=("g++${BASH_REMATCH[3]}${triplet:+-$triplet}")
fi
install_missing "${packages[@]}"

packages=()
target=$($compiler -dumpmachine)
cross=
if [[ $target != "$(uname -m)"-* ]]; then
  cross=-${target//_/-}
  packages+=(qemu-user)
fi
if [[ ! -f $($compiler -print-file-name=plugin)/include/gcc-plugin.h ]]; then
  packages+=("gcc-$($compiler -dumpversion)-plugin-dev$cross")
fi
install_missing "${packages[@]}"

if $needs_emulator && [[ $target == x86_64-* && -z $cross ]]; then
  emulator=$(dirname "$0")/../../testsuite/emulator
  install_missing bochs bochs-term bochsbios vgabios xorriso cpio
  if ! "$emulator/run-avx512" --available 2>/dev/null; then
    update_lists
    { bash "$emulator/download.sh" && "$emulator/run-avx512" --available; } ||
      echo "Without the emulator, AVX-512 programs are compiled but not run." >&2
  fi
fi
