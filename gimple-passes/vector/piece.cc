/* Writing some iterations of a flat loop as a new loop.

   The piece is written afresh rather than copied.  It counts from zero and has
   a pointer for each stream, so GCC's analysis of it does not depend on facts,
   such as that an index cannot wrap, which followed from the old exit test.

   A masked piece of "d[i] = a[i] / 3; s += b[i];" in floats is

     for (j = 0; j != WIDTH; j++)
       {
	 live = j < COUNT;
	 x = live ? .MASK_LOAD (a + j, live) : a[0];
	 .MASK_STORE (d + j, live, x / 3);
	 y = live ? .MASK_LOAD (b + j, live) : b[0];
	 s += live ? y : -0.0;
       }

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/vector/piece.h"
#include "gimple-passes/emit/directives.h"
#include "gimple-passes/model/loop-shape.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/emit/values.h"
#include "gimple-passes/report/census.h"

namespace rangesplit {

namespace {

class piece_writer
{
public:
  piece_writer (code_path &path, const flat_loop &flat,
		const vectorization &vector, const loaded_values &hoisted,
		const piece &wanted)
      : m_path (path), m_flat (flat), m_vector (vector), m_wanted (wanted),
	m_slots (flat), m_first_loads (hoisted)
  {
  }

  class loop *write ();

private:
  void prepare ();
  void open_loop ();
  void close_loop ();
  void describe_loop ();
  tree carry (tree start, tree name);
  tree count_from (tree start, tree step);
  void write_mask ();
  void write_counters ();
  void write_access (const memory_access &access);
  void write_masked_access (const memory_access &access, tree ref);
  void write_operation (gimple *stmt);
  void idle_in_dead_lanes (gimple *copy, const accumulation &step, tree start);

  tree emit (tree type, tree_code code, tree a, tree b = NULL_TREE,
	     tree c = NULL_TREE);
  tree select (tree live, tree dead);
  tree translate (tree value);
  tree define (tree name);
  void finish (gimple *copy, const gimple *original);

  code_path &m_path;
  const flat_loop &m_flat;
  const vectorization &m_vector;
  const piece &m_wanted;
  const loop_variables m_slots;

  class loop *m_loop = nullptr;
  edge m_entry = nullptr;

  /* Each header PHI, and its value for the next iteration.  */
  std::vector<std::pair<gphi *, tree>> m_carried;

  /* The new value of each SSA name of the flat loop.  */
  std::map<tree, tree> m_names;

  /* In the piece's first iteration: the streams, the counters' values and
     steps, and the values that loads give.  */
  std::vector<progression> m_first_pointers;
  std::vector<progression> m_first_counters;
  loaded_values m_first_loads;

  std::vector<tree> m_pointers;
  tree m_live_count = NULL_TREE;
  tree m_mask = NULL_TREE;
};

tree
piece_writer::emit (tree type, tree_code code, tree a, tree b, tree c)
{
  tree name = make_ssa_name (type);
  m_path.append (gimple_build_assign (name, code, a, b, c));
  return name;
}

tree
piece_writer::select (tree live, tree dead)
{
  return emit (TREE_TYPE (live), COND_EXPR, m_mask, live, dead);
}

/* A copy of the operand VALUE in terms of the new names.  */

tree
piece_writer::translate (tree value)
{
  value = unshare_expr (value);
  walk_tree (
      &value,
      [] (tree *operand, int *, void *data) -> tree {
	auto *self = static_cast<piece_writer *> (data);
	auto known = self->m_names.find (*operand);
	if (known != self->m_names.end ())
	  *operand = known->second;
	else if (TREE_CODE (*operand) == MEM_REF)
	  MR_DEPENDENCE_CLIQUE (*operand) = MR_DEPENDENCE_BASE (*operand) = 0;
	return NULL_TREE;
      },
      this, nullptr);
  return value;
}

/* A new name for NAME.  It keeps NAME's range, by which the vectorizer narrows
   operations.  Under a mask it keeps only the two bounds, since only those have
   been checked for the dead lanes.  */

tree
piece_writer::define (tree name)
{
  tree type = TREE_TYPE (name);
  if (!m_wanted.masked || !INTEGRAL_TYPE_P (type))
    return m_names[name] = duplicate_ssa_name (name, nullptr);

  tree copy = copy_ssa_name (name);
  if (wide_int min, max; recorded_range (name, &min, &max))
    record_range (copy, wide_int_to_tree (type, min),
		  wide_int_to_tree (type, max));
  return m_names[name] = copy;
}

