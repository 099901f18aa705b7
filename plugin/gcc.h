/* Everything that the plugin includes from outside, and every difference
   between the versions of GCC that it supports.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_PLUGIN_GCC_H
#define RANGESPLIT_PLUGIN_GCC_H

/* GCC's headers poison names that these use, so these come first.  */
#include <algorithm>
#include <array>
#include <charconv>
#include <functional>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <dirent.h>
#include <gmpxx.h>

#include "gcc-plugin.h"
#include "bversion.h"

#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "gimple.h"
#include "cfghooks.h"
#include "predict.h"
#include "tree-pass.h"
#include "sreal.h"
#include "memmodel.h"
#include "insn-config.h"
#include "emit-rtl.h"
#include "recog.h"
#include "rtl-iter.h"
#include "ssa.h"
#include "cgraph.h"
#include "context.h"
#include "diagnostic.h"
#include "gimple-pretty-print.h"
#include "alias.h"
#include "attribs.h"
#include <builtins.h> /* In quotes, this would be plugin/builtins.h.  */
#include "cfganal.h"
#include "cfgloop.h"
#include "cfgloopmanip.h"
#include "fold-const.h"
#include "stor-layout.h"
#include "gimple-iterator.h"
#include "gimple-fold.h"
#include "gimplify.h"
#include "gimplify-me.h"
#include "tree-cfg.h"
#include "tree-cfgcleanup.h"
#include "tree-dfa.h"
#include "tree-eh.h"
#include "tree-hash-traits.h"
#include "tree-inline.h"
#include "tree-into-ssa.h"
#include "tree-ssa.h"
#include "tree-ssa-dce.h"
#include "tree-ssa-loop.h"
#include "tree-ssa-loop-ivopts.h"
#include "tree-ssa-loop-manip.h"
#include "tree-ssa-loop-niter.h"
#include "tree-ssa-propagate.h"
#include "tree-ssa-sccvn.h"
#include "tree-chrec.h"
#include "tree-scalar-evolution.h"
#include "tree-affine.h"
#include "tree-data-ref.h"
#include "tree-vector-builder.h"
#include "tree-vectorizer.h"
#include "gimple-walk.h"
#include "cpplib.h"
#include "intl.h"
#include "langhooks.h"
#include "opts.h"
#include "output.h"
#include "plugin.h"
#include "spellcheck.h"
#include "toplev.h"
#include "tree-iterator.h"
#include "alloc-pool.h"
#include "symbol-summary.h"
#include "tree-vrp.h"
#if BUILDING_GCC_MAJOR >= 14
#include "ipa-cp.h"
#endif
#include "ipa-prop.h"
#include "ipa-fnsummary.h"
#include "ipa-inline.h"
#if BUILDING_GCC_MAJOR >= 12
#include "value-query.h"
#endif

/* On AArch64, the core that the current function is tuned for.  */
#if BUILDING_GCC_MAJOR >= 13
#define RANGESPLIT_AARCH64_TUNED_CORE selected_tune
#else
#define RANGESPLIT_AARCH64_TUNED_CORE explicit_tune_core
#endif

/* Its header includes one that is not installed with the others.  */
bool supportable_convert_operation (tree_code, tree, tree, tree_code *);

