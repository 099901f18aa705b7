/* Hardened byte containers, whose pointers and sizes every store might change.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-std=c++17 -D_GLIBCXX_ASSERTIONS" } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */
/* { dg-additional-options "-march=armv8.2-a+sve" { target sve } } */
/* { dg-option-sets "-O2" "-O3" } */

#include <stdexcept>
#include <string>
#include <vector>

#include "twin.h"

KERNEL (add) (std::vector<u8> &a, const std::vector<u8> &b)
{
  for (size_t i = 0; i < a.size (); i++)
    a[i] += b.at (i);
  return 0;
}

KERNEL (shift) (std::string &out, const std::string &in, size_t n)
{
  for (size_t i = 0; i < n; i++)
    out.at (i) = in.at (i) + 1;
  return 0;
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*stay in registers \[alias\]} 2 } } */
/* { dg-final { scan-remark-times {loop vectorized} >=2 } } */

#ifndef TWIN
#define TWIN
#include "containers.cc"

template <typename Call>
UNOPTIMIZED static std::string
ending_of (Call call)
{
  try
    {
      call ();
      return "returned";
    }
  catch (const std::out_of_range &error)
    {
      return error.what ();
    }
}

int
main ()
{
  static const long sizes[] = { 0, 1, 2, 15, 16, 33, 64, 100 };
  SWEEP_OVER (n, sizes)
    SWEEP_OVER (m, sizes)
      {
	std::vector<u8> a (random_bytes, random_bytes + n), twin_a = a;
	std::vector<u8> b (random_bytes + 200, random_bytes + 200 + m);
	EXPECT (ending_of ([&] { kernel_add (a, b), kernel_add (a, a); })
		== ending_of (
		    [&] { twin_add (twin_a, b), twin_add (twin_a, twin_a); }));
	EXPECT (a == twin_a);

	/* A short string lies within its own object.  */
	std::string out (a.begin (), a.end ()), twin_out = out;
	std::string in (b.begin (), b.end ());
	EXPECT (ending_of ([&] { kernel_shift (out, in, n); })
		== ending_of ([&] { twin_shift (twin_out, in, n); }));
	EXPECT (out == twin_out);
      }
}
#endif
