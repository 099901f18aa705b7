/* The masked stores that SVE's intrinsics become are no fields of a record.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target sve } } */
/* { dg-options "-O3 -march=armv8.2-a+sve -msve-vector-bits=256" } */
/* { dg-additional-options "-fplugin-arg-rangesplit-dump" } */

#include <arm_sve.h>

void
fill (int *a, long n, svbool_t lanes, svint32_t x, svint32_t y)
{
  for (long i = 0; i < n; i++) /* { dg-optimized {rangesplit: .*\[hints\]} } */
    {
      svint32_t first = __builtin_for_post_loop (n - i < 4) ? y : x;
      svst1 (lanes, a + 16 * i, first);
      svst1 (lanes, a + 16 * i + 8, y);
    }
}

/* { dg-final { scan-dump rangesplit_vector {(?n)^Refused .*other_operation} } } */
/* { dg-final { scan-dump-not rangesplit_vector {alike_fields} } } */
