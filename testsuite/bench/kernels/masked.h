/* Ten AVX-512 computations, each written as one step of a loop, and the loop
   that an author would split by hand.

   A computation has a member STEP (I, LANES), which handles the vector at
   index I and returns true to leave the loop, and a member RESULT.  LANES is
   either a mask or `every_lane', which selects the unmasked instructions.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "testsuite/bench/kernels/kernel.h"
#include <immintrin.h>

#define INLINE inline __attribute__ ((always_inline))

struct every_lane
{
};

/* Vectors of sixteen 32-bit lanes.  */

struct dwords
{
  using mask = __mmask16;
  static constexpr size_t width = 16;

  static INLINE mask first (size_t count) { return _bzhi_u32 (~0U, count); }

  static INLINE __m512 load (const float *p, every_lane)
  {
    return _mm512_loadu_ps (p);
  }

  static INLINE __m512 load (const float *p, mask m)
  {
    return _mm512_maskz_loadu_ps (m, p);
  }

  static INLINE __m128i load (const char *p, every_lane)
  {
    return _mm_loadu_si128 (reinterpret_cast<const __m128i *> (p));
  }

  static INLINE __m128i load (const char *p, mask m)
  {
    return _mm_maskz_loadu_epi8 (m, p);
  }

  static INLINE void store (float *p, every_lane, __m512 v)
  {
    _mm512_storeu_ps (p, v);
  }

  static INLINE void store (float *p, mask m, __m512 v)
  {
    _mm512_mask_storeu_ps (p, m, v);
  }
};

/* Vectors of 64 bytes.  */

struct bytes
{
  using mask = __mmask64;
  static constexpr size_t width = 64;

  static INLINE mask first (size_t count) { return _bzhi_u64 (~0ULL, count); }

  static INLINE __m512i load (const char *p, every_lane)
  {
    return _mm512_loadu_si512 (p);
  }

  static INLINE __m512i load (const char *p, mask m)
  {
    return _mm512_maskz_loadu_epi8 (m, p);
  }

  static INLINE void store (char *p, every_lane, __m512i v)
  {
    _mm512_storeu_si512 (p, v);
  }

  static INLINE void store (char *p, mask m, __m512i v)
  {
    _mm512_mask_storeu_epi8 (p, m, v);
  }

  /* The lanes at P that hold C.  */

  static INLINE mask matches (const char *p, every_lane all, char c)
  {
    return _mm512_cmpeq_epi8_mask (load (p, all), _mm512_set1_epi8 (c));
  }

  static INLINE mask matches (const char *p, mask m, char c)
  {
    return _mm512_mask_cmpeq_epi8_mask (m, load (p, m), _mm512_set1_epi8 (c));
  }
};

/* The output and the two inputs of a computation.  */

template <typename Vector, typename Out, typename In>
struct operands : Vector
{
  INLINE
  operands (void *out, const void *in0, const void *in1, size_t)
      : y (static_cast<Out *> (out)), a (static_cast<const In *> (in0)),
	b (static_cast<const In *> (in1))
  {
  }

  INLINE uint64_t result () const { return 0; }

  Out *y;
  const In *a;
  const In *b;
};

using float_operands = operands<dwords, float, float>;
using byte_operands = operands<bytes, char, char>;

struct float_reduction : float_operands
{
  using operands::operands;

  INLINE uint64_t result () const
  {
    return static_cast<int64_t> (_mm512_reduce_add_ps (sum));
  }

  __m512 sum = _mm512_set1_ps (-0.F);
};

#define STEP                                                                   \
  template <typename Lanes>                                                    \
  INLINE bool step (size_t i, Lanes m)

struct saxpy : float_operands
{
  using operands::operands;

  STEP
  {
    store (
	y + i, m,
	_mm512_fmadd_ps (_mm512_set1_ps (2), load (a + i, m), load (y + i, m)));
    return false;
  }
};

struct dot : float_reduction
{
  using float_reduction::float_reduction;

  STEP
  {
    sum = _mm512_fmadd_ps (load (a + i, m), load (b + i, m), sum);
    return false;
  }
};

