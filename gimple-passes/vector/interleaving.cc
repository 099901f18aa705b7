/* Running several iterations of a vectorized loop at a time, when it is long.

     if (repeats >= 64)
       {
	 for (i = repeats / 4; i != 0; i--)
	   four iterations, each with its own accumulators;
	 combine the accumulators;
	 a copy of the loop, for the rest;
       }
     else
       the loop;

   This follows the vectorizer, which thus meets no new form.  The statements
   keep their order, and only exact operations on integers are regrouped.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/vector/interleaving.h"
#include "gimple-passes/emit/copier.h"
#include "gimple-passes/emit/free-loop.h"
#include "gimple-passes/math/word.h"
#include "gimple-passes/model/loop-shape.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/model/vectorizability.h"

namespace rangesplit {
namespace {

/* From here on the gain outweighs two more branches that may be mispredicted.
   For a sum over each row of a nest, they seldom are.  */
constexpr unsigned least_repeats_alone = 64, least_repeats_in_rows = 24;

/* In vector instructions: the longest bodies that get four copies, and two.  */
constexpr unsigned longest_for_four = 6, longest_for_two = 12;

/* A loop with no accumulator saves only its control.  That shows if it is short
   and has few streams; more would take registers from its short calls.  */
constexpr size_t most_plain_streams = 2;

/* The numbers of the loops that have been noted, and their function.  */
std::set<int> noted_loops;
unsigned noted_function;

/* How STMT folds a value into the accumulator SO_FAR: NOP_EXPR if it only
   changes its sign, and ERROR_MARK if it does something else.  */

tree_code
folding_of (gimple *stmt, tree so_far)
{
  if (!is_gimple_assign (stmt) || gimple_vuse (stmt))
    return ERROR_MARK;
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  if (!VECTOR_INTEGER_TYPE_P (type)
      || TYPE_MODE (type) != TYPE_MODE (TREE_TYPE (so_far)))
    return ERROR_MARK;
  switch (tree_code code = gimple_assign_rhs_code (stmt))
    {
    case PLUS_EXPR:
    case MIN_EXPR:
    case MAX_EXPR:
    case BIT_AND_EXPR:
    case BIT_IOR_EXPR:
    case BIT_XOR_EXPR:
      return code;
    case MINUS_EXPR:
      return gimple_assign_rhs1 (stmt) == so_far ? PLUS_EXPR : ERROR_MARK;
    case DOT_PROD_EXPR:
    case SAD_EXPR:
      return gimple_assign_rhs3 (stmt) == so_far ? PLUS_EXPR : ERROR_MARK;
    case NOP_EXPR:
    case VIEW_CONVERT_EXPR:
      return NOP_EXPR;
    default:
      return ERROR_MARK;
    }
}

/* The one operation by which LOOP accumulates in PHI, if nothing else in it
   reads the value on its way.  */

std::optional<tree_code>
accumulation_in (class loop *loop, gphi *phi)
{
  tree value = gimple_phi_result (phi);
  if (!VECTOR_INTEGER_TYPE_P (TREE_TYPE (value))
      || VECTOR_BOOLEAN_TYPE_P (TREE_TYPE (value)))
    return std::nullopt;
  std::set<tree_code> codes;
  for (;;)
    {
      std::vector<gimple *> users = users_within (loop, value);
      if (users.size () != 1)
	return std::nullopt;
      if (users[0] == phi)
	break;
      tree_code code = folding_of (users[0], value);
      if (code == ERROR_MARK)
	return std::nullopt;
      codes.insert (code);
      value = gimple_assign_lhs (users[0]);
    }
  bool changes_sign = codes.erase (NOP_EXPR);
  if (codes.size () != 1
      || (changes_sign && (codes.count (MIN_EXPR) || codes.count (MAX_EXPR))))
    return std::nullopt;
  return *codes.begin ();
}

std::optional<ramp>
counting_of (class loop *loop, gphi *phi)
{
  tree name = gimple_phi_result (phi);
  affine_iv counts;
  if (virtual_operand_p (name) || FLOAT_TYPE_P (TREE_TYPE (name))
      || element_precision (name) > TYPE_PRECISION (sizetype)
      || !simple_iv (loop, loop, name, &counts, false)
      || TREE_CODE (counts.step) != INTEGER_CST)
    return std::nullopt;
  return ramp{ fold_convert (
		   TREE_TYPE (name),
		   PHI_ARG_DEF_FROM_EDGE (phi, loop_preheader_edge (loop))),
	       wi::to_wide (counts.step).to_shwi () };
}

