/* A loop as the vectorizer meets it: one block, with a known trip count.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/vector/flat-loop.h"
#include "gimple-passes/model/loop-shape.h"
#include "gimple-passes/model/source-terms.h"
#include "gimple-passes/vector/distance.h"
#include "gimple-passes/model/aliasing.h"

namespace rangesplit {

/* Sums of fixed steps and of offsets up to this cannot wrap.  */
constexpr HOST_WIDE_INT max_offset = 1 << 26;

/* The accesses are compared in pairs.  */
constexpr unsigned max_accesses = 128;

static bool
small_constant_p (tree value, HOST_WIDE_INT limit)
{
  return tree_fits_shwi_p (value)
	 && IN_RANGE (tree_to_shwi (value), -limit, limit);
}

static bool
masks_other_address_space_p (const gimple *stmt)
{
  if (!masked_access_p (stmt))
    return false;
  tree pointer = TREE_TYPE (gimple_call_arg (stmt, 0));
  return !ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (TREE_TYPE (pointer)));
}

bool
flat_loop::vector_only_p () const
{
  return std::any_of (statements.begin (), statements.end (),
		      rangesplit::vector_only_p);
}

bool
flat_loop::only_reductions_leave_p () const
{
  return std::all_of (results.begin (), results.end (), [&] (tree result) {
    return std::any_of (
	reductions.begin (), reductions.end (),
	[&] (auto &sum) { return sum.complete.count (result); });
  });
}

bool
flat_loop::defines_p (tree value) const
{
  return TREE_CODE (value) == SSA_NAME
	 && gimple_bb (SSA_NAME_DEF_STMT (value)) == loop->header;
}

const memory_access *
flat_loop::access_of (const gimple *stmt) const
{
  for (const memory_access &access : accesses)
    if (access.stmt == stmt)
      return &access;
  return nullptr;
}

HOST_WIDE_INT
flat_loop::step_of (const memory_access &access) const
{
  return access.stream ? tree_to_shwi (streams[*access.stream].step) : 0;
}

bool
flat_loop::moves_p (const memory_access &access) const
{
  return access.stream && !integer_zerop (streams[*access.stream].step);
}

bool
flat_loop::strided_p () const
{
  return std::any_of (
      streams.begin (), streams.end (),
      [] (const progression &each) { return !each.fixed_step (); });
}

bool
flat_loop::interleaved_p () const
{
  return !strided_p ()
	 && std::any_of (accesses.begin (), accesses.end (),
			 [&] (auto &access) {
			   return abs_hwi (step_of (access)) > access.size;
			 });
}

bool
flat_loop::needs_shuffles_p () const
{
  if (!interleaved_p ())
    return false;
  std::set<std::pair<HOST_WIDE_INT, HOST_WIDE_INT>> kinds;
  std::map<unsigned, std::set<HOST_WIDE_INT>> offsets;
  for (const memory_access &each : accesses)
    if (each.stream && moves_p (each))
      {
	kinds.emplace (step_of (each), each.size);
	offsets[*each.stream].insert (each.offset);
      }
  HOST_WIDE_INT fields = kinds.begin ()->first / kinds.begin ()->second;
  return kinds.size () > 1 || (!pow2p_hwi (fields) && fields != 3)
	 || std::any_of (offsets.begin (), offsets.end (), [&] (auto &each) {
	      return HOST_WIDE_INT (each.second.size ()) != fields;
	    });
}

unsigned
flat_loop::fields_in_a_step () const
{
  if (interleaved_p () && !needs_shuffles_p ())
    for (const memory_access &each : accesses)
      if (moves_p (each))
	return step_of (each) / each.size;
  return 1;
}

bool
flat_loop::may_alias_p (const memory_access &earlier,
			const memory_access &later) const
{
  return may_observe_p (later.ref.get (), earlier.ref.get (), loop);
}

/* A statement overtakes the earlier iterations of those after it, and a load
   from a fixed address overtakes everything.  */

bool
flat_loop::may_conflict_p (const memory_access &a, const memory_access &b) const
{
  if (!a.writes_p () && !b.writes_p ())
    return false;
  const memory_access &first = *std::min (&a, &b);
  const memory_access &second = *std::max (&a, &b);
  return second.stream && !moves_p (second) ? may_alias_p (first, second)
					    : may_alias_p (second, first);
}

/* Whether the way from the block TEST into LOOP computes nothing.  */