void
piece_writer::finish (gimple *copy, const gimple *original)
{
  gimple_set_location (copy, gimple_location (original));
  gimple_set_vuse (copy, NULL_TREE);
  gimple_set_vdef (copy, NULL_TREE);
  m_path.append (copy);
}

/* Compute what the piece needs ahead of its loop.  */

void
piece_writer::prepare ()
{
  for (const progression &address : m_flat.streams)
    m_first_pointers.push_back (
	{ m_path.compute (address.at (m_wanted.first)),
	  m_path.compute (fold_convert (sizetype, address.step)) });

  for (const auto &[name, counts] : m_flat.counters)
    {
      tree type = unsigned_type_for (TREE_TYPE (name));
      tree start = counts.at (m_wanted.first);
      m_first_counters.push_back (
	  { m_path.compute (fold_convert (type, start)),
	    m_path.compute (fold_convert (type, counts.step)) });
    }

  for (const memory_access &access : m_flat.accesses)
    if (m_wanted.masked == dead_lanes::first_lane && !access.writes_p ()
	&& m_flat.moves_p (access))
      m_first_loads[access.stmt] = emit_load (
	  m_path, m_flat, access, m_first_pointers[*access.stream].base);

  /* Lane numbers of this width fill one vector, so they do not change the
     vectorization factor.  */
  if (m_wanted.masked)
    {
      unsigned bits
	  = GET_MODE_BITSIZE (m_vector.mode).to_constant () / m_wanted.width;
      m_live_count = m_path.compute (fold_convert (
	  build_nonstandard_integer_type (bits, true), m_wanted.count));
    }
}

/* The chance of leaving the piece after an iteration.  */

static profile_probability
exit_chance (const flat_loop &flat, const piece &wanted)
{
  if (wanted.one_vector_p ())
    return profile_probability::guessed_always ().apply_scale (1, wanted.width);
  return single_exit (flat.loop)->probability;
}

void
piece_writer::open_loop ()
{
  class loop *around = m_path.end ()->loop_father;
  profile_count count = m_path.end ()->count;
  m_path.move_on (around, EDGE_FALLTHRU, count);

  m_loop = alloc_loop ();
  place_new_loop (cfun, m_loop);
  note_piece_of (m_loop, m_flat.loop);
  flow_loop_tree_node_add (around, m_loop);
  profile_probability leaving = exit_chance (m_flat, m_wanted);
  if (leaving.initialized_p ())
    count = count.apply_scale (REG_BR_PROB_BASE,
			       std::max (leaving.to_reg_br_prob_base (), 1));
  m_entry = m_path.move_on (m_loop, EDGE_FALLTHRU, count);
  m_loop->header = m_path.end ();
}

/* Let the PHI result NAME be START in the first iteration.  */

tree
piece_writer::carry (tree start, tree name)
{
  gphi *phi = create_phi_node (name, m_loop->header);
  add_phi_arg (phi, start, m_entry, UNKNOWN_LOCATION);
  m_carried.emplace_back (phi, NULL_TREE);
  return name;
}

tree
piece_writer::count_from (tree start, tree step)
{
  tree type = TREE_TYPE (start);
  tree name = carry (start, make_ssa_name (type));
  m_carried.back ().second = emit (
      type, POINTER_TYPE_P (type) ? POINTER_PLUS_EXPR : PLUS_EXPR, name, step);
  return name;
}

void
piece_writer::write_mask ()
{
  tree type = TREE_TYPE (m_live_count);
  tree lane = count_from (build_zero_cst (type), build_one_cst (type));
  m_mask = emit (boolean_type_node, LT_EXPR, lane, m_live_count);
}

/* Counters stand still in dead lanes, so that nothing overflows there.  */

void
piece_writer::write_counters ()
{
  for (unsigned i = 0; i < m_flat.counters.size (); i++)
    {
      auto [start, step] = m_first_counters[i];
      tree value = count_from (start, step);
      if (m_mask)
	value = select (value, start);
      tree name = m_flat.counters[i].first;
      m_path.append (gimple_build_assign (define (name), NOP_EXPR, value));
    }

  for (auto [start, step] : m_first_pointers)
    m_pointers.push_back (integer_zerop (step) ? start
					       : count_from (start, step));
}

