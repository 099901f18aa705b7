/* What it takes to run iterations of a loop twice, or lanes that the loop does
   not have, without anyone noticing.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_VECTOR_TAIL_LEGALITY_H
#define RANGESPLIT_VECTOR_TAIL_LEGALITY_H

#include "gimple-passes/vector/flat-loop.h"
#include "gimple-passes/vector/questions.h"

namespace rangesplit {

/* The bytes from LOW up to HIGH, relative to where STREAM is in the last
   iteration.  */

struct window
{
  unsigned stream;
  HOST_WIDE_INT low, high;
};

/* Two windows that must share no byte.  */

struct separation
{
  window written, read;
};

/* What must hold for the last WIDTH iterations of FLAT to be harmless when they
   run again, with the load PRELOADED, if any, made ahead of the loop.  */
outcome<std::vector<separation>> repeatable (const flat_loop &flat,
					     const vectorization &vector,
					     unsigned width,
					     const memory_access *preloaded);

/* The test that SEPARATIONS hold, if FLAT makes COUNT iterations.  */
tree all_apart (const flat_loop &flat,
		const std::vector<separation> &separations, tree count);

/* The load of the elements that FLAT updates in place, if it gives the same
   when it is made ahead of the loop; or null.  */
const memory_access *preloadable (const flat_loop &flat, unsigned width);

/* Whether FLAT stores within WIDTH iterations' reach of what it loads.  */
bool updates_in_place_p (const flat_loop &flat, unsigned width);

/* What the loads of a masked vector give in the lanes past the end.  */

enum class dead_lanes
{
  /* Anything: no operation can trap, and reductions get neutral operands.  */
  arbitrary,
  /* Zero, which makes every reduction's operand neutral by itself.  That keeps
     the shapes from which GCC makes dot products and sums of differences.  */
  zero,
  /* What the first lane gives.  Dead lanes then repeat a live one, and can
     raise no exception and touch no address that it does not.  */
  first_lane
};

/* How the plugin can mask a vector of WIDTH iterations of FLAT.  */
outcome<dead_lanes> maskable (const flat_loop &flat,
			      const vectorization &vector, unsigned width);

/* Whether the target keeps masks for vectors of MODE in registers of their
   own.  Masks that are vectors themselves cost more than they save.  */
bool has_mask_registers_p (machine_mode mode);

} // namespace rangesplit

#endif
