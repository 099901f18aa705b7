/* What `make CHECKED=1` includes first.  It turns on the checks in GCC's inline
   accessors, which a release's headers leave out.  CHECKING_P stays off, as it
   would change the layout of GCC's classes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_CHECKED_PRELUDE_H
#define RANGESPLIT_CHECKED_PRELUDE_H

#define _GLIBCXX_ASSERTIONS 1

/* GCC's headers poison names that these use, so these come first.  */
#include <bits/stdc++.h>
#include <dirent.h>
#include <gmpxx.h>

#include "config.h"
#include "system.h"
#include "bversion.h"

#if BUILDING_GCC_MAJOR > 15
#error "CHECKED=1 needs GCC 15 or older: later checks add fields to SSA names"
#endif

#define ENABLE_GIMPLE_CHECKING 1
#define ENABLE_TREE_CHECKING 1

/* From GCC 14, one of these looks for a mark that only CHECKING_P writes.  */
#if BUILDING_GCC_MAJOR < 14
#undef gcc_checking_assert
#define gcc_checking_assert gcc_assert
#endif

#include "plugin/gcc.h"

#endif
