/* spin-wait-retarget takes over "yield", which keeps a pause by default.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do assemble { target aarch64 } } */
/* { dg-options "-march=armv8-a+sb -mtune=ampere1 -fplugin-arg-rangesplit-spin-wait-retarget" } */
/* { dg-option-sets "-O0" "-O2" } */

void
taken (void)
{
  /* { dg-optimized {spin wait \[spin-wait\]} "" "" .+1 } */
  asm volatile ("yield" ::: "memory");
}

void
left (void)
{
  asm volatile ("isb");
  asm volatile ("sb");
  asm volatile ("yield; yield");
}

/* { dg-final { scan-function-times taken {\tisb} 2 } } */
/* { dg-final { scan-function-not taken {yield} } } */
/* { dg-final { scan-function-times left {isb|sb|yield} 4 } } */
