/* Loops that GCC is known to vectorize wrongly, and that no rewriting mends.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/find/faulty-forms.h"
#include "gimple-passes/analysis/flat-loop.h"
#include "gimple-passes/analysis/record-stream.h"
#include "gimple-passes/analysis/vectorizer.h"
#include "gimple-passes/find/overreads.h"
#include "gimple-passes/find/reorderings.h"

namespace rangesplit {

static std::vector<gphi *>
carried_values (class loop *loop)
{
  std::vector<gphi *> phis;
  for (auto gsi = gsi_start_nonvirtual_phis (loop->header); !gsi_end_p (gsi);
       gsi_next_nonvirtual_phi (&gsi))
    phis.push_back (gsi.phi ());
  return phis;
}

/* Whether LOOP may skip steps of a floating-point reduction.  Vector code makes
   them with a neutral operand, and where the rounding mode or signalling NaNs
   count there is none.  */

static bool
pads_inexactly_p (class loop *loop)
{
  if (vect_loop_vectorized_call (loop))
    for (gphi *phi : carried_values (loop))
      if (tree type = TREE_TYPE (gimple_phi_result (phi));
	  SCALAR_FLOAT_TYPE_P (type) && !neutral_operand (PLUS_EXPR, type))
	return true;
  return false;
}

/* Of several selections the vectorizer heeds one.  It makes several steps in
   the order of their operands in memory, even if they must not be regrouped. */

static bool
steps_get_mixed_p (const reduction &sum)
{
  bool in_order = FLOAT_TYPE_P (TREE_TYPE (sum.next)) && !flag_associative_math;
  return sum.steps.size () > 1
	 && (in_order
	     || std::any_of (
		 sum.steps.begin (), sum.steps.end (),
		 [] (auto &step) { return step.code == COND_EXPR; }));
}

/* Whether the value of PHI is combined with itself on its way round, as in
   "s *= s", which the vectorizer takes for a reduction.  */

static bool
meets_itself_p (gphi *phi)
{
  class loop *loop = loop_containing_stmt (phi);
  tree name = gimple_phi_result (phi);
  while (TREE_CODE (name) == SSA_NAME)
    {
      auto *stmt = safe_dyn_cast<gassign *> (only_reader (loop, name));
      if (!stmt)
	return false;
      if (gimple_assign_rhs1 (stmt) == gimple_assign_rhs2 (stmt))
	return true;
      name = gimple_assign_lhs (stmt);
    }
  return false;
}

/* GCC 12 crashes on a reduction by fmin or fmax that takes several vectors.  */

static bool
has_called_step_p (const reduction &sum)
{
  return vectorizer_crashes_on_fmax
	 && std::any_of (sum.steps.begin (), sum.steps.end (), [] (auto &step) {
	      return is_gimple_call (step.stmt) && !step.idle_when;
	    });
}

/* Whether PHI counts in a type that does not fill its mode.  */

static bool
odd_counter_p (gphi *phi)
{
  tree name = gimple_phi_result (phi);
  return INTEGRAL_TYPE_P (TREE_TYPE (name))
	 && !type_has_mode_precision_p (TREE_TYPE (name))
	 && !reduction::of (loop_containing_stmt (phi), phi);
}

/* Where SUM shares a vector, its steps are regrouped and may lose their signs.
 */

static bool
subtracts_in_steps_p (const reduction &sum)
{
  return sum.steps.size () > 1
	 && std::any_of (sum.steps.begin (), sum.steps.end (),
			 [] (auto &step) { return step.code == MINUS_EXPR; });
}

/* Where SUMS share a vector, one that is read in another type than it is
   carried in comes from the wrong lanes.  */

static bool
lanes_get_mixed_p (class loop *loop, const std::vector<reduction> &sums)
{
  if (sums.size () < 2
      || std::all_of (sums.begin (), sums.end (),
		      [] (auto &sum) { return sum.complete.size () == 1; }))
    return false;
  outcome<flat_loop> flat = flat_loop::of (loop);
  if (!flat)
    return true;
  if (!flat->strided_p () && !flat->interleaved_p ())
    return false;
  for (const reduction &sum : sums)
    for (tree result : flat->results)
      if (result != sum.next && sum.complete.count (result))
	return true;
  return false;
}

/* The fields of STREAM are loaded as if they lay side by side, and in the order
   of the loads that their masks come from.  */

