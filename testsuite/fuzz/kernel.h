/* What generated kernels and their driver share.

   A file of kernels is compiled once for each VARIANT.  The reference build
   is unoptimized and checks every step: it rejects an input on which a kernel
   overflows, leaves the arena or runs long.  The other builds get only the
   inputs that it accepted, so they never meet undefined behaviour.

   No system header is read here, since that would take longer than compiling
   several kernels.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FUZZ_KERNEL_H
#define FUZZ_KERNEL_H

#ifdef __cplusplus
extern "C" {
#endif

typedef signed char s8;
typedef unsigned char u8;
typedef short s16;
typedef unsigned short u16;
typedef int s32;
typedef unsigned u32;
typedef long s64;
typedef unsigned long u64;
typedef float f32;
typedef double f64;

/* All of the register in which an f32 or f64 is passed.  */
typedef u64 vector_register __attribute__ ((vector_size (16)));

/* Elements that may lie at any address and overlap anything.  */
typedef u16 loose16 __attribute__ ((aligned (1), may_alias));
typedef u32 loose32 __attribute__ ((aligned (1), may_alias));
typedef u64 loose64 __attribute__ ((aligned (1), may_alias));

/* A container whose fields a byte store may overwrite.  */
struct view
{
  u8 *data;
  u64 size;
  s32 count;
  s32 stride;
};

struct node
{
  const struct node *next;
  u32 value;
};

enum variant
{
  REFERENCE_BUILD,
  /* Optimized without the plugin.  It is null unless it is needed.  */
  STOCK_BUILD,
  PLAIN_BUILD,
  STRESS_BUILD,
  VARIANTS
};

enum trait
{
  /* Memory must hold finite floats, rather than random bytes.  */
  FINITE_FLOATS = 1,
  /* It also reaches memory 2^32 elements beyond the arena.  */
  FAR = 2,
  /* The floating-point flags are part of its outcome.  */
  RAISES_FLAGS = 4,
  /* It may be called in any rounding mode.  */
  ANY_ROUNDING = 8,
  /* It may abort, by a failed assertion.  */
  ASSERTS = 16,
  /* It must abort where the reference's sanitizer traps.  */
  TRAPS = 32,
  /* Its flags ask for more than stock GCC keeps to.  */
  LAX = 64
};

typedef void any_function (void);

struct kernel
{
  const char *name;
  /* Call one of BUILDS on the arguments in INPUT.  */
  u64 (*call) (any_function *build, const s64 *input);
  any_function *builds[VARIANTS];
  unsigned traits;
};

/* The kernels of a program, up to one without a name.  */
extern const struct kernel kernels[];

/* The address OFFSET bytes into the arena, or null for a negative one.  */
void *in_arena (s64 offset);

/* How fill chooses values.  A recipe is one of these, plus a seed times
   PALETTES.  The same as in contents.py.  */
enum palette
{
  /* Whole numbers near zero, and powers of two.  Arithmetic on them seldom
     raises a flag or overflows.  */
  SMALL,
  POWERS,
  /* Any integers, and finite floats that use all their bits.  */
  ORDINARY,
  /* Powers of two with at most one special value, with many, and with nothing
     else: a NaN, an infinity, a zero, or a number at the type's limits.  */
  RARE,
  WILD,
  SPECIAL,
  PALETTES
};

/* A member of each of ROWS records, which are STRIDE bytes long.  */
struct column
{
  const void *base;
  u64 rows, stride, offset, size;
  int floating;
};

/* Give COLUMN values by RECIPE.  Under one recipe, columns of one shape have
   their special values in the same rows.  The NaNs that a kernel leaves in a
   column of floats all count as equal.  */
void fill (struct column column, u64 recipe);

/* Put a special value in one ROW of COLUMN.  */
void spoil (struct column column, u64 row, u64 recipe);

/* Give COLUMN integers from LOW up to, but not including, LOW + COUNT.  */
void fill_range (struct column column, u64 low, u64 count, u64 recipe);

/* The bits of VALUE, the same for every NaN.  */
u64 f32_bits (f32 value);
u64 f64_bits (f64 value);

/* A register with the SIZE bytes of BITS in its first lane, and junk above. */
vector_register float_argument (u64 bits, u64 size);

/* Set the rounding mode and clear the flags, just before a kernel's call.  */
void begin_call (void);

