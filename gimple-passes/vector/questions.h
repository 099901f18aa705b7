/* Asking GCC's vectorizer what it would make of a loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_VECTOR_QUESTIONS_H
#define RANGESPLIT_VECTOR_QUESTIONS_H

#include "gimple-passes/model/vectorizability.h"

namespace rangesplit {

/* In place of a vectorization factor that is not known when compiling.  */
constexpr unsigned any_width = 0;

/* What to suppose while asking.  By default, nothing.  */

struct supposition
{
  /* The loop has force_vectorize set, and is judged by this cost model.  */
  std::optional<vect_cost_model> forced_with;

  /* The loop has this safelen.  */
  std::optional<int> safelen;

  /* This vectorization factor is preferred, as by OpenMP's simdlen.  */
  std::optional<unsigned> width;

  /* The loop is to have an unmasked body and a masked epilogue.  */
  bool masked_epilogue = false;

  /* The loop is exposed, and so held to the vectors that are safe for it.  */
  bool exposed = false;
};

/* While this lives, LOOP and GCC's options are as SUPPOSE says.  */

class supposing
{
public:
  supposing (class loop *loop, const supposition &suppose);
  supposing (const supposing &) = delete;
  supposing &operator= (const supposing &) = delete;
  ~supposing ();

private:
  class loop *m_loop;
  bool m_forced;
  int m_safelen, m_simdlen;
  vect_cost_model m_cost_model;
};

/* What the vectorizer would do.  */

struct vectorization
{
  /* The scalar iterations in one vector iteration.  */
  poly_uint64 factor;

  /* How many times the target unrolls the vector loop, which FACTOR includes.
   */
  unsigned unrolling;

  /* The mode from which the others derive.  On AArch64 it may fill only part of
     a register, and so be smaller than one of the loop's elements.  */
  machine_mode mode;

  /* The fewest iterations for which vector code pays.  */
  unsigned threshold;

  /* The cost of a vector iteration in percent of a scalar one's, or 0 under the
     unlimited cost model.  */
  unsigned relative_cost;

  /* Whether it would version the loop on a test of addresses or steps.  */
  bool versions_for_alias;

  /* Whether it would version the loop on anything.  */
  bool versions;

  /* If it would version on the distances between streams and on nothing else,
     that test, as an expression that is valid ahead of the loop.  */
  tree alias_test;

  /* Whether GCC would run vector code where accesses overlap.  */
  bool test_is_wrong;

  /* Whether no store can change what a load from a fixed address reads.  */
  bool hoists_invariant_loads;

  /* The iterations that the plugin's own guard lets run side by side, or 0.  */
  unsigned guarded_iterations;

  bool peels_for_alignment;
  bool peels_for_gaps;

  /* Whether iterations may be left over for an epilogue.  */
  bool leaves_remainder;

  /* Whether every vector iteration would run under a mask.  */
  bool masks_body;

  /* Whether one masked vector would take all that is left over.  Only known
     when the supposition has MASKED_EPILOGUE.  */
  bool masks_epilogue;

  bool wider_than_p (const vectorization &other) const
  {
    return maybe_gt (GET_MODE_SIZE (mode), GET_MODE_SIZE (other.mode));
  }

  /* FACTOR, or any_width.  */
  unsigned width () const
  {
    return factor.is_constant () ? factor.to_constant () : any_width;
  }
};

/* What the vectorizer would do with LOOP as it stands, or nothing if it would
   leave it scalar.  It does not if-convert: ahead of that pass, the answer for
   a body with branches is always nothing.

   This takes about as long as vectorizing LOOP, so ask last.  It needs loops in
   normal and closed SSA form, and scalar evolutions.  The uids of statements
   change.  */
std::optional<vectorization> ask_vectorizer (class loop *loop,
					     const supposition &suppose = {});

/* Whether the vectorizer will leave the loop around LOOP alone, and so come to
   LOOP itself.  */
bool gets_its_turn_p (class loop *loop);

} // namespace rangesplit

#endif
