/* The other ways in which SIMD libraries write a masked loop, with no hint.
   Under BY_HAND each kernel is its hand-split twin.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/bench/kernels/masked.h"

static INLINE size_t
at_most (size_t value, size_t limit)
{
  return value < limit ? value : limit;
}

/* The mask is (1 << r) - 1.  */

template <typename Work>
INLINE void
shifted_one (Work &work, size_t n)
{
  for (size_t i = 0; i < n; i += 16)
    work.step (i, __mmask16 ((1U << at_most (n - i, 16)) - 1));
}

DEFINE_KERNEL (saxpy_shl, saxpy, shifted_one)

/* The mask is ~0 >> (W - r).  */

template <typename Work>
INLINE void
shifted_ones (Work &work, size_t n)
{
  for (size_t i = 0; i < n; i += 64)
    work.step (i, __mmask64 (~0ULL >> (64 - at_most (n - i, 64))));
}

DEFINE_KERNEL (lower_shr, lower, shifted_ones)

/* The mask compares the lane numbers with r.  */

template <typename Work>
INLINE void
iota_compare (Work &work, size_t n)
{
  __m512i iota = _mm512_setr_epi32 (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
				    13, 14, 15);
  for (size_t i = 0; i < n; i += 16)
    {
      int live = static_cast<int> (at_most (n - i, 16));
      work.step (i, _mm512_cmplt_epi32_mask (iota, _mm512_set1_epi32 (live)));
    }
}

DEFINE_KERNEL (cvt_iota, cvt, iota_compare)

/* A branch picks the mask.  */

template <typename Work>
INLINE void
branch (Work &work, size_t n)
{
  for (size_t i = 0; i < n; i += 16)
    work.step (i, __mmask16 (n - i < 16 ? (1U << (n - i)) - 1 : 0xffff));
}

DEFINE_KERNEL (stencil_branch, stencil, branch)

/* A signed length counts down while the pointers advance.  */

template <typename Work>
INLINE void
signed_countdown (Work &work, size_t n)
{
  for (auto left = static_cast<ptrdiff_t> (n); left > 0; left -= 16)
    {
      work.step (0, Work::first (left < 16 ? left : 16));
      work.a += 16;
      work.y += 16;
    }
}

DEFINE_KERNEL (saxpy_countdown, saxpy, signed_countdown)

/* The step is the number of live lanes, and the loop can end early.  */

template <typename Work>
INLINE void
variable_step (Work &work, size_t n)
{
  for (size_t i = 0; n != 0;)
    {
      size_t live = at_most (n, 64);
      if (work.step (i, Work::first (live)))
	return;
      i += live;
      n -= live;
    }
}

DEFINE_KERNEL (find_step, find, variable_step)
DEFINE_KERNEL (lower_step, lower, variable_step)

/* The same from the end: the index of the last newline, or the length.  */

KERNEL uint64_t
rfind_step (void *, const void *in0, const void *, size_t n)
{
  const auto *text = static_cast<const char *> (in0);
  size_t left = n;
#ifdef BY_HAND
  while (left >= 64)
    {
      left -= 64;
      if (uint64_t hits = bytes::matches (text + left, every_lane (), '\n'))
	return left + 63 - _lzcnt_u64 (hits);
    }
  if (left != 0)
    if (uint64_t hits = bytes::matches (text, bytes::first (left), '\n'))
      return 63 - _lzcnt_u64 (hits);
#else
  while (left != 0)
    {
      size_t live = at_most (left, 64);
      left -= live;
      if (uint64_t hits
	  = bytes::matches (text + left, bytes::first (live), '\n'))
	return left + 63 - _lzcnt_u64 (hits);
    }
#endif
  return n;
}

/* The mask goes round the loop, and the last iteration overwrites it.  */

template <typename Work>
INLINE void
carried_mask (Work &work, size_t n)
{
  __mmask16 m = 0xffff;
  for (size_t i = 0; i < n; i += 16)
    {
      if (n - i < 16)
	m = Work::first (n - i);
      work.step (i, m);
    }
}

DEFINE_KERNEL (l2_carried, l2, carried_mask)

/* The bound is in memory, which to GCC a masked load may change.  The symbol
   makes the loop count towards the size of count_bound.  */

KERNEL uint64_t count_bound_loop (const char *text, const size_t *length) asm (
    "count_bound.loop");

uint64_t
count_bound_loop (const char *text, const size_t *length)
{
  count work (nullptr, text, nullptr, 0);
#ifdef BY_HAND
  split_by_hand (work, *length);
#else
  for (size_t i = 0; i < *length; i += 64)
    work.step (i, bytes::first (at_most (*length - i, 64)));
#endif
  return work.result ();
}

KERNEL uint64_t
count_bound (void *, const void *in0, const void *, size_t n)
{
  return count_bound_loop (static_cast<const char *> (in0), &n);
}
