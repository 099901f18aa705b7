/* Machine arithmetic for exact bounds and guards.

   Sums are computed in unsigned types, where they may wrap on the way.  A sum
   is compared or divided only in a type that is proved to hold its exact value.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/transform/emitter.h"

namespace rangesplit {

static tree
integer_type (unsigned bits, signop sign)
{
  return build_nonstandard_integer_type (bits, sign == UNSIGNED);
}

/* The loop may never reach the definition of EXPR, so it must not overflow.  */

tree
emitter::hoisted (tree expr) const
{
  tree type = TREE_TYPE (expr);
  if (COMPARISON_CLASS_P (expr))
    return fold_build2 (TREE_CODE (expr), type,
			hoisted (TREE_OPERAND (expr, 0)),
			hoisted (TREE_OPERAND (expr, 1)));
  if (REFERENCE_CLASS_P (expr))
    {
      tree memory = unshare_expr (expr);
      for (tree operand : address_operands (expr))
	memory = simplify_replace_tree (memory, operand, hoisted (operand),
					nullptr, nullptr, false);
      return memory;
    }
  if (TREE_CODE (expr) != SSA_NAME
      || !m_loop.shape.contains (SSA_NAME_DEF_STMT (expr)))
    return unshare_expr (expr);

  gimple *def = SSA_NAME_DEF_STMT (expr);
  if (auto *phi = dyn_cast<gphi *> (def))
    return unshare_expr (
	PHI_ARG_DEF_FROM_EDGE (phi, loop_preheader_edge (m_loop.shape.loop)));
  tree_code code = gimple_assign_rhs_code (def);
  tree a = hoisted (gimple_assign_rhs1 (def));
  if (gimple_assign_single_p (def))
    return a;
  tree b = gimple_num_ops (def) > 2 ? hoisted (gimple_assign_rhs2 (def))
				    : NULL_TREE;
  tree working = type;
  bool arithmetic = code == PLUS_EXPR || code == MINUS_EXPR || code == MULT_EXPR
		    || code == NEGATE_EXPR || code == POINTER_PLUS_EXPR
		    || code == POINTER_DIFF_EXPR;
  if ((arithmetic || code == ABS_EXPR)
      && (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type)))
    {
      working = integer_type (TYPE_PRECISION (type), UNSIGNED);
      code = code == ABS_EXPR		 ? ABSU_EXPR
	     : code == POINTER_PLUS_EXPR ? PLUS_EXPR
	     : code == POINTER_DIFF_EXPR ? MINUS_EXPR
					 : code;
      a = arithmetic ? fold_convert (working, a) : a;
      b = b ? fold_convert (working, b) : b;
    }
  return fold_convert (type, b ? fold_build2 (code, working, a, b)
			       : fold_build1 (code, working, a));
}

tree
emitter::value_of_symbol (symbol name, tree type) const
{
  const symbol_info &info = m_loop.symbols[name];
  if (info.kind == symbol_info::vector_scale)
    {
      poly_int64 scale = 1;
      scale.coeffs[NUM_POLY_INT_COEFFS - 1] = 1;
      return build_int_cst (type, scale);
    }

  bool shifted = info.kind == symbol_info::shifted;
  tree own = shifted ? info.expr : TREE_TYPE (info.expr);
  own = integer_type (TYPE_PRECISION (own), TYPE_SIGN (own));
  return fold_convert (
      type, shifted
		? fold_build2 (RSHIFT_EXPR, own, value (info.operand, own),
			       build_int_cst (integer_type_node, info.shift))
		: fold_convert (own, hoisted (info.expr)));
}

tree
emitter::value (const linear &form, tree type) const
{
  tree wrapping = unsigned_type_for (type);
  tree sum = build_zero_cst (wrapping);
  for (tree_code code : { PLUS_EXPR, MINUS_EXPR })
    for (const auto &[name, factor] : form.terms)
      if ((factor > 0) == (code == PLUS_EXPR))
	sum = fold_build2 (code, wrapping, sum,
			   fold_build2 (MULT_EXPR, wrapping,
					value_of_symbol (name, wrapping),
					to_constant (abs (factor), wrapping)));
  return fold_convert (type,
		       fold_build2 (PLUS_EXPR, wrapping, sum,
				    to_constant (form.constant, wrapping)));
}