namespace rangesplit {

/* For the tables of admitted forms and of faults.  */
constexpr int gcc_major_version = BUILDING_GCC_MAJOR;

/* Whether, at -O2 or above, the user has turned the loop vectorizer off.  */

inline bool
loop_vectorizer_turned_off ()
{
#if BUILDING_GCC_MAJOR >= 12
  return !flag_tree_loop_vectorize;
#else
  /* It is off by default, and -fno-tree-vectorize leaves no other trace than on
     the command line.  Where that says too little, assume the option.  */
  if (flag_tree_loop_vectorize)
    return false;
  return in_lto_p || global_options_set.x_flag_tree_loop_vectorize
	 || lookup_attribute ("optimize", DECL_ATTRIBUTES (cfun->decl))
	 || std::any_of (save_decoded_options,
			 save_decoded_options + save_decoded_options_count,
			 [] (const cl_decoded_option &option) {
			   return option.opt_index == OPT_ftree_vectorize;
			 });
#endif
}

/* Whether the ARRAY_REF ELEMENT may lie beyond its array's declared end.  */

inline bool
flexible_array_p (tree element)
{
#if BUILDING_GCC_MAJOR >= 13
  return array_ref_flexible_size_p (element);
#else
  return array_at_struct_end_p (element);
#endif
}

/* Set *MIN and *MAX to the bounds that GCC has recorded for the integer SSA
   name NAME, if it has.  */

inline bool
recorded_range (tree name, wide_int *min, wide_int *max)
{
#if BUILDING_GCC_MAJOR >= 12
  int_range_max range;
  if (!get_global_range_query ()->range_of_expr (range, name)
      || range.undefined_p ())
    return false;
  *min = range.lower_bound ();
  *max = range.upper_bound ();
  return true;
#else
  return get_range_info (name, min, max) == VR_RANGE;
#endif
}

/* Record that the new SSA name NAME lies between the constants MIN and MAX.  */

inline void
record_range (tree name, tree min, tree max)
{
  set_range_info (name, int_range<1> (TREE_TYPE (name), wi::to_wide (min),
				      wi::to_wide (max)));
}

/* The loops of the current function, in the order that FLAGS, a set of
   li_flags, asks for.  */

inline std::vector<class loop *>
loops_of_function (unsigned flags)
{
  std::vector<class loop *> loops;
#if BUILDING_GCC_MAJOR >= 12
  for (class loop *loop : loops_list (cfun, flags))
    loops.push_back (loop);
#else
  class loop *loop;
  FOR_EACH_LOOP (loop, flags)
  loops.push_back (loop);
#endif
  return loops;
}

/* Run the vectorizer's analysis on LOOP.  The caller owns the result, which is
   null on failure.  */

inline loop_vec_info
analyze_for_vectorizer (class loop *loop, vec_info_shared *shared)
{
#if BUILDING_GCC_MAJOR >= 14
  return vect_analyze_loop (loop, vect_loop_vectorized_call (loop), shared);
#else
  return vect_analyze_loop (loop, shared);
#endif
}

/* Detach the analyses of the vector epilogues from INFO, and return them.  */

inline std::vector<loop_vec_info>
take_epilogues (loop_vec_info info)
{
  std::vector<loop_vec_info> epilogues;
#if BUILDING_GCC_MAJOR >= 15
  while ((info = std::exchange (info->epilogue_vinfo, nullptr)))
    epilogues.push_back (info);
#else
  for (loop_vec_info epilogue : info->epilogue_vinfos)
    epilogues.push_back (epilogue);
  info->epilogue_vinfos.truncate (0);
#endif
  return epilogues;
}

/* How many times the target asks to unroll the vector loop of INFO.  */

inline unsigned
vector_unrolling ([[maybe_unused]] loop_vec_info info)
{
#if BUILDING_GCC_MAJOR >= 12
  return info->suggested_unroll_factor;
#else
  return 1;
#endif
}

/* Have WATCHER called whenever the vectorizer starts to cost a loop, with its
   analysis so far where GCC passes that.  Null ends the watch.  */

inline void
watch_vectorizer (void (*watcher) (class loop *, loop_vec_info))
{
  static decltype (watcher) current;
#if BUILDING_GCC_MAJOR >= 12
  auto &hook = targetm.vectorize.create_costs;
  static auto *const original = hook;
  auto *wrapper = +[] (vec_info *info, bool for_scalar) {
    if (loop_vec_info of_loop = dyn_cast<loop_vec_info> (info))
      current (LOOP_VINFO_LOOP (of_loop), of_loop);
    return original (info, for_scalar);
  };
#else
  auto &hook = targetm.vectorize.init_cost;
  static auto *const original = hook;
  auto *wrapper = +[] (class loop *loop) {
    if (loop)
      current (loop, nullptr);
    return original (loop);
  };
#endif
  current = watcher;
  hook = watcher ? wrapper : original;
}

/* Whether the vectorizer can run a loop on partial vectors, given masks.  Until
   GCC 14 these must be predicates like SVE's, and not integers.  */

inline bool
partial_vectors_supported ()
{
  if (BUILDING_GCC_MAJOR >= 14)
    return true;
  auto_vector_modes modes;
  targetm.vectorize.autovectorize_vector_modes (&modes, true);
  for (machine_mode mode : modes)
    if (machine_mode mask; targetm.vectorize.get_mask_mode (mode).exists (&mask)
			   && GET_MODE_CLASS (mask) == MODE_VECTOR_BOOL)
      return true;
  return false;
}

/* Whether the cost model of -O2 lets a vector loop leave a remainder.  */
constexpr bool very_cheap_allows_epilogues = BUILDING_GCC_MAJOR >= 15;

/* Whether partial vectors mask floating-point arithmetic that can trap.  */
constexpr bool vectorizer_masks_arithmetic = BUILDING_GCC_MAJOR >= 14;

/* Whether the vectorizer takes loops with several exits.  */
constexpr bool vectorizer_allows_early_exits = BUILDING_GCC_MAJOR >= 14;

inline bool
saturating_call_p ([[maybe_unused]] const gimple *stmt)
{
#if BUILDING_GCC_MAJOR >= 15
  return gimple_call_internal_p (stmt, IFN_SAT_ADD)
	 || gimple_call_internal_p (stmt, IFN_SAT_SUB);
#else
  return false;
#endif
}

/* "RESULT = MASK ? *ADDRESS : anything", as if-conversion writes it.  */

inline gcall *
build_masked_load (tree result, tree address, tree alignment, tree mask)
{
#if BUILDING_GCC_MAJOR >= 15
  gcall *load
      = gimple_build_call_internal (IFN_MASK_LOAD, 4, address, alignment, mask,
				    build_zero_cst (TREE_TYPE (result)));
#else
  gcall *load
      = gimple_build_call_internal (IFN_MASK_LOAD, 3, address, alignment, mask);
#endif
  gimple_call_set_lhs (load, result);
  gimple_call_set_nothrow (load, true);
  return load;
}

/* Keep GCC from warning that the access STMT leaves its object.  */

inline void
silence_overflow (gimple *stmt)
{
#if BUILDING_GCC_MAJOR >= 12
  suppress_warning (stmt, OPT_Wstringop_overflow_);
#else
  if (gimple_vdef (stmt))
    gimple_set_no_warning (stmt, true);
#endif
}

/* Keep GCC from any warning about the memory that STMT reaches.  */

inline void
silence_accesses (gimple *stmt)
{
  auto silence = [] (auto *what) {
#if BUILDING_GCC_MAJOR >= 12
    suppress_warning (what);
#else
    if constexpr (std::is_same_v<decltype (what), tree>)
      TREE_NO_WARNING (what) = 1;
    else
      gimple_set_no_warning (what, true);
#endif
  };
  silence (stmt);
  for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
    for (tree part = gimple_op (stmt, i); part && REFERENCE_CLASS_P (part);
	 part = TREE_OPERAND (part, 0))
      silence (part);
}

/* The costs that INFO found for one scalar and for one vector iteration.  */

inline std::pair<unsigned, unsigned>
iteration_costs (loop_vec_info info)
{
#if BUILDING_GCC_MAJOR >= 12
  return { info->scalar_costs->total_cost (),
	   info->vector_costs->body_cost () };
#else
  return { info->single_scalar_iteration_cost, info->vec_inside_cost };
#endif
}

/* Have HANDLER called before GCC reports an internal error.  */

template <typename Handler>
void
set_crash_handler (Handler handler)
{
#if BUILDING_GCC_MAJOR >= 16
  global_dc->set_internal_error_callback (handler);
#elif BUILDING_GCC_MAJOR >= 14
  global_dc->m_internal_error = handler;
#else
  global_dc->internal_error = handler;
#endif
}

} // namespace rangesplit

#endif
