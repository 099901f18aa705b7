/* SVE may vectorize a loop in modes that fill only part of a register, and are
   smaller than the elements that it updates in place.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target sve } } */
/* { dg-options "-O3 -march=armv8.2-a+sve -fplugin-arg-rangesplit-tail=unmasked" } */
/* { dg-option-sets "-msve-vector-bits=128" "-msve-vector-bits=256" } */

#include <arm_sve.h>
#include <sys/prctl.h>

#include "twin.h"

KERNEL (add_bytes) (u64 *a, const u8 *b, size_t n)
{
  for (size_t i = 0; i < n; i++)
    a[i] = a[i] * 3 + b[i];
  return 0;
}

/* { dg-final { scan-remark {ends with an overlapping vector} } } */

#ifndef TWIN
#define TWIN
#include "in-place-partial-vectors.c"

int
main (void)
{
  /* This is the length that the options have fixed.  */
  int bytes = svcntb ();
  if (prctl (PR_SVE_SET_VL, bytes) != bytes)
    return 77;
  SWEEP (n, 0, 40)
    {
      SAME_MEMORY (add_bytes, AT_END (u64, n), AT_START (u8), n);
      SAME_MEMORY (add_bytes, AT_START (u64), AT_END (u8, n), n);
      SAME_MEMORY (add_bytes, AT_END (u64, n), AT_END (u8, n), n);
    }
}
#endif