static bool
entered_directly_p (class loop *loop, basic_block test)
{
  for (basic_block bb = loop_preheader_edge (loop)->src; bb != test;
       bb = single_pred (bb))
    if (!single_pred_p (bb) || phi_nodes (bb)
	|| !statements_of ({ bb }).empty ())
      return false;
  return true;
}

static std::optional<refusal>
find_versions (flat_loop &flat)
{
  flat.scalar = flat.loop;
  flat.version_test = vect_loop_vectorized_call (flat.loop);
  if (!flat.version_test)
    return std::nullopt;

  basic_block test = gimple_bb (flat.version_test);
  flat.scalar
      = get_loop (cfun, tree_to_shwi (gimple_call_arg (flat.version_test, 1)));
  if (!flat.scalar || !single_exit (flat.scalar)
      || single_exit (flat.scalar)->dest != single_exit (flat.loop)->dest
      || !entered_directly_p (flat.loop, test)
      || !entered_directly_p (flat.scalar, test))
    return refusal{ "the loop has two versions that differ in form" };
  return std::nullopt;
}

static std::optional<refusal>
find_count (flat_loop &flat)
{
  tree_niter_desc latch_runs;
  if (!number_of_iterations_exit (flat.loop, single_exit (flat.loop),
				  &latch_runs, false)
      || TYPE_PRECISION (TREE_TYPE (latch_runs.niter))
	     > TYPE_PRECISION (sizetype))
    return refusal{ "the trip count is not known on entry" };

  /* Adding 1 before widening undoes the subtraction in most counts.  */
  tree type = TREE_TYPE (latch_runs.niter);
  widest_int most;
  if (TYPE_PRECISION (type) < TYPE_PRECISION (sizetype)
      && !(max_loop_iterations (flat.loop, &most)
	   && wi::ltu_p (most, wi::to_widest (TYPE_MAX_VALUE (type)))))
    type = sizetype;
  tree count
      = fold_build2 (PLUS_EXPR, type, fold_convert (type, latch_runs.niter),
		     build_one_cst (type));
  flat.count = fold_build3 (COND_EXPR, sizetype, latch_runs.may_be_zero,
			    size_one_node, fold_convert (sizetype, count));
  return std::nullopt;
}

/* Give ACCESS its stream, which is WANTED.  A plain load may join one whose
   base has the same terms in another order.  */

static void
join_stream (flat_loop &flat, memory_access &access, const progression &wanted)
{
  std::vector<progression> &all = flat.streams;
  auto found = std::find_if (all.begin (), all.end (), [&] (auto &each) {
    return operand_equal_p (each.step, wanted.step)
	   && operand_equal_p (each.base, wanted.base);
  });
  if (found == all.end () && !access.writes_p () && !access.conditional_p ()
      && wanted.fixed_step () == access.size)
    for (const memory_access &other : flat.accesses)
      if (other.stream && !other.writes_p () && !other.conditional_p ()
	  && other.size == access.size
	  && all[*other.stream].fixed_step () == access.size
	  && integer_zerop (
	      difference (wanted.base, all[*other.stream].base).expr))
	{
	  found = all.begin () + *other.stream;
	  break;
	}

  access.stream = found - all.begin ();
  if (found == all.end ())
    all.push_back (wanted);
}

static std::optional<refusal>
add_access (flat_loop &flat, gimple *stmt)
{
  refusal irregular
      = { "an address does not advance by the same step in each iteration" };
  auto_vec<data_reference_p> refs;
  bool analyzed = find_data_references_in_stmt (flat.loop, stmt, &refs);
  if (!analyzed || refs.length () != 1)
    {
      for (data_reference *ref : refs)
	free_data_ref (ref);
      return naming (stmt, irregular);
    }

  data_reference *ref = refs[0];
  tree type = TREE_TYPE (DR_REF (ref));
  memory_access access = {
    stmt, { ref, free_data_ref }, std::nullopt, 0, int_size_in_bytes (type)
  };
  if (!is_gimple_reg_type (type)
      || contains_bitfld_component_ref_p (DR_REF (ref))
      || !ADDR_SPACE_GENERIC_P (address_space_of (DR_REF (ref)))
      || masks_other_address_space_p (stmt))
    return naming (
	stmt, refusal{ "the loop accesses memory that is not a plain number" });

  if (!DR_STEP (ref))
    {
      if (access.writes_p () || access.conditional_p ())
	return naming (stmt, irregular);
    }
  else if (!small_constant_p (DR_INIT (ref), max_offset)
	   || (integer_zerop (DR_STEP (ref))
	       && (access.writes_p () || access.conditional_p ())))
    return naming (stmt, irregular);
  else
    {
      tree base
	  = fold_build_pointer_plus (DR_BASE_ADDRESS (ref), DR_OFFSET (ref));
      access.offset = tree_to_shwi (DR_INIT (ref));
      join_stream (flat, access,
		   { base, fold_convert (ssizetype, DR_STEP (ref)) });
    }
  flat.accesses.push_back (access);
  return std::nullopt;
}

