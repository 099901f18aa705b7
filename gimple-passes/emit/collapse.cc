/* Running two loops as one.

     for (y = 0; y < h; y++)		 merged = rows adjoin ? h : 1;
       for (x = 0; x < w; x++)	  ==>	 for (y = 0; y < h + 1 - merged; y++)
	 a[y * w + x]++;		   for (t = 0, p = &a[y * w]; t < w *
   merged; t++)
					     (*p++)++;
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/emit/collapse.h"

#include "gimple-passes/emit/copier.h"
#include "gimple-passes/emit/specialize.h"
#include "gimple-passes/emit/values.h"
#include "gimple-passes/math/word.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/emit/emitter.h"

namespace rangesplit {

/* Let LOOP, which leaves by EXIT, make COUNT iterations instead.  */

static void
recount (class loop *loop, edge exit, tree count)
{
  gcond *test = final_condition (exit->src);
  tree done = add_counter (loop, size_one_node, size_one_node);
  gimple_cond_set_condition (
      test, exit->flags & EDGE_TRUE_VALUE ? EQ_EXPR : NE_EXPR, done, count);
  update_stmt (test);
}

/* The old counters are dead, but until they are removed GCC may infer from them
   that a loop ends before they overflow.  So they are made to stand still.  */

static void
stop_counters (class loop *loop)
{
  for (auto gsi = gsi_start_nonvirtual_phis (loop->header); !gsi_end_p (gsi);
       gsi_next_nonvirtual_phi (&gsi))
    SET_USE (PHI_ARG_DEF_PTR_FROM_EDGE (gsi.phi (), loop_latch_edge (loop)),
	     gimple_phi_result (gsi.phi ()));
}

tree
rows_adjoin (const counted_loop &loop, const collapse &found)
{
  tree all = boolean_true_node;
  for (const collapse::stream &each : found.streams)
    all = both (
	all, compare (EQ_EXPR, emitter (loop).value (each.pitch, sizetype),
		      ((word (found.columns.latches) + 1) * each.step).expr));
  return all;
}

void
collapse_nest (class loop *outer, const collapse &found, tree adjoin)
{
  expose (outer);
  class loop *inner = outer->inner;
  auto opaque = [&] (tree latches) {
    return word (emit_opaquely (outer, word (latches).expr));
  };
  word more_rows = opaque (found.rows.latches),
       more_columns = opaque (found.columns.latches);

  /* The product must fit.  */
  unsigned half = TYPE_PRECISION (sizetype) / 2 - 1;
  tree merge
      = both (adjoin, both (fits (more_rows, half), fits (more_columns, half)));
  word merged = emit_ahead (outer, build2 (MULT_EXPR, sizetype, more_rows.expr,
					   build1 (NOP_EXPR, sizetype, merge)));
  tree rows = emit_ahead (outer, (more_rows + 1 - merged).expr);
  tree columns = emit_ahead (outer, ((more_columns + 1) * (merged + 1)).expr);

  std::vector<tree> starts;
  starts.reserve (found.streams.size ());
  for (const collapse::stream &each : found.streams)
    starts.push_back (emit_ahead (inner, each.start));
  stop_counters (inner);
  for (size_t i = 0; i < starts.size (); i++)
    {
      gimple *stmt = found.streams[i].stmt;
      tree pointer = add_counter (inner, starts[i], found.streams[i].step);
      *gimple_op_ptr (stmt, gimple_vdef (stmt) ? 0 : 1)
	  = reference_through (pointer, 0, memory_of (stmt), outer);
      update_stmt (stmt);
    }
  recount (inner, found.columns.exit, columns);
  recount (outer, found.rows.exit, rows);
  inner->any_upper_bound = inner->any_likely_upper_bound = inner->any_estimate
      = false;
  inner->safelen = 0;
}

} // namespace rangesplit
