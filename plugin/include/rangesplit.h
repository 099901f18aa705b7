/* The hints, the spin wait and the attribute of the rangesplit plugin for GCC,
   with fallbacks for any C99 or C++11 compiler.  Copy this file freely.

   Permission to use, copy, modify, and/or distribute this software for any
   purpose with or without fee is hereby granted.

   THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
   REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY
   AND FITNESS.  IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
   INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM
   LOSS OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR
   OTHER TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR
   PERFORMANCE OF THIS SOFTWARE.

   SPDX-License-Identifier: 0BSD  */

#ifndef RANGESPLIT_H
#define RANGESPLIT_H

/* RANGESPLIT_FOR_POST_LOOP (CONDITION) is the truth of CONDITION, evaluated
   once.  It says that CONDITION holds only in a loop's last iterations;
   RANGESPLIT_FOR_PRE_LOOP says the same of its first.

   RANGESPLIT_OPTIONS ("KEY=VALUE", ...) goes before a function, and gives the
   plugin's arguments for the code written in it.  */

#ifdef __RANGESPLIT__
#define RANGESPLIT_FOR_POST_LOOP(...) __builtin_for_post_loop (!!(__VA_ARGS__))
#define RANGESPLIT_FOR_PRE_LOOP(...) __builtin_for_pre_loop (!!(__VA_ARGS__))
#define RANGESPLIT_OPTIONS(...) __attribute__ ((__rangesplit__ (__VA_ARGS__)))
#else
#define RANGESPLIT_FOR_POST_LOOP(...) (!!(__VA_ARGS__))
#define RANGESPLIT_FOR_PRE_LOOP(...) (!!(__VA_ARGS__))
#define RANGESPLIT_OPTIONS(...)
#endif

/* RANGESPLIT_PAUSE_ () is the target's usual pause and a compiler barrier.  */

#if defined __GNUC__ || defined __clang__

#if defined __x86_64__ || defined __i386__
#define RANGESPLIT_INSTRUCTION_ "pause"
#elif defined __aarch64__ || (defined __ARM_ARCH && __ARM_ARCH >= 7)
#define RANGESPLIT_INSTRUCTION_ "yield"
#elif defined __powerpc__
#define RANGESPLIT_INSTRUCTION_ "or 27,27,27"
#elif defined __riscv
/* "pause", for assemblers that do not know it.  */
#define RANGESPLIT_INSTRUCTION_ ".insn i 0x0f, 0, x0, x0, 0x010"
#else
#define RANGESPLIT_INSTRUCTION_ ""
#endif
#define RANGESPLIT_PAUSE_()                                                    \
  __extension__ ({                                                             \
    __asm__ __volatile__ (RANGESPLIT_INSTRUCTION_ : : : "memory");             \
  })

#elif defined _MSC_VER

#include <intrin.h>
#if defined _M_ARM || defined _M_ARM64 || defined _M_ARM64EC
#define RANGESPLIT_PAUSE_() (__yield (), _ReadWriteBarrier ())
#else
#define RANGESPLIT_PAUSE_() (_mm_pause (), _ReadWriteBarrier ())
#endif

#else

/* The language has no pause.  A call that the compiler cannot see through is
   a barrier.  */

static inline void
rangesplit_nothing_ (void)
{
}

static inline void
rangesplit_barrier_ (void)
{
  void (*volatile unknown) (void) = rangesplit_nothing_;
  unknown ();
}

#define RANGESPLIT_PAUSE_() rangesplit_barrier_ ()

#endif

/* RANGESPLIT_SPIN_WAIT () is one pause of a spin loop, and a compiler barrier.
   Where the plugin knows no pause for the target and has been given none, the
   usual one is added.  */

#if defined __RANGESPLIT_SPIN_PAUSES__
#define RANGESPLIT_SPIN_WAIT() __builtin_spin_pause ()
#elif defined __RANGESPLIT__
#define RANGESPLIT_SPIN_WAIT() (__builtin_spin_wait (), RANGESPLIT_PAUSE_ ())
#else
#define RANGESPLIT_SPIN_WAIT() RANGESPLIT_PAUSE_ ()
#endif

#endif
