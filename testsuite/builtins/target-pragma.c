/* The builtins and the attribute work under other target options.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target { x86 || aarch64 } } } */
/* { dg-option-sets "-O0" "-O2" "-x c++" } */

__attribute__ ((always_inline)) static inline int
is_last (int i, int n)
{
  return __builtin_for_post_loop (n - i < 2);
}

#ifdef __aarch64__
#pragma GCC target "+sve"
#else
#pragma GCC target "avx2"
#endif

__attribute__ ((rangesplit ("spin-wait-inst=nop", "spin-wait-count=7"))) void
fill (int *a, int n)
{
  __builtin_spin_wait ();
  for (int i = 0; i < n; i++)
    a[i] = is_last (i, n) + __builtin_for_pre_loop (i < 1);
}

/* { dg-final { scan-assembler-not {__builtin|rangesplit_} } } */
/* { dg-final { scan-function-times fill {\tnop} >=7 } } */
