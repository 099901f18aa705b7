/* Hints in constant expressions, templates and lambdas.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-Wall -Wextra -pedantic -Wuseless-cast -Wold-style-cast" } */
/* { dg-option-sets "-std=c++14 -O0" "-std=c++20" } */

template <int A, int B>
constexpr bool less = A < B;

static_assert (__builtin_for_post_loop (less<1, 2>), "");
static_assert (!__builtin_for_pre_loop (less<2, 1>), "");
static_assert (noexcept (__builtin_for_pre_loop (true)), "");
static_assert (noexcept (__builtin_spin_wait ()), "");

template <typename T>
constexpr T
sum_of_last_three (T n)
{
  T sum = 0;
  for (T i = 0; i < n; i++)
    if (__builtin_for_post_loop (n - i <= 3))
      sum += i;
  return sum;
}

static_assert (sum_of_last_three (10) == 24, "");

volatile long ten = 10;
const bool at_start_up = __builtin_for_pre_loop (ten == 10);

namespace nested {

struct record
{
  bool member = __builtin_for_post_loop (ten > 3);
};

} // namespace nested

int
main ()
{
  auto is_early = [] (auto i) { return __builtin_for_pre_loop (i < 2); };
  int early = 0;
  for (int i = 0; i < ten; i++)
    early += is_early (i);

  int calls = 0;
  bool once = __builtin_for_post_loop ([&] { return ++calls == 1; }());
  return !(sum_of_last_three (ten) == 24 && early == 2 && once && calls == 1
	   && at_start_up && nested::record ().member);
}