/* Whether A and B, which GCC takes to be unrelated, could turn out to be fields
   of one interleaved group once their addresses are rewritten.  The vectorizer
   would then reorder them in ways that no test has allowed for.  */

static bool
may_join_p (const flat_loop &flat, const memory_access &a,
	    const memory_access &b)
{
  if (!flat.moves_p (a) || !flat.moves_p (b) || a.writes_p () != b.writes_p ())
    return false;
  const progression &x = flat.streams[*a.stream], &y = flat.streams[*b.stream];
  return abs_hwi (x.fixed_step ().value_or (0)) != a.size
	 && operand_equal_p (x.step, y.step)
	 && !(operand_equal_p (DR_BASE_ADDRESS (a.ref), DR_BASE_ADDRESS (b.ref))
	      && operand_equal_p (DR_OFFSET (a.ref), DR_OFFSET (b.ref)))
	 && TREE_CODE (difference (x.base, y.base).expr) == INTEGER_CST;
}

static std::optional<refusal>
find_accesses (flat_loop &flat)
{
  for (gimple *stmt : statements_of ({ flat.loop->header }))
    {
      if (gimple_clobber_p (stmt) || is_a<gcond *> (stmt))
	continue;
      bool plain = is_gimple_assign (stmt) || masked_access_p (stmt);
      if (!plain
	  && (!is_gimple_call (stmt) || gimple_vuse (stmt)
	      || gimple_has_side_effects (stmt)))
	return naming (
	    stmt, refusal{ "the loop calls a function that has side effects" });
      if (gimple_vuse (stmt))
	if (std::optional<refusal> why = add_access (flat, stmt))
	  return why;
      if (flat.accesses.size () > max_accesses)
	return refusal{ "the loop has more than "
			+ std::to_string (max_accesses) + " accesses" };
    }

  for (auto a = flat.accesses.begin (); a != flat.accesses.end (); ++a)
    for (auto b = a + 1; b != flat.accesses.end (); ++b)
      if (may_join_p (flat, *a, *b))
	return naming (
	    b->stmt,
	    refusal{ "one interleaved stream is reached in two ways" });

  /* Memory is finite, so such an access also shows that COUNT has not wrapped.
     A variable step may be zero, but 2^64 iterations take too long to end.  */
  for (const memory_access &access : flat.accesses)
    if (flat.moves_p (access) && !access.conditional_p ()
	&& (flat.streams[*access.stream].fixed_step ()
	    || TYPE_PRECISION (sizetype) >= 64))
      return std::nullopt;
  return refusal{ "the loop does not walk through memory in every iteration" };
}

static void
find_results (flat_loop &flat)
{
  edge exit = single_exit (flat.loop);
  for (auto gsi = gsi_start_phis (exit->dest); !gsi_end_p (gsi);
       gsi_next (&gsi))
    {
      tree value = PHI_ARG_DEF_FROM_EDGE (gsi.phi (), exit);
      if (!flat.defines_p (value) || virtual_operand_p (value))
	continue;
      if (std::optional<progression> counts = progression_of (flat.loop, value))
	flat.counting_results.emplace_back (value, *counts);
      else
	flat.results.push_back (value);
    }
}

/* The SSA names that STMT needs, other than to address a stream.  */

static std::vector<tree>
inputs_of (const flat_loop &flat, gimple *stmt)
{
  std::vector<tree> inputs;
  const memory_access *access = flat.access_of (stmt);
  if (!access || !access->stream)
    {
      ssa_op_iter operands;
      tree name;
      FOR_EACH_SSA_TREE_OPERAND (name, stmt, operands, SSA_OP_USE)
	inputs.push_back (name);
    }
  else if (access->conditional_p ())
    for (unsigned i = 1; i < argument_count (stmt); i++)
      inputs.push_back (argument_of (stmt, i));
  else if (access->writes_p ())
    inputs.push_back (gimple_assign_rhs1 (stmt));
  return inputs;
}

