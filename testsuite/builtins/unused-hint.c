/* A hint that splits nothing is reported once, as its own function asks.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O3 -fplugin-arg-rangesplit-unused-hint=warn" } */

int
no_loop (int x)
{
  /* { dg-warning "unused hint: the hint is not inside a loop" "" "" .+1 } */
  return __builtin_for_post_loop (x);
}

void
invariant (int *a, int n)
{
  for (int i = 0; i < n; i++)
    /* { dg-warning "unused hint: .*never changes" "" "" .+1 } */
    a[i] = __builtin_for_post_loop (n > 3);
}

__attribute__ ((rangesplit ("unused-hint=error"))) static inline int
strict (int x)
{
  return __builtin_for_pre_loop (x); /* { dg-error "unused hint" } */
}

__attribute__ ((rangesplit ("unused-hint=ignore"))) int
lenient (int x, int y)
{
  return strict (x) + __builtin_for_pre_loop (y);
}

__attribute__ ((rangesplit ("disable=hints"))) int
disabled (int x)
{
  return __builtin_for_post_loop (x);
}

__attribute__ ((optimize ("no-tree-loop-optimize"))) int
not_optimizing_loops (int x)
{
  return __builtin_for_post_loop (x);
}