/* The types in which to try to compare the parts of FORM, cheapest first.  */

std::vector<tree>
emitter::types_for (const linear &form) const
{
  unsigned bits = 32;
  signop sign = UNSIGNED;
  for (const auto &term : form.terms)
    if (tree expr = m_loop.symbols[term.first].expr)
      {
	tree type = TYPE_P (expr) ? expr : TREE_TYPE (expr);
	bits = TYPE_PRECISION (type) > 32 ? 64 : bits;
	sign = TYPE_UNSIGNED (type) ? sign : SIGNED;
      }

  std::vector<tree> types;
  for (; bits <= 64; bits *= 2)
    for (signop each : { sign, sign == SIGNED ? UNSIGNED : SIGNED })
      types.push_back (integer_type (bits, each));
  if (targetm.scalar_mode_supported_p (TImode))
    types.push_back (integer_type (128, SIGNED));
  return types;
}

tree
emitter::test (const linear &form) const
{
  linear gains, losses;
  for (const auto &[name, factor] : form.terms)
    (factor > 0 ? gains : losses).terms[name] = abs (factor);

  /* The constant can stand on either side.  A strict comparison takes one from
     it, and the cheapest place for it is where it saves an addition.  */
  struct comparison
  {
    linear left;
    tree_code code;
    linear right;
  };
  const mpz_class &constant = form.constant;
  std::vector<comparison> spellings
      = { { gains, GE_EXPR, losses - constant },
	  { gains + constant, GE_EXPR, losses },
	  { gains, GT_EXPR, losses - constant - 1 },
	  { gains + constant + 1, GT_EXPR, losses } };
  std::stable_partition (spellings.begin (), spellings.end (), [] (auto &each) {
    return (each.left.constant_p () || each.left.constant == 0)
	   && (each.right.constant_p () || each.right.constant == 0);
  });

  for (tree type : types_for (form))
    for (const comparison &each : spellings)
      if (known.confines (each.left, range_of_type (type))
	  && known.confines (each.right, range_of_type (type)))
	return fold_build2 (each.code, boolean_type_node,
			    value (each.left, type), value (each.right, type));
  return NULL_TREE;
}

/* The bytes [p, p + a) and [q, q + b) meet if q - p + b - 1 < a + b - 1.  */

tree
emitter::test (const clearance &needed) const
{
  if (const gcond *exit = needed.test)
    {
      tree_code code = gimple_cond_code (exit);
      if (m_loop.shape.staying_side (exit) == false)
	code = invert_tree_comparison (code, false);
      return hoisted (build2 (code, boolean_type_node, gimple_cond_lhs (exit),
			      gimple_cond_rhs (exit)));
    }
  auto address = [&] (tree memory) {
    return fold_convert (sizetype, build_fold_addr_expr (hoisted (memory)));
  };
  tree stored = memory_of (needed.store);
  HOST_WIDE_INT reach = int_size_in_bytes (TREE_TYPE (needed.memory)) - 1;
  tree distance
      = size_binop (MINUS_EXPR, address (needed.memory), address (stored));
  return fold_build2 (
      GE_EXPR, boolean_type_node,
      size_binop (PLUS_EXPR, distance, size_int (reach)),
      size_int (int_size_in_bytes (TREE_TYPE (stored)) + reach));
}

namespace {

class scheduler
{
public:
  scheduler (const counted_loop &loop, const plan &chosen)
      : m_loop (loop), m_plan (chosen), m_span (chosen.main), m_emit (loop)
  {
  }

  outcome<schedule> run ();

private:
  void require (const linear &form);
  linear stride_of (const linear &bound) const;
  std::optional<symbol> only_clock () const;
  void choose_type ();
  tree iterations_until (const linear &bound) const;
  tree extreme (tree_code code, tree so_far, tree next) const;
  void end_by_distance (symbol clock);
  void end_by_count ();
  void start_by_count ();
  mpz_class iterations_within_memory () const;
  void add_offset (const linear &form);