/* The dot product of unsigned and signed bytes.  */

struct dot8 : byte_operands
{
  using operands::operands;

  STEP
  {
#ifdef __AVX512VNNI__
    sum = _mm512_dpbusd_epi32 (sum, load (a + i, m), load (b + i, m));
#else
    /* The inputs are below 128, so no pair saturates.  */
    __m512i pairs = _mm512_maddubs_epi16 (load (a + i, m), load (b + i, m));
    sum = _mm512_add_epi32 (sum,
			    _mm512_madd_epi16 (pairs, _mm512_set1_epi16 (1)));
#endif
    return false;
  }

  INLINE uint64_t result () const { return _mm512_reduce_add_epi32 (sum); }

  __m512i sum = _mm512_setzero_si512 ();
};

/* The squared Euclidean distance.  */

struct l2 : float_reduction
{
  using float_reduction::float_reduction;

  STEP
  {
    __m512 difference = load (a + i, m) - load (b + i, m);
    sum = _mm512_fmadd_ps (difference, difference, sum);
    return false;
  }
};

/* How many bytes are 'e'.  */

struct count : byte_operands
{
  using operands::operands;

  STEP
  {
    total += _mm_popcnt_u64 (matches (a + i, m, 'e'));
    return false;
  }

  INLINE uint64_t result () const { return total; }

  uint64_t total = 0;
};

/* The index of the first newline, or the length.  */

struct find : byte_operands
{
  INLINE
  find (void *out, const void *in0, const void *in1, size_t n)
      : operands (out, in0, in1, n), index (n)
  {
  }

  STEP
  {
    uint64_t hits = matches (a + i, m, '\n');
    if (__builtin_expect (hits == 0, true))
      return false;
    index = i + _tzcnt_u64 (hits);
    return true;
  }

  INLINE uint64_t result () const { return index; }

  uint64_t index;
};

/* ASCII to lower case.  */

struct lower : byte_operands
{
  using operands::operands;

  STEP
  {
    __m512i text = load (a + i, m);
    __m512i letter = _mm512_sub_epi8 (text, _mm512_set1_epi8 ('A'));
    mask upper = _mm512_cmplt_epu8_mask (letter, _mm512_set1_epi8 (26));
    store (y + i, m,
	   _mm512_mask_add_epi8 (text, upper, text, _mm512_set1_epi8 (32)));
    return false;
  }
};

/* Bytes to floats.  */

struct cvt : operands<dwords, float, char>
{
  using operands::operands;

  STEP
  {
    store (y + i, m,
	   _mm512_cvtepi32_ps (_mm512_cvtepu8_epi32 (load (a + i, m))));
    return false;
  }
};

/* One row of `rowadd'.  */

struct add : float_operands
{
  using operands::operands;

  STEP
  {
    store (y + i, m, load (a + i, m) + load (b + i, m));
    return false;
  }
};

struct stencil : float_operands
{
  using operands::operands;

  STEP
  {
    __m512 sides = load (a + i, m) + load (a + i + 2, m);
    store (y + i, m,
	   _mm512_fmadd_ps (_mm512_set1_ps (2), load (a + i + 1, m), sides));
    return false;
  }
};

#undef STEP

/* Form c: an unmasked main loop, then a masked tail if anything is left.  */

template <typename Work>
INLINE void
split_by_hand (Work &work, size_t n)
{
  size_t i = 0;
  for (; i + Work::width <= n; i += Work::width)
    if (work.step (i, every_lane ()))
      return;
  if (i < n)
    work.step (i, Work::first (n - i));
}

/* The loop FORM; or form c, in the build that gives the hand-written times.  */
#ifdef BY_HAND
#define LOOP(form) split_by_hand
#else
#define LOOP(form) form
#endif

/* Define the kernel NAME, which runs the computation WORK in the loop FORM.  */
#define DEFINE_KERNEL(name, Work, form)                                        \
  KERNEL uint64_t name (void *out, const void *in0, const void *in1, size_t n) \
  {                                                                            \
    Work work (out, in0, in1, n);                                              \
    LOOP (form) (work, n);                                                     \
    return work.result ();                                                     \
  }
