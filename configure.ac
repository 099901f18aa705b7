dnl Checks for what the build needs, and records the choices in config.mk.
dnl The Makefile also works without it.
dnl SPDX-License-Identifier: GPL-3.0-or-later

AC_INIT([rangesplit], m4_esyscmd_s([sh plugin/install/version.sh]))
AC_CONFIG_SRCDIR([plugin/gcc.h])

dnl Autoconf has a variable GCC of its own, which AC_PROG_CXX leaves alone.
AC_ARG_VAR([GCC], [the compiler that will load the plugin (default: gcc)])
: "${GCC:=gcc}" "${CXXFLAGS=-Os}"

AC_LANG([C++])
AC_PROG_CXX

AC_MSG_CHECKING([the version of $GCC])
gcc_version=`$GCC -dumpfullversion 2>&AS_MESSAGE_LOG_FD` ||
  AC_MSG_ERROR([$GCC is missing or is not GCC; `make setup GCC=$GCC' installs it])
AC_MSG_RESULT([$gcc_version])
gcc_major=${gcc_version%%.*}
AS_IF([test "$gcc_major" -lt 11],
  [AC_MSG_ERROR([rangesplit needs GCC 11 or later])])

AC_MSG_CHECKING([for the plugin headers of $GCC])
gcc_headers=`$GCC -print-file-name=plugin`/include
AS_IF([test ! -f "$gcc_headers/gcc-plugin.h"],
  [package=gcc-$gcc_major-plugin-dev
   gcc_target=`$GCC -dumpmachine`
   AS_CASE([$gcc_target], [`uname -m`-*], [],
     [package=$package-`echo "$gcc_target" | tr _ -`])
   AC_MSG_RESULT([no])
   AC_MSG_ERROR([install $package (Debian, Ubuntu) or gcc-plugin-devel (Fedora)])])
AC_MSG_RESULT([$gcc_headers])

AC_MSG_CHECKING([for GMP and its C++ interface])
LIBS=-lgmp
AC_LINK_IFELSE(
  [AC_LANG_PROGRAM([[#include <gmpxx.h>]], [[return sgn (mpz_class ("0"));]])],
  [AC_MSG_RESULT([yes])],
  [AC_MSG_RESULT([no])
   AC_MSG_ERROR([install libgmp-dev (Debian, Ubuntu) or gmp-devel and gmp-c++ (Fedora)])])

AC_MSG_CHECKING([for the static C++ runtime])
LIBS=-static-libstdc++
AC_LINK_IFELSE([AC_LANG_PROGRAM([], [[delete new int;]])],
  [AC_MSG_RESULT([yes])],
  [AC_MSG_RESULT([no])
   AC_MSG_ERROR([install libstdc++-static (Fedora)])])

AC_CHECK_PROG([RUNTEST], [runtest], [runtest])
AS_IF([test -z "$RUNTEST"],
  [AC_MSG_WARN([install dejagnu to run `make check'])])

AC_CONFIG_FILES([config.mk:plugin/install/config.mk.in])
AC_CONFIG_LINKS([Makefile:Makefile])
AC_OUTPUT
