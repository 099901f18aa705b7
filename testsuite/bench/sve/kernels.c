/* Six SVE computations, each in the three loops that an author writes once.
   Under BY_HAND every loop is the hand-split one.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels.h"
#include <arm_sve.h>

#ifdef __RANGESPLIT__
#define FOR_POST_LOOP(condition) __builtin_for_post_loop (condition)
#else
#define FOR_POST_LOOP(condition) (condition)
#endif

/* The loops.  Each runs STEP on the vector at index i under the predicate
   `live', for elements of BITS bits.  */

/* clang-format off */
#ifdef BY_HAND

#define SPLIT_BY_HAND(BITS, STEP) \
  size_t i = 0; \
  if (n >= lanes) \
    for (; i <= n - lanes; i += lanes) \
      { \
	svbool_t live = svptrue_b##BITS (); \
	STEP; \
      } \
  if (i < n) \
    { \
      svbool_t live = svwhilelt_b##BITS (i, n); \
      STEP; \
    }

#define HINTED SPLIT_BY_HAND
#define WHILELT SPLIT_BY_HAND
#define PTEST SPLIT_BY_HAND

#else

#define HINTED(BITS, STEP) \
  for (size_t i = 0; i < n; i += lanes) \
    { \
      svbool_t live = FOR_POST_LOOP (n - i < lanes) \
	? svwhilelt_b##BITS (i, n) : svptrue_b##BITS (); \
      STEP; \
    }

#define WHILELT(BITS, STEP) \
  for (size_t i = 0; i < n; i += lanes) \
    { \
      svbool_t live = svwhilelt_b##BITS (i, n); \
      STEP; \
    }

#define PTEST(BITS, STEP) \
  size_t i = 0; \
  svbool_t live = svwhilelt_b##BITS (i, n); \
  do \
    { \
      STEP; \
      i += lanes; \
      live = svwhilelt_b##BITS (i, n); \
    } \
  while (svptest_first (svptrue_b##BITS (), live));

#endif

/* The steps.  */

#define LOAD(p) svld1 (live, (p) + i)
#define SAXPY svst1 (live, y + i, svmla_x (live, LOAD (y), LOAD (a), 3.F))
#define DOT sum = svmla_m (live, sum, LOAD (a), LOAD (b))
#define DOT8 sum = svdot (sum, LOAD (a), LOAD (b))
#define COUNT sum += svcntp_b8 (live, svcmpeq (live, LOAD (a), 'e'))
#define ADD8 svst1 (live, y + i, svadd_x (live, LOAD (a), LOAD (b)))
#define FIND \
  svbool_t hits = svcmpeq (live, LOAD (a), '\n'); \
  if (__builtin_expect (svptest_any (live, hits), 0)) \
    return i + svcntp_b8 (live, svbrkb_z (live, hits))

/* Apply X to each kernel's loop, name, element type and bits, set-up, step and
   result.  */

#define COMPUTATIONS(X, LOOP, form) \
  X (LOOP, saxpy_##form, float, 32, , SAXPY, 0) \
  X (LOOP, dot_##form, float, 32, svfloat32_t sum = svdup_f32 (0), DOT, \
     svaddv (svptrue_b32 (), sum)) \
  X (LOOP, dot8_##form, int8_t, 8, svint32_t sum = svdup_s32 (0), DOT8, \
     svaddv (svptrue_b32 (), sum)) \
  X (LOOP, count_##form, uint8_t, 8, long sum = 0, COUNT, sum) \
  X (LOOP, find_##form, uint8_t, 8, , FIND, n) \
  X (LOOP, add8_##form, uint8_t, 8, , ADD8, 0)

#define KERNELS(X) \
  COMPUTATIONS (X, HINTED, hinted) \
  COMPUTATIONS (X, WHILELT, whilelt) \
  COMPUTATIONS (X, PTEST, ptest)

#define DEFINE(LOOP, name, T, BITS, SETUP, STEP, RESULT) \
  __attribute__ ((noipa)) long \
  name (void *out, const void *in0, const void *in1, size_t n) \
  { \
    __attribute__ ((unused)) T *y = out; \
    __attribute__ ((unused)) const T *a = in0, *b = in1; \
    size_t lanes = svcntb () / sizeof (T); \
    SETUP; \
    LOOP (BITS, STEP) \
    return RESULT; \
  }

#define ENTRY(LOOP, name, T, ...) { #name, name, sizeof (T) },

KERNELS (DEFINE)

const struct kernel kernels[] = { KERNELS (ENTRY) { 0 } };
/* clang-format on */
