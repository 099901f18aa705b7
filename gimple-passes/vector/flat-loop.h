/* A loop as the vectorizer meets it: one block, with a known trip count.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_VECTOR_FLAT_LOOP_H
#define RANGESPLIT_VECTOR_FLAT_LOOP_H

#include "gimple-passes/math/outcome.h"
#include "gimple-passes/model/progression.h"
#include "gimple-passes/model/reduction.h"

namespace rangesplit {

struct memory_access
{
  gimple *stmt;
  std::shared_ptr<data_reference> ref;

  /* The access is at OFFSET from this one of the loop's streams.  A gathering
     load has none.  */
  std::optional<unsigned> stream;
  HOST_WIDE_INT offset;
  HOST_WIDE_INT size;

  bool writes_p () const { return DR_IS_WRITE (ref); }
  bool conditional_p () const { return is_gimple_call (stmt); }
};

/* If-conversion leaves a loop with branches in two versions,

     if (.LOOP_VECTORIZED (...))
       LOOP, in one block, which is valid only as vector code
     else
       SCALAR, as the user wrote it

   Any other loop is both LOOP and SCALAR.  */

struct flat_loop
{
  class loop *loop;
  class loop *scalar;
  gimple *version_test;

  /* The number of iterations, as a sizetype.  */
  tree count;

  /* In order, the statements that the stores, the reductions and the results
     need, without those that only compute the addresses of streams.  */
  std::vector<gimple *> statements;

  /* Addresses, whose steps are ssizetypes.  */
  std::vector<progression> streams;
  /* In the order of the body.  */
  std::vector<memory_access> accesses;
  std::vector<reduction> reductions;

  /* The header PHIs that count and that STATEMENTS read.  */
  std::vector<std::pair<tree, progression>> counters;

  /* The header PHIs of SCALAR that count.  */
  std::vector<std::pair<gphi *, progression>> scalar_counters;

  /* Whether SCALAR can take over at any iteration: its other PHIs are those of
     REDUCTIONS.  */
  bool resumable;

  /* The values that are read after the loop: those that count, and the rest. */
  std::vector<std::pair<tree, progression>> counting_results;
  std::vector<tree> results;

  static outcome<flat_loop> of (class loop *loop);

  bool defines_p (tree value) const;
  const memory_access *access_of (const gimple *stmt) const;
  bool moves_p (const memory_access &access) const;

  /* Whether some stream has no fixed step.  If all have, step_of gives it.  */
  bool strided_p () const;
  HOST_WIDE_INT step_of (const memory_access &access) const;

  /* Whether all steps are fixed, and one is larger than its access.  */
  bool interleaved_p () const;
  /* Whether, besides, lanes must change places: steps or sizes differ, or not
     all of a step is reached.  */
  bool needs_shuffles_p () const;
  /* The lanes that one iteration takes up, if none must.  */
  unsigned fields_in_a_step () const;

  /* Whether LATER may reach the bytes that EARLIER has, in any two iterations.
     The order matters: a store may give memory a new type, so types only rule
     out a load after a store.  */
  bool may_alias_p (const memory_access &earlier,
		    const memory_access &later) const;

  /* Whether vector code could be wrong for lack of a test on A and B.  */
  bool may_conflict_p (const memory_access &a, const memory_access &b) const;

  /* Whether each of RESULTS is the value of a reduction.  */
  bool only_reductions_leave_p () const;

  /* Whether LOOP holds a statement that has no scalar instruction.  */
  bool vector_only_p () const;
};

} // namespace rangesplit

#endif
