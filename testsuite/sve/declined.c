/* A loop that sums CNTP keeps its predicate where a core's model shows a loss.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target sve } } */
/* { dg-option-sets "-mcpu=a64fx" "-mcpu=neoverse-v1" } */

#include <arm_sve.h>

uint64_t
count_zeros (const uint8_t *text, uint64_t n)
{
  uint64_t count = 0;
  for (uint64_t i = 0; i < n; i += svcntb ())
    {
      svbool_t live = svwhilelt_b8 (i, n);
      count += svcntp_b8 (live, svcmpeq (live, svld1 (live, text + i), 0));
    }
  return count;
}

/* { dg-final { scan-remark {faster with its mask} { target set:-mcpu=a64fx } } } */
/* { dg-final { scan-loop count_zeros whilel { target set:-mcpu=a64fx } } } */
/* { dg-final { scan-loop-not count_zeros whilel { target set:-mcpu=neoverse-v1 } } } */