static std::optional<refusal>
find_statements (flat_loop &flat)
{
  std::set<tree> needed (flat.results.begin (), flat.results.end ());
  std::vector<std::pair<tree, progression>> counters;
  for (auto gsi = gsi_start_phis (flat.loop->header); !gsi_end_p (gsi);
       gsi_next (&gsi))
    {
      tree name = gimple_phi_result (gsi.phi ());
      if (virtual_operand_p (name))
	continue;
      if (std::optional<progression> counts = progression_of (flat.loop, name))
	counters.emplace_back (name, *counts);
      else if (std::optional<reduction> sum
	       = reduction::of (flat.loop, gsi.phi ()))
	{
	  needed.insert (sum->complete.begin (), sum->complete.end ());
	  flat.reductions.push_back (*sum);
	}
      else
	return naming (
	    gsi.phi (),
	    refusal{ "a value that passes from one iteration to the next is "
		     "neither a counter nor a simple reduction" });
    }

  std::vector<gimple *> all = statements_of ({ flat.loop->header });
  for (auto stmt = all.rbegin (); stmt != all.rend (); ++stmt)
    if (!gimple_clobber_p (*stmt)
	&& (gimple_vdef (*stmt) || needed.count (gimple_get_lhs (*stmt))))
      {
	flat.statements.push_back (*stmt);
	for (tree input : inputs_of (flat, *stmt))
	  needed.insert (input);
      }
  std::reverse (flat.statements.begin (), flat.statements.end ());

  for (const auto &counter : counters)
    if (needed.count (counter.first))
      flat.counters.push_back (counter);
  return std::nullopt;
}

static void
find_scalar_counters (flat_loop &flat)
{
  flat.resumable = flat.reductions.empty () || flat.scalar == flat.loop;
  for (auto gsi = gsi_start_nonvirtual_phis (flat.scalar->header);
       !gsi_end_p (gsi); gsi_next_nonvirtual_phi (&gsi))
    if (std::optional<progression> counts
	= progression_of (flat.scalar, gimple_phi_result (gsi.phi ())))
      flat.scalar_counters.emplace_back (gsi.phi (), *counts);
    else
      flat.resumable &= flat.scalar == flat.loop;
}

/* GCC's analyses write these in terms of earlier values, which may have been
   overwritten by the time that the loop starts.  */

static bool
computable_ahead_p (const flat_loop &flat)
{
  std::vector<tree> expressions = { flat.count };
  auto add = [&] (const auto &each) {
    expressions.insert (expressions.end (), { each.base, each.step });
  };
  for (const progression &each : flat.streams)
    add (each);
  for (const auto &each : flat.counters)
    add (each.second);
  for (const auto &each : flat.scalar_counters)
    add (each.second);
  for (const auto &each : flat.counting_results)
    add (each.second);
  return std::none_of (expressions.begin (), expressions.end (),
		       contains_abnormal_ssa_name_p);
}

outcome<flat_loop>
flat_loop::of (class loop *loop)
{
  edge exit = single_exit (loop);
  if (loop->num_nodes != 2 || !exit || exit->src != loop->header
      || (exit->flags & EDGE_COMPLEX) || !empty_block_p (loop->latch)
      || phi_nodes (loop->latch))
    return refusal{ "the loop has a branch or a second exit" };
  if (outcome<loop_shape> shape = loop_shape::of (loop); !shape)
    return shape.why ();
  if ((loop_preheader_edge (loop)->flags | exit->flags) & EDGE_IRREDUCIBLE_LOOP)
    return refusal{ "a jump leads into the middle of the loop around it" };

  flat_loop flat = {};
  flat.loop = loop;
  for (auto find : { find_versions, find_count, find_accesses })
    if (std::optional<refusal> why = find (flat))
      return *why;
  find_results (flat);
  if (std::optional<refusal> why = find_statements (flat))
    return *why;
  find_scalar_counters (flat);
  if (!computable_ahead_p (flat))
    return refusal{ "an address or a count comes from a variable that lives "
		    "across a setjmp or a computed goto" };
  return flat;
}

} // namespace rangesplit
