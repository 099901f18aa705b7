/* spin-wait-retarget takes over x86's spellings of a pause, and no others.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do assemble { target x86 } } */
/* { dg-options "-fplugin-arg-rangesplit-spin-wait-retarget -fplugin-arg-rangesplit-spin-wait-count=10" } */
/* { dg-option-sets "-O0" "-O2" "-O2 -x c++" } */

#include <xmmintrin.h>

void
taken (void)
{
  asm volatile ("pause"); /* { dg-optimized {spin wait \[spin-wait\]} } */
  asm (" PAUSE;\n" ::: "memory", "cc");	  /* { dg-optimized "spin wait" } */
  asm volatile ("rep; nop" ::: "memory"); /* { dg-optimized "spin wait" } */
  asm volatile ("rep\n\tnop");		  /* { dg-optimized "spin wait" } */
  _mm_pause ();				  /* { dg-optimized "spin wait" } */
  __builtin_ia32_pause ();		  /* { dg-optimized "spin wait" } */
}

void
left (int x)
{
  asm volatile ("pause; pause");
  asm volatile ("pause; lfence");
  asm volatile ("pause" ::"r"(x));
  asm volatile ("pause" : "=r"(x));
  asm volatile ("pause" ::: "rbx");
}

__attribute__ ((rangesplit ("no-spin-wait-retarget"))) void
declined (void)
{
  asm volatile ("pause");
  _mm_pause ();
}

/* { dg-final { scan-function-times taken {pause} 60 } } */
/* { dg-final { scan-function-times left {pause} 6 } } */
/* { dg-final { scan-function-times declined {pause|rep nop} 2 } } */