  const counted_loop &m_loop;
  const plan &m_plan;
  const segment &m_span;
  emitter m_emit;
  schedule m_schedule;
  tree m_type = NULL_TREE;
  bool m_too_wide = false;
};

void
scheduler::require (const linear &form)
{
  if (m_emit.known.implies (form))
    return;
  tree test = m_emit.test (form);
  m_too_wide |= !test;
  m_schedule.guards.push_back (test);
  m_emit.known.assume (form);
}

linear
scheduler::stride_of (const linear &bound) const
{
  return m_loop.symbols.step (m_loop.rising_p (bound) ? bound : -bound);
}

/* The clock of every end, if they share one whose step is no constant.  */

std::optional<symbol>
scheduler::only_clock () const
{
  std::set<symbol> clocks;
  for (const linear &end : m_span.ends)
    clocks.insert (m_loop.symbols.clocks (end).front ());
  if (clocks.size () != 1 || clocks.count (iteration_number)
      || !m_span.starts.empty ())
    return std::nullopt;
  return *clocks.begin ();
}

/* Count in a machine word where that is enough.  */

void
scheduler::choose_type ()
{
  m_type = integer_type (TYPE_PRECISION (sizetype), UNSIGNED);
  mpz_class most = range_of_type (m_type).max;
  for (const std::vector<linear> *bounds : { &m_span.starts, &m_span.ends })
    for (const linear &bound : *bounds)
      if (TYPE_PRECISION (m_type) < 64
	  && (!m_emit.known.implies (most - m_span.distance_to (m_loop, bound))
	      || !m_emit.known.implies (most - stride_of (bound))))
	m_type = integer_type (64, UNSIGNED);
}

tree
scheduler::iterations_until (const linear &bound) const
{
  return fold_build2 (TRUNC_DIV_EXPR, m_type,
		      m_emit.value (m_span.distance_to (m_loop, bound), m_type),
		      m_emit.value (stride_of (bound), m_type));
}

tree
scheduler::extreme (tree_code code, tree so_far, tree next) const
{
  return so_far ? fold_build2 (code, m_type, so_far, next) : next;
}

/* Count the distance travelled, which takes no division by the step.  */

void
scheduler::end_by_distance (symbol clock)
{
  mpz_class rate;
  for (const linear &end : m_span.ends)
    rate = ::gcd (rate, end.coefficient (clock));
  tree limit = NULL_TREE;
  for (const linear &end : m_span.ends)
    {
      linear room = m_span.at_leading (m_loop.symbols, end);
      require (room);
      limit = extreme (
	  MIN_EXPR, limit,
	  fold_build2 (TRUNC_DIV_EXPR, m_type, m_emit.value (room, m_type),
		       to_constant (-end.coefficient (clock) / rate, m_type)));
    }
  m_schedule.end
      = countdown{ m_emit.value (m_loop.symbols[clock].operand * rate, m_type),
		   LE_EXPR, limit };
}

void
scheduler::start_by_count ()
{
  for (const linear &start : m_span.starts)
    {
      linear distance = m_span.distance_to (m_loop, start);
      tree way = m_emit.value (distance, m_type);
      if (!m_emit.known.implies (distance))
	{
	  /* A product, because the gimplifier may make branches of a ?:.  */
	  tree ahead = m_emit.test (distance);
	  m_too_wide |= !ahead;
	  if (ahead)
	    way = build2 (MULT_EXPR, m_type, way,
			  build1 (NOP_EXPR, m_type, ahead));
	}
      tree count = build2 (TRUNC_DIV_EXPR, m_type, way,
			   m_emit.value (stride_of (start), m_type));
      m_schedule.start = extreme (MAX_EXPR, m_schedule.start, count);
    }
}

void
scheduler::end_by_count ()
{
  /* One test of the least count serves for the ends that can give one.  */
  bool test_count = m_schedule.start != NULL_TREE;
  tree count = NULL_TREE;
  for (const linear &end : m_span.ends)
    {
      if (m_span.ends.size () > 1 && stride_of (end).constant_p ()
	  && m_emit.known.confines (m_span.distance_to (m_loop, end),
				    range_of_type (m_type)))
	test_count = true;
      else
	require (m_span.at_leading (m_loop.symbols, end));
      count = extreme (MIN_EXPR, count, iterations_until (end));
    }

  tree start = m_schedule.start ? m_schedule.start : build_zero_cst (m_type);
  if (test_count)
    m_schedule.guards.push_back (
	fold_build2 (GT_EXPR, boolean_type_node, count, start));
  m_schedule.end = countdown{ build_one_cst (m_type), NE_EXPR,
			      fold_build2 (MINUS_EXPR, m_type, count, start) };
}

/* If nothing ends the loop early, a pointer that it moves goes all the way, and
   stays within one object.  */

mpz_class
scheduler::iterations_within_memory () const
{
  const loop_shape &shape = m_loop.shape;
  mpz_class most = power_of_two (64);
  std::vector<gimple *> body = statements_of (shape.body);
  if (get_loop_exit_edges (shape.loop).length () != 1
      || shape.exits.size () != 1
      || !settles_p (m_plan.facts, final_condition (shape.exits[0]->src))
      || shape.loop->inner || cfun->can_throw_non_call_exceptions
      || std::any_of (body.begin (), body.end (), opaque_p))
    return most;
  for (auto gsi = gsi_start_phis (shape.loop->header); !gsi_end_p (gsi);
       gsi_next (&gsi))
    {
      tree name = gimple_phi_result (gsi.phi ());
      affine_iv pointer;
      if (POINTER_TYPE_P (TREE_TYPE (name))
	  && TYPE_OVERFLOW_UNDEFINED (TREE_TYPE (name))
	  && simple_iv (shape.loop, shape.loop, name, &pointer, false)
	  && !integer_zerop (pointer.step))
	most = std::min<mpz_class> (
	    most,
	    range_of_type (ssizetype).max
		    / abs (
			reduced (to_integer (pointer.step), sizetype).constant)
		+ 2);
    }
  return most;
}

void
scheduler::add_offset (const linear &form)
{
  tree first
      = m_emit.value (m_span.at_leading (m_loop.symbols, form), sizetype);
  tree step = m_emit.value (m_loop.symbols.step (form), sizetype);
  if (tree skipped = m_schedule.start)
    first = size_binop (
	PLUS_EXPR, first,
	size_binop (MULT_EXPR, step, fold_convert (sizetype, skipped)));
  m_schedule.offsets.emplace_back (first, step);
}

outcome<schedule>
scheduler::run ()
{
  for (const clearance &needed : m_plan.clearances)
    m_schedule.guards.push_back (m_emit.test (needed));
  for (const linear &guard : m_span.guards)
    require (guard);

  /* The guards on distances take for granted that the ends can be met.  */
  choose_type ();
  start_by_count ();
  if (std::optional<symbol> clock = only_clock ())
    end_by_distance (*clock);
  else if (!m_span.ends.empty ())
    end_by_count ();

  for (const plain_offset &offset : m_plan.offsets)
    add_offset (offset.form);
  for (const cell &each : m_loop.shape.cells)
    m_schedule.cells.push_back (m_emit.hoisted (each.memory));

  m_schedule.most_iterations = power_of_two (64);
  for (const linear &end : m_span.ends)
    {
      linear stride = stride_of (end);
      m_schedule.most_iterations = std::min<mpz_class> (
	  m_schedule.most_iterations,
	  m_emit.known.maximum (m_span.distance_to (m_loop, end))
	      / (stride.constant_p () ? stride.constant : 1));
    }
  m_schedule.most_iterations
      = std::min (m_schedule.most_iterations, iterations_within_memory ());
  if (m_schedule.end && m_schedule.end->code == NE_EXPR)
    {
      if (m_schedule.most_iterations < 1)
	return refusal{ "too few iterations would be left for the main loop" };
      if (m_schedule.most_iterations < range_of_type (m_type).max)
	m_schedule.end->greatest_limit
	    = to_constant (m_schedule.most_iterations, m_type);
    }
  if (m_too_wide)
    return refusal{ "the bounds are too wide for this target's arithmetic" };
  return m_schedule;
}

} // namespace

outcome<schedule>
schedule::of (const counted_loop &loop, const plan &chosen)
{
  return scheduler (loop, chosen).run ();
}

} // namespace rangesplit
