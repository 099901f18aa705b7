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

typedef signed char s8;
typedef unsigned char u8;
typedef short s16;
typedef unsigned short u16;
typedef int s32;
typedef unsigned u32;
typedef long s64;
typedef unsigned long u64;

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
  PLAIN_BUILD,
  STRESS_BUILD,
  VARIANTS
};

typedef void any_function (void);

struct kernel
{
  const char *name;
  /* Call one of BUILDS on the arguments in INPUT.  */
  u64 (*call) (any_function *build, const s64 *input);
  any_function *builds[VARIANTS];
  /* Whether memory must hold finite floats, rather than random bytes.  */
  int floats;
  /* Whether it also reaches memory 2^32 elements beyond the arena.  */
  int far;
};

/* The kernels of a program, up to one without a name.  */
extern const struct kernel kernels[];

/* The address OFFSET bytes into the arena, or null for a negative one.  */
void *in_arena (s64 offset);

/* End the kernel, as a failed check would, with CODE as its result.  Under
   -fexceptions it runs the kernel's cleanups.  */
__attribute__ ((noreturn, cold)) void check_failed (u64 code);

/* The address of element INDEX of BASE.  Rejects the input if there is none. */
void *checked_element (const volatile void *base, __int128 index, u64 size,
		       u64 alignment);

/* Count an iteration.  Rejects the input after too many.  */
void count_iteration (void);

/* Reject the input unless HOLDS.  */
void require (int holds);

/* A digest of the cleanups that have run.  */
extern u64 cleanups;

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
#define REQUIRE(condition) require (condition)
#define ASSUME(condition) require (condition)
#define TICK() count_iteration ()
#else
#define EXACT(value) (value)
#define AT(base, index) (base)[index]
#define IN(array, index) (array)[index]
#define REQUIRE(condition) ((void) 0)
#define ASSUME(condition) ((condition) ? (void) 0 : __builtin_unreachable ())
#define TICK() ((void) 0)
#endif

#endif