/* The constants and functions of <fenv.h>.  */
extern const int rounding_modes[4], all_flags;
#if !defined __cplusplus && !defined FE_ALL_EXCEPT
__attribute__ ((nothrow, leaf)) int fesetround (int), feclearexcept (int),
    fetestexcept (int);
#endif

/* End the kernel, as a failed check would, with CODE as its result.  Under
   -fexceptions it runs the kernel's cleanups.  */
__attribute__ ((noreturn, cold)) void check_failed (u64 code);

/* The address of element INDEX of BASE.  Rejects the input if there is none. */
void *checked_element (const volatile void *base, __int128 index, u64 size,
		       u64 alignment);

/* Let checked_element reject the SIZE bytes at START until the call ends.  They
   hold an object whose type the streams may not alias.  */
void fence_off (const void *start, u64 size);

/* Likewise for SIZE bytes of a restricted STREAM, to all other pointers.  */
void reserve_for (const void *stream, u64 size);

/* Count an iteration.  Rejects the input after too many.  */
void count_iteration (void);

/* Reject the input unless HOLDS.  */
void require (int holds);

/* A digest of the cleanups that have run.  */
extern u64 cleanups;

/* Add VALUE to that digest, or COUNT elements of SIZE bytes from the arena.  */
#define NOTE(value) (cleanups = cleanups * 31 + (u64) (value))
void note_bytes (const void *start, s64 count, u64 size);

static inline void
clean_up (const u64 *value)
{
  cleanups = cleanups * 31 + *value;
}

/* Add VALUE to that digest when the block ends, in whatever way.  */
#define ON_LEAVING(value)                                                      \
  u64 leaving __attribute__ ((cleanup (clean_up))) = value

#define JOIN_(a, b) a##_##b
#define JOIN(a, b) JOIN_ (a, b)
#define KERNEL(name) __attribute__ ((noipa)) u64 JOIN (VARIANT, name)

#define RECORD(arm, value)                                                     \
  (trace = (trace ^ (u64) (value)) * 0x9e3779b97f4a7c15ul + (arm))

/* Change the rounding mode without a call, where the target can.  */
#ifdef __SSE_MATH__
#define SET_ROUNDING(mode)                                                     \
  __builtin_ia32_ldmxcsr ((__builtin_ia32_stmxcsr () & ~0x6000) | (mode) << 3)
#else
#define SET_ROUNDING(mode) fesetround (mode)
#endif

#ifdef __RANGESPLIT__
#define POST(condition) __builtin_for_post_loop (condition)
#define PRE(condition) __builtin_for_pre_loop (condition)
#else
#define POST(condition) (!!(condition))
#define PRE(condition) (!!(condition))
#endif

/* EXACT (VALUE) keeps the reference from folding an overflow in VALUE into
   the expression around it, where the sanitizer would miss it.  */
#ifdef REFERENCE
#define EXACT(value)                                                           \
  ({                                                                           \
    __auto_type exact = (value);                                               \
    exact;                                                                     \
  })
#define AT(base, index)                                                        \
  (*(__typeof__ (base)) checked_element (base, EXACT (index), sizeof *(base),  \
					 __alignof__ (__typeof__ (*(base)))))
#define IN(array, index)                                                       \
  (array)[({                                                                   \
    __int128 position = EXACT (index);                                         \
    require (position >= 0 && position < sizeof (array) / sizeof *(array));    \
    (u64) position;                                                            \
  })]
#define TO_INTEGER(type, value)                                                \
  ({                                                                           \
    __auto_type real = (value);                                                \
    require (__builtin_isless (real, 0x1p30f)                                  \
	     && __builtin_isgreater (real, (type) - 1 < 0 ? -0x1p30f : -1));   \
    (type) real;                                                               \
  })
#define REQUIRE(condition) require (condition)
#define ASSUME(condition) require (condition)
#define TICK() count_iteration ()
#else
#define EXACT(value) (value)
#define AT(base, index) (base)[index]
#define IN(array, index) (array)[index]
#define TO_INTEGER(type, value) ((type) (value))
#define REQUIRE(condition) ((void) 0)
#define ASSUME(condition) ((condition) ? (void) 0 : __builtin_unreachable ())
#define TICK() ((void) 0)
#endif

#ifdef __cplusplus
}
#endif

#endif