static bool
masks_wrong_fields_p (const record_stream &stream)
{
  tree step = stream.address.step;
  return stream.masked && stream.fields.size () > 1
	 && (!tree_fits_shwi_p (step)
	     || abs_hwi (tree_to_shwi (step)) > stream.size);
}

/* Where RESULTS values share a vector and need only part of a long record, that
   part is picked out in stages, and a stage may take the wrong half.  */

static bool
picks_wrong_half_p (const record_stream &stream, HOST_WIDE_INT results)
{
  constexpr HOST_WIDE_INT short_record = 4;
  tree step = stream.address.step;
  return results > 1 && HOST_WIDE_INT (stream.fields.size ()) > results
	 && tree_fits_shwi_p (step)
	 && abs_hwi (tree_to_shwi (step)) > short_record * stream.size;
}

/* Whether the address of MEMORY moves through LOOP with a value of an unsigned
   type that is narrower than an address.  */

static bool
has_short_unsigned_index_p (class loop *loop, tree memory)
{
  std::set<tree> seen;
  for (std::vector<tree> open = names_in (memory); !open.empty ();)
    {
      tree name = open.back ();
      open.pop_back ();
      if (!seen.insert (name).second || expr_invariant_in_loop_p (loop, name))
	continue;
      if (TYPE_UNSIGNED (TREE_TYPE (name))
	  && TYPE_PRECISION (TREE_TYPE (name)) < TYPE_PRECISION (sizetype))
	return true;
      if (auto *step = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (name)))
	for (unsigned i = 1; i < gimple_num_ops (step); i++)
	  for (tree operand : names_in (gimple_op (step, i)))
	    open.push_back (operand);
    }
  return false;
}

/* A stream with gaps may be gathered or scattered, at offsets from the first
   lane that have the type of its index.  Negative ones then lose their sign. */

static bool
gathers_backwards_unsigned_p (class loop *loop)
{
  /* x86 gathers through builtins, and never a stream with a fixed step.  */
  if (!partial_vectors_supported () || targetm.vectorize.builtin_gather)
    return false;
  assumed_finite as_vectorizer (loop);
  for (gimple *stmt : statements_of (blocks_of (loop)))
    if (std::optional<innermost_loop_behavior> at = even_address (loop, stmt))
      {
	tree memory = memory_of (stmt);
	if ((!tree_fits_shwi_p (at->step)
	     || tree_to_shwi (at->step)
		    < -int_size_in_bytes (TREE_TYPE (memory)))
	    && has_short_unsigned_index_p (loop, memory))
	  return true;
      }
  return false;
}

std::optional<refusal>
why_vectorized_wrongly (class loop *loop)
{
  if (pads_inexactly_p (loop))
    return refusal{ "no operand leaves the reduction unchanged" };
  if (may_overread_p (loop))
    return refusal{ "GCC would read beyond an interleaved stream" };
  if (may_reorder_dependence_p (loop))
    return refusal{ "GCC would reorder interleaved accesses to one element" };
  if (gathers_backwards_unsigned_p (loop))
    return refusal{ "GCC would take a step backwards for a long one forwards" };
  if (vectorizer_misplaces_masked_fields
      && any_loaded_p (loop, masks_wrong_fields_p))
    return refusal{ "this GCC would load the wrong fields under a condition" };
  if (vectorizer_permutes_in_stages && any_group_p (loop, picks_wrong_half_p))
    return refusal{ "this GCC would load the wrong fields of a long record" };
  std::vector<reduction> sums = reductions_of (loop);
  if (lanes_get_mixed_p (loop, sums))
    return refusal{ "GCC would mix up interleaved sums" };
  if (!vectorizer_mishandles_cycles)
    return std::nullopt;

  std::vector<gphi *> phis = carried_values (loop);
  if (std::any_of (phis.begin (), phis.end (), odd_counter_p))
    return refusal{ "this GCC cannot count in a bit-field" };
  if (std::any_of (phis.begin (), phis.end (), meets_itself_p)
      || std::any_of (sums.begin (), sums.end (), steps_get_mixed_p)
      || std::any_of (sums.begin (), sums.end (), has_called_step_p)
      || (sums.size () > 1
	  && std::any_of (sums.begin (), sums.end (), subtracts_in_steps_p)))
    return refusal{ "this GCC would get the reduction wrong" };
  return std::nullopt;
}

} // namespace rangesplit
