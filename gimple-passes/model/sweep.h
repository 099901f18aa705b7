/* An innermost loop whose state in any iteration can be had without running the
   iterations before.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_MODEL_SWEEP_H
#define RANGESPLIT_MODEL_SWEEP_H

#include "gimple-passes/model/loop-shape.h"
#include "gimple-passes/model/term.h"

namespace rangesplit {

/* All of this holds for the iterations from number LAG on that are below LIMIT,
   provided that no store changes what the loop loads.  Expressions may repeat
   whatever every whole iteration computes, so they must wait for one unless the
   sweep is SELF_CONTAINED.  */

struct sweep
{
  /* The result of a header PHI.  */
  struct variable
  {
    enum kind_type
    {
      /* It is VALUE in every iteration.  */
      counter,
      /* It is VALUE, which comes from the iteration before.  */
      follower,
      /* It counts the iterations in which VALUE holds, and is not read.  */
      tally,
      /* It stays as it is up to the next of the STOPS, and has no VALUE.  */
      leader
    };

    tree name;
    term value;
    kind_type kind;

    gphi *phi () const { return as_a<gphi *> (SSA_NAME_DEF_STMT (name)); }
  };

  /* A load or a store that every iteration makes.  For a load, VALUE is what it
     gives.  */
  struct access
  {
    gimple *stmt;
    ramp address;
    term value;

    /* How many of STOPS come before it.  */
    unsigned stops_ahead;

    tree memory () const { return memory_of (stmt); }
    HOST_WIDE_INT size () const
    {
      return int_size_in_bytes (TREE_TYPE (memory ()));
    }
  };

  class loop *loop;
  std::vector<variable> variables;
  std::vector<access> loads, stores;

  /* In order, the conditions on elements that end the loop, or change a leader.
   */
  std::vector<term> stops;

  /* The comparisons of floats, which may raise flags.  */
  std::vector<term> float_tests;

  /* A sizetype.  Below it no counter ends the loop, or wraps where that counts.
   */
  tree limit;
  unsigned lag;

  /* Whether it has only counters, no fixed load, and no invariant exit.
   */
  bool self_contained;

  /* Whether some expressions name the leaders, and hold only after the
     iteration that has last defined those.  */
  bool has_leaders_p () const;

  static outcome<sweep> of (const loop_shape &shape);

  /* Let LIMIT be at most MOST.  */
  void limit_to (tree most);
};

} // namespace rangesplit

#endif