size_t
streams_of (const interleaving &plan)
{
  std::set<tree> starts;
  for (const auto &[name, line] : plan.counters)
    if (POINTER_TYPE_P (TREE_TYPE (name)))
      starts.insert (
	  PHI_ARG_DEF_FROM_EDGE (as_a<gphi *> (SSA_NAME_DEF_STMT (name)),
				 loop_preheader_edge (plan.loop)));
  return starts.size ();
}

/* The vector instructions among BODY, or 0 if it has something slow, beside
   which the control of a loop costs nothing.  */

unsigned
vector_instructions_in (const std::vector<gimple *> &body)
{
  unsigned count = 0;
  for (gimple *stmt : body)
    {
      if (is_a<gcond *> (stmt))
	continue;
      if (!is_gimple_assign (stmt) || gimple_has_volatile_ops (stmt)
	  || may_interrupt_p (stmt))
	return 0;
      tree_code code = gimple_assign_rhs_code (stmt);
      tree type = TREE_TYPE (gimple_assign_lhs (stmt));
      if (code == RDIV_EXPR
	  || (!VECTOR_TYPE_P (type)
	      && (FLOAT_TYPE_P (type) || gimple_vuse (stmt))))
	return 0;
      count += VECTOR_TYPE_P (type) && code != VIEW_CONVERT_EXPR
	       && code != NOP_EXPR;
    }
  return count;
}

/* A promise of restrict that is not the whole function's holds only within an
   iteration.  */

tree
forget_local_promise (tree *operand, int *, void *)
{
  if ((TREE_CODE (*operand) == MEM_REF
       || TREE_CODE (*operand) == TARGET_MEM_REF)
      && MR_DEPENDENCE_CLIQUE (*operand) > 1)
    MR_DEPENDENCE_CLIQUE (*operand) = MR_DEPENDENCE_BASE (*operand) = 0;
  return NULL_TREE;
}

using renaming = std::map<tree, tree>;

tree
renamed (const renaming &names, tree value)
{
  auto known = names.find (value);
  return known == names.end () ? value : known->second;
}

/* Extend PATH by one iteration of LOOP without its test.  NAMES gives the
   header's PHIs, and gains the names that the iteration defines.  */

void
emit_iteration (code_path &path, class loop *loop, renaming &names)
{
  for (gimple *stmt : statements_of ({ loop->header }))
    {
      if (is_a<gcond *> (stmt))
	continue;
      gimple *copy = gimple_copy (stmt);
      gimple_set_vuse (copy, NULL_TREE);
      gimple_set_vdef (copy, NULL_TREE);
      for (unsigned i = 0; i < gimple_num_ops (copy); i++)
	walk_tree (gimple_op_ptr (copy, i), forget_local_promise, nullptr,
		   nullptr);
      if (tree result = gimple_assign_lhs (stmt);
	  TREE_CODE (result) == SSA_NAME)
	gimple_assign_set_lhs (copy, names[result]
				     = duplicate_ssa_name (result, copy));
      path.append (copy);

      ssa_op_iter operands;
      use_operand_p use;
      FOR_EACH_SSA_USE_OPERAND (use, copy, operands, SSA_OP_USE)
	SET_USE (use, renamed (names, USE_FROM_PTR (use)));
      update_stmt (copy);
    }
}

/* A CODE B, for vectors.  A sum wraps.  */

tree
combined (tree_code code, tree a, tree b)
{
  tree type = TREE_TYPE (a);
  tree working = code == PLUS_EXPR ? unsigned_type_for (type) : type;
  return fold_build1 (
      VIEW_CONVERT_EXPR, type,
      fold_build2 (code, working, fold_build1 (VIEW_CONVERT_EXPR, working, a),
		   fold_build1 (VIEW_CONVERT_EXPR, working, b)));
}

/* A header PHI, and where the variables of a path keep its values.  */

struct carried_value
{
  gphi *phi;
  std::optional<tree_code> accumulation;
  size_t first_slot;

  size_t slot (unsigned copy) const
  {
    return first_slot + (accumulation ? copy : 0);
  }
};

/* Give PATH the variables with which the interleaved loop of PLAN starts.  */

std::vector<carried_value>
start_values (code_path &path, const interleaving &plan)
{
  std::vector<carried_value> carried;
  for (tree name : state_in (plan.loop->header))
    {
      if (virtual_operand_p (name) || plan.counters.count (name))
	continue;
      auto *phi = as_a<gphi *> (SSA_NAME_DEF_STMT (name));
      carried.push_back ({ phi, std::nullopt, path.variables.size () });
      tree first = PHI_ARG_DEF_FROM_EDGE (phi, loop_preheader_edge (plan.loop));
      path.variables.push_back (first);
      if (!plan.accumulators.count (name))
	continue;
      tree_code code = plan.accumulators.at (name);
      carried.back ().accumulation = code;
      bool counts_twice = code == PLUS_EXPR || code == BIT_XOR_EXPR;
      path.variables.insert (path.variables.end (), plan.copies - 1,
			     counts_twice ? build_zero_cst (TREE_TYPE (name))
					  : first);
    }
  return carried;
}

} // namespace

