/* Each computation of masked.h in the two loops that an author writes once.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/bench/kernels/masked.h"

#ifdef __RANGESPLIT__
#define FOR_POST_LOOP(condition) __builtin_for_post_loop (condition)
#else
#define FOR_POST_LOOP(condition) (condition)
#endif

/* Form a: a hinted branch picks the mask.  */

template <typename Work>
INLINE void
hinted (Work &work, size_t n)
{
  using mask = typename Work::mask;
  for (size_t i = 0; i < n; i += Work::width)
    {
      size_t rest = n - i;
      mask m
	  = FOR_POST_LOOP (rest < Work::width) ? Work::first (rest) : mask (-1);
      if (work.step (i, m))
	return;
    }
}

/* Form b: no hint and no branch.  */

template <typename Work>
INLINE void
branch_free (Work &work, size_t n)
{
  for (size_t i = 0; i < n; i += Work::width)
    {
      size_t rest = n - i;
      if (work.step (i, Work::first (rest < Work::width ? rest : Work::width)))
	return;
    }
}

#define DEFINE_FORMS(Work)                                                     \
  DEFINE_KERNEL (Work##_a, Work, hinted)                                       \
  DEFINE_KERNEL (Work##_b, Work, branch_free)

DEFINE_FORMS (saxpy)
DEFINE_FORMS (dot)
DEFINE_FORMS (dot8)
DEFINE_FORMS (l2)
DEFINE_FORMS (count)
DEFINE_FORMS (find)
DEFINE_FORMS (lower)
DEFINE_FORMS (cvt)
DEFINE_FORMS (stencil)

/* A variable, so that the compiler cannot know it.  */
size_t row_width = 21;

/* Add IN1 to each row of IN0, over enough packed rows to cover N elements.  */
#define DEFINE_ROWADD(name, form)                                              \
  KERNEL uint64_t name (void *out, const void *in0, const void *in1, size_t n) \
  {                                                                            \
    size_t width = row_width;                                                  \
    add row (out, in0, in1, width);                                            \
    for (size_t done = 0; done < n;                                            \
	 done += width, row.y += width, row.a += width)                        \
      LOOP (form) (row, width);                                                \
    return 0;                                                                  \
  }

DEFINE_ROWADD (rowadd_a, hinted)
DEFINE_ROWADD (rowadd_b, branch_free)
