/* The attribute governs the code written in its function, wherever that code
   ends up.  Here the setting decides whether a hint draws a remark.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-fplugin-arg-rangesplit-disable=hints" } */
/* { dg-option-sets "-O2" "-O2 -g" "-O1 -fno-early-inlining" "-O2 -fopenmp" } */

#define LOUD __attribute__ ((rangesplit ("enable=hints")))
#define QUIET __attribute__ ((rangesplit ("disable=hints")))

static inline bool
plain (int x)
{
  return __builtin_for_post_loop (x);
}

template <typename T>
LOUD static inline bool
loud (T x)
{
  return plain (x + 1)
	 ^ __builtin_for_post_loop (x); /* { dg-missed "not inside" } */
}

QUIET static inline bool
quiet (int x)
{
  return loud (x + 2) ^ __builtin_for_post_loop (x);
}

bool
through_three_levels (int x)
{
  return quiet (x);
}

struct record
{
  LOUD explicit record (int x)
  {
    member = __builtin_for_pre_loop (x); /* { dg-missed "not inside" } */
  }
  bool member;
};

bool
constructor (int x)
{
  return record (x).member;
}

LOUD bool declared_earlier (int x);

bool
declared_earlier (int x)
{
  return __builtin_for_post_loop (x); /* { dg-missed "not inside" } */
}

LOUD bool
lambdas (int x)
{
  auto inherits = [] (int y) {
    return __builtin_for_pre_loop (y); /* { dg-missed "not inside" } */
  };
  auto overrides = [] (int y) QUIET { return __builtin_for_pre_loop (y); };
  return inherits (x) ^ overrides (x + 1);
}

LOUD void
outlined (bool *result, int x)
{
#pragma omp parallel
  *result = __builtin_for_pre_loop (x); /* { dg-missed "not inside" } */
}

__attribute__ ((rangesplit ("disable=all", "enable=hints"))) bool
enabled_last (int x)
{
  return __builtin_for_pre_loop (x); /* { dg-missed "not inside" } */
}

__attribute__ ((rangesplit ("enable=all", "disable=peel,hints"))) bool
disabled_last (int x)
{
  return __builtin_for_pre_loop (x);
}

/* { dg-final { scan-remark-times {rangesplit: the hint} 6 } } */
