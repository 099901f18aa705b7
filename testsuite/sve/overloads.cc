/* In C++ all the forms of an intrinsic share a name.  Each keeps its element
   type and its kind of operand when it loses its predicate.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target sve } } */
/* { dg-options "-march=armv8.2-a+sve" } */

#include <arm_sve.h>

#include "twin.h"

#define DEFINE(name, type, bits, ...)                                          \
  KERNEL (name) (type * d, const type *a, const type *b, long n)               \
  {                                                                            \
    for (long i = 0; i < n; i += svcntb () / sizeof (type))                    \
      {                                                                        \
	svbool_t live = svwhilelt_b##bits (i, n);                              \
	auto x = svld1 (live, a + i), y = svld1 (live, b + i);                 \
	svst1 (live, d + i, __VA_ARGS__);                                      \
      }                                                                        \
    return 0;                                                                  \
  }

#define ALL(X)                                                                 \
  X (high_unsigned, uint8_t, 8, svmulh_m (live, x, y))                         \
  X (high_signed, int8_t, 8, svmulh_z (live, x, y))                            \
  X (greater, uint32_t, 32, svmax_m (live, x, y))                              \
  X (with_scalar, uint16_t, 16, svmin_m (live, sveor_z (live, x, y), 40000))   \
  X (one_operand, int64_t, 64, svabs_m (y, live, x))                           \
  X (as_floats, uint32_t, 32,                                                  \
     svreinterpret_u32 (                                                       \
	 svadd_m (live, svcvt_f32_z (live, x), svcvt_f32_z (live, y))))

ALL (DEFINE)

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[masks\]} 6 } } */
/* { dg-final { scan-loop-not kernel_high_signed {movprfx\tz\d+\.b, p\d/z} } } */

#ifndef TWIN
#define TWIN
#include "overloads.cc"

#define COMPARE(name, type, ...)                                               \
  SAME_MEMORY (name, AT_END (type, n), AT_START (type), AT_START (type) + 7, n);

int
main ()
{
  static const long lengths[] = { 0, 1, 31, 64, 200, 257 };
  SWEEP_OVER (n, lengths)
    {
      ALL (COMPARE)
    }
}
#endif
