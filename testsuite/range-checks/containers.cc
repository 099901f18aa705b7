/* Checked containers.  The exception's message holds the failing index and the
   size, the vectors show what was stored until then, and destructors run on the
   way out.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-std=c++17 -D_GLIBCXX_ASSERTIONS" } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */

#include <stdexcept>
#include <vector>

#include "twin.h"

#ifndef TWIN
using words = std::vector<u32>;
using matrix = std::vector<words>;

/* Records its own destruction.  */
struct witness
{
  u32 &sum;
  ~witness () { last_sum = sum; }
  static inline u32 last_sum;
};
#endif

KERNEL (shifted) (words &a, words &b, matrix &, long n, long k)
{
  for (long i = 0; i < n; i++)
    {
      u32 x = ++a.at (i);
      b.at (i + k) += x;
    }
  return 0;
}

KERNEL (reversed) (words &a, words &, matrix &, long n, long k)
{
  for (int i = n - 1; i >= k; i--)
    a.at (i) *= 3;
  return 0;
}

KERNEL (stencil) (words &a, words &b, matrix &, long n, long)
{
  for (long i = 1; i + 1 < n; i++)
    b.at (i) = a.at (i - 1) + a.at (i) + a.at (i + 1);
  return 0;
}

KERNEL (with_destructor) (words &a, words &, matrix &, long n, long)
{
  u32 sum = 0;
  witness local{ sum };
  for (long i = 0; i < n; i++)
    sum += a.at (i);
  return 0;
}

/* The rows' bounds are invariant only once the checks on K have passed.  */

KERNEL (rows) (words &, words &, matrix &m, long n, long k)
{
  for (long i = 0; i < n; i++)
    m.at (k).at (i) += 3 * m.at (k + 1).at (i);
  return 0;
}

/* The library's assertions abort.  */

KERNEL (asserted) (words &a, words &b, matrix &, long n, long)
{
  for (size_t i = 0; i < size_t (n); i++)
    a[i] += 5 * b[i];
  return 0;
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[range-checks\]} >=6 } } */
/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[peel\]} >=1 } } */
/* { dg-final { scan-remark-times {loop vectorized} >=5 } } */

#ifndef TWIN
#define TWIN
#include "containers.cc"

using function = u64 (words &, words &, matrix &, long, long);

/* Everything that can be seen of a call of KERNEL.  */

static u64
observe (function *kernel, size_t length, bool in_place, long n, long k)
{
  const u32 *random = (const u32 *) random_bytes;
  words a (random, random + length), b (length + 2, 5);
  matrix m{ a, b, a };
  u64 trace = 0;
  witness::last_sum = 0;
  if (_setjmp (check_exit) != 0)
    RECORD (5, check_code);
  else
    try
      {
	kernel (a, in_place ? a : b, m, n, k);
      }
    catch (const std::out_of_range &error)
      {
	failed_checks++;
	for (const char *p = error.what (); *p; p++)
	  RECORD (1, *p);
      }
  for (const words *vector : { &a, &b, &m[0], &m[1], &m[2] })
    for (u32 x : *vector)
      RECORD (2, x);
  return RECORD (3, witness::last_sum);
}

#define COMPARE(name)                                                          \
  EXPECT (observe (kernel_##name, length, in_place, n, k)                      \
	  == observe (twin_##name, length, in_place, n, k))

int
main ()
{
  expect_signal (SIGABRT);
  static const long lengths[] = { 0, 1, 17, 35 };
  SWEEP_OVER (length, lengths)
    SWEEP (in_place, 0, 1)
      SWEEP (n, length > 2 ? length - 2 : 0, length + 3)
	SWEEP (k, -1, 3)
	  {
	    COMPARE (shifted);
	    COMPARE (reversed);
	    COMPARE (stencil);
	    COMPARE (with_destructor);
	    COMPARE (rows);
	    if (k == 0)
	      COMPARE (asserted);
	  }
  EXPECT (failed_checks > 0);
}
#endif