void
piece_writer::write_masked_access (const memory_access &access, tree ref)
{
  tree address = TREE_OPERAND (ref, 0);
  if (access.offset != 0)
    address = emit (TREE_TYPE (address), POINTER_PLUS_EXPR, address,
		    size_int (access.offset));
  tree alignment = build_int_cst (TREE_TYPE (TREE_OPERAND (ref, 1)),
				  get_object_alignment (DR_REF (access.ref)));
  tree mask = m_mask;
  if (access.conditional_p ())
    {
      mask = translate (argument_of (access.stmt, 2));
      if (m_mask)
	mask = emit (boolean_type_node, BIT_AND_EXPR, mask, m_mask);
    }

  if (access.writes_p ())
    {
      tree value = argument_of (access.stmt, access.conditional_p () ? 3 : 0);
      gcall *store = gimple_build_call_internal (
	  IFN_MASK_STORE, 4, address, alignment, mask, translate (value));
      gimple_call_set_nothrow (store, true);
      return finish (store, access.stmt);
    }

  tree name = gimple_get_lhs (access.stmt);
  tree loaded = make_ssa_name (TREE_TYPE (name));
  gcall *load = build_masked_load (loaded, address, alignment, mask);

  /* If-conversion may rely on what its own masked load gives when idle.  */
  if (access.conditional_p ())
    for (unsigned i = 3; i < argument_count (access.stmt); i++)
      argument_of (load, i) = translate (argument_of (access.stmt, i));
  finish (load, access.stmt);

  tree dead = NULL_TREE;
  if (m_wanted.masked == dead_lanes::first_lane)
    dead = m_first_loads[access.stmt];
  else if (m_wanted.masked == dead_lanes::zero)
    dead = build_zero_cst (TREE_TYPE (name));
  m_names[name] = dead ? select (loaded, dead) : loaded;
}

void
piece_writer::write_access (const memory_access &access)
{
  gimple *stmt = access.stmt;
  bool moves = m_flat.moves_p (access);
  if (!moves && m_first_loads.count (stmt))
    {
      m_names[gimple_get_lhs (stmt)] = m_first_loads[stmt];
      return;
    }

  tree ref = stream_reference (m_flat, access, m_pointers[*access.stream]);
  if (m_wanted.preloaded && m_wanted.preloaded->access == &access)
    ref = build2 (MEM_REF, TREE_TYPE (ref),
		  count_from (build_fold_addr_expr_with_type (
				  m_wanted.preloaded->copy, ptr_type_node),
			      size_int (access.size)),
		  build_zero_cst (build_pointer_type (char_type_node)));
  if (moves && (m_mask || access.conditional_p ()))
    write_masked_access (access, ref);
  else if (access.writes_p ())
    finish (gimple_build_assign (ref, translate (gimple_assign_rhs1 (stmt))),
	    stmt);
  else
    finish (gimple_build_assign (define (gimple_get_lhs (stmt)), ref), stmt);
}

/* Make COPY, the new form of STEP, leave its accumulator alone in dead lanes.
   START is the accumulator's value ahead of the piece.  */

void
piece_writer::idle_in_dead_lanes (gimple *copy, const accumulation &step,
				  tree start)
{
  tree &operand = argument_of (copy, step.argument);
  if (!step.idle_when)
    {
      tree neutral = neutral_operand (step.code, TREE_TYPE (operand));
      operand = select (operand, neutral ? neutral : start);
      return;
    }

  if (COMPARISON_CLASS_P (operand))
    operand = emit (boolean_type_node, TREE_CODE (operand),
		    TREE_OPERAND (operand, 0), TREE_OPERAND (operand, 1));
  if (*step.idle_when)
    operand = emit (boolean_type_node, BIT_IOR_EXPR, operand,
		    emit (boolean_type_node, BIT_NOT_EXPR, m_mask));
  else
    operand = emit (boolean_type_node, BIT_AND_EXPR, operand, m_mask);
}

void
piece_writer::write_operation (gimple *stmt)
{
  gimple *copy = gimple_copy (stmt);
  for (unsigned i = 0; i < argument_count (stmt); i++)
    argument_of (copy, i) = translate (argument_of (stmt, i));
  gimple_set_lhs (copy, define (gimple_get_lhs (stmt)));

  if (m_mask && m_wanted.masked != dead_lanes::zero)
    for (unsigned i = 0; i < m_flat.reductions.size (); i++)
      for (const accumulation &step : m_flat.reductions[i].steps)
	if (step.stmt == stmt)
	  idle_in_dead_lanes (copy, step,
			      m_path.variables[m_slots.reduction (i)]);
  finish (copy, stmt);
}