void
note_scalar_loops ()
{
  noted_function = DECL_UID (cfun->decl);
  noted_loops.clear ();
  for (class loop *loop : loops_of_function (LI_ONLY_INNERMOST))
    if (loop->num_nodes == 2 && !loop->dont_vectorize
	&& !marked_p (loop, mark::plain) && might_vectorize_p (loop))
      noted_loops.insert (loop->num);
}

bool
noted_p (class loop *loop)
{
  return noted_function == DECL_UID (cfun->decl)
	 && noted_loops.count (loop->num) && loop->num_nodes == 2;
}

std::optional<interleaving>
interleaving::of (class loop *loop)
{
  if (!single_exit (loop) || !statements_of ({ loop->latch }).empty ()
      || !gimple_seq_empty_p (phi_nodes (loop->latch)))
    return std::nullopt;
  interleaving plan = {};
  plan.loop = loop;
  plan.instructions = vector_instructions_in (statements_of ({ loop->header }));
  if (plan.instructions == 0 || plan.instructions > longest_for_two)
    return std::nullopt;
  plan.copies = plan.instructions <= longest_for_four ? 4 : 2;

  tree_niter_desc count;
  if (!number_of_iterations_exit (loop, single_exit (loop), &count, false))
    return std::nullopt;
  tree type = TREE_TYPE (count.niter);
  plan.repeats = fold_convert (
      sizetype, fold_build3 (COND_EXPR, type, count.may_be_zero,
			     build_zero_cst (type), count.niter));
  for (auto gsi = gsi_start_phis (loop->header); !gsi_end_p (gsi);
       gsi_next (&gsi))
    if (std::optional<tree_code> code = accumulation_in (loop, gsi.phi ()))
      plan.accumulators[gimple_phi_result (gsi.phi ())] = *code;
    else if (std::optional<ramp> line = counting_of (loop, gsi.phi ()))
      plan.counters[gimple_phi_result (gsi.phi ())] = *line;
  if (plan.accumulators.empty ()
      && (plan.instructions > longest_for_four
	  || streams_of (plan) > most_plain_streams))
    return std::nullopt;
  plan.least_repeats = loop_depth (loop) > 1 && !plan.accumulators.empty ()
			   ? least_repeats_in_rows
			   : least_repeats_alone;
  if (IN_RANGE (expected_iterations (loop), 0, plan.least_repeats))
    return std::nullopt;
  return plan;
}

void
interleaving::carry_out () const
{
  expose (loop);
  detour way (loop);
  code_path path = way.usual.branch (
      compare (GE_EXPR, repeats, size_int (least_repeats)), one_in (8));
  way.close ();

  std::vector<carried_value> carried = start_values (path, *this);
  tree end = path.compute (BIT_AND_EXPR, repeats,
			   size_int (-HOST_WIDE_INT (copies)));

  /* All counters follow from one, to spare the registers that the short loop
     would have to save as well.  */
  path.variables.push_back (size_zero_node);
  free_loop groups (path, least_repeats / copies);
  tree &iteration = path.variables.back ();
  for (unsigned copy = 0; copy < copies; copy++)
    {
      renaming names;
      for (tree name : state_in (loop->header))
	if (counters.count (name))
	  names[name] = path.compute (counters.at (name).at (iteration));
      iteration = path.compute (PLUS_EXPR, iteration, size_one_node);
      for (const carried_value &each : carried)
	names[gimple_phi_result (each.phi)] = path.variables[each.slot (copy)];
      emit_iteration (path, loop, names);
      for (const carried_value &each : carried)
	path.variables[each.slot (copy)] = renamed (
	    names, PHI_ARG_DEF_FROM_EDGE (each.phi, loop_latch_edge (loop)));
    }
  groups.repeat (path.branch (compare (NE_EXPR, iteration, end),
			      one_in (least_repeats / copies).invert ()));

  renaming last;
  for (const auto &[name, line] : counters)
    last[name] = line.at (end);
  for (const carried_value &each : carried)
    {
      tree &value = last[gimple_phi_result (each.phi)];
      value = path.variables[each.first_slot];
      for (unsigned copy = 1; each.accumulation && copy < copies; copy++)
	value = combined (*each.accumulation, value,
			  path.variables[each.slot (copy)]);
    }
  path.variables.clear ();
  for (tree name : state_in (loop->header))
    if (!virtual_operand_p (name))
      path.variables.push_back (path.compute (last[name]));
  enter_short_copy (path, loop, copies / 2);
  mark_virtual_operands_for_renaming (cfun);
}

} // namespace rangesplit