void
piece_writer::close_loop ()
{
  count_from (size_zero_node, size_one_node);
  tree count = m_mask ? size_int (m_wanted.width) : m_wanted.count;
  gcond *test
      = emit_test (m_path.end (), build2 (NE_EXPR, boolean_type_node,
					  m_carried.back ().second, count));
  gimple_set_location (test, location_of (m_flat.loop).get_location_t ());

  profile_probability leaving = exit_chance (m_flat, m_wanted);
  profile_count entries = m_entry->src->count;
  code_path latch = m_path;
  latch.move_on (m_loop, EDGE_TRUE_VALUE, m_loop->header->count - entries)
      ->probability = leaving.invert ();
  m_loop->latch = latch.end ();
  edge back = connect (m_loop->latch, m_loop->header, EDGE_FALLTHRU,
		       profile_probability::always ());
  for (auto [phi, next] : m_carried)
    add_phi_arg (phi, next, back, UNKNOWN_LOCATION);

  edge exit = m_path.move_on (loop_outer (m_loop), EDGE_FALSE_VALUE, entries);
  exit->probability = leaving;
  std::map<tree, tree> closed;
  auto pass_out = [&] (unsigned slot, tree name) {
    if (!closed.count (name))
      {
	closed[name] = make_ssa_name (TREE_TYPE (name));
	add_phi_arg (create_phi_node (closed[name], m_path.end ()),
		     m_names[name], exit, UNKNOWN_LOCATION);
      }
    m_path.variables[slot] = closed[name];
  };
  for (unsigned i = 0; i < m_flat.reductions.size (); i++)
    pass_out (m_slots.reduction (i), m_flat.reductions[i].next);
  for (unsigned i = 0; i < m_flat.results.size (); i++)
    pass_out (m_slots.result (i), m_flat.results[i]);
}

/* Tell the vectorizer what it needs to know about the new loop.  */

void
piece_writer::describe_loop ()
{
  const class loop *old = m_flat.loop;
  m_loop->owned_clique = old->owned_clique;
  m_loop->orig_loop_num = old->orig_loop_num;
  m_loop->finite_p = true;
  expose (m_loop);
  if (m_wanted.width == 1)
    return keep_small (m_loop);

  m_loop->simdlen = m_wanted.width;
  m_loop->safelen
      = m_wanted.width == any_width
	    ? INT_MAX
	    : std::max (m_wanted.width, m_vector.guarded_iterations);
  bool one_vector = m_wanted.one_vector_p ();
  m_loop->force_vectorize = old->force_vectorize || one_vector;
  cfun->has_force_vectorize_loops |= m_loop->force_vectorize;
  if (one_vector)
    return;

  m_loop->unroll = old->unroll;
  if (marked_p (old, mark::kept_rolled))
    put_mark (m_loop, mark::kept_rolled);
  if (old->any_upper_bound)
    record_niter_bound (
	m_loop, widest_int::from (old->nb_iterations_upper_bound, UNSIGNED),
	false, true);
  if (old->any_likely_upper_bound)
    record_niter_bound (
	m_loop,
	widest_int::from (old->nb_iterations_likely_upper_bound, UNSIGNED),
	false, false);
}

class loop *
piece_writer::write ()
{
  prepare ();
  open_loop ();
  for (unsigned i = 0; i < m_flat.reductions.size (); i++)
    {
      tree name = gimple_phi_result (m_flat.reductions[i].phi);
      carry (m_path.variables[m_slots.reduction (i)], define (name));
    }
  if (m_wanted.masked)
    write_mask ();
  write_counters ();

  for (gimple *stmt : m_flat.statements)
    if (const memory_access *access = m_flat.access_of (stmt);
	access && access->stream)
      write_access (*access);
    else
      write_operation (stmt);

  for (unsigned i = 0; i < m_flat.reductions.size (); i++)
    m_carried[i].second = m_names[m_flat.reductions[i].next];
  close_loop ();
  describe_loop ();
  return m_loop;
}

} // namespace

class loop *
emit_piece (code_path &path, const flat_loop &flat, const vectorization &vector,
	    const loaded_values &hoisted, const piece &wanted)
{
  return piece_writer (path, flat, vector, hoisted, wanted).write ();
}

} // namespace rangesplit
