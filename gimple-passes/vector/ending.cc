/* Replacing a loop of N iterations by pieces.  With vectors of 16:

     masked                         overlapping

     if (N & -16)                   if (N >= 16)
       run (0, N & -16);              run (0, (N - 1) & -16), run (N - 16, 16);
     if (N & 15)                    else if (N >= 8)
       masked (N & -16, N & 15);      run (0, 8), run (N - 8, 8);
				    else if (N >= 4)
				      run (0, 4), run (N - 4, 4);
				    else
				      the user's loop

   Where streams may overlap, the pieces stand behind a guard, and a second test
   decides whether a vector may be repeated.  If not, as in a call that works in
   place, each width takes what it can and the user's loop takes the rest.

   A loop that updates a stream in place first copies that stream's part of the
   last vector aside.  GCC turns the copy into a register.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/vector/ending.h"
#include "gimple-passes/emit/lane-code.h"
#include "gimple-passes/emit/values.h"
#include "gimple-passes/math/word.h"
#include "gimple-passes/report/guards.h"
#include "gimple-passes/vector/bypass.h"
#include "gimple-passes/vector/steering.h"

namespace rangesplit {

namespace {

profile_probability
percent (int chance)
{
  return profile_probability::guessed_always ().apply_scale (chance, 100);
}

class ending_writer
{
public:
  ending_writer (const flat_loop &flat, const vectorization &vector,
		 const overlap_guard &guard, const tail_plan &plan)
      : m_flat (flat), m_vector (vector), m_guard (guard), m_plan (plan),
	m_slots (flat), m_bypass (flat)
  {
  }

  bool write ();

private:
  void write_guard (code_path &path);
  bool accepted_p () const;

  void write_head (code_path &path);
  void write_whole_vectors (code_path &path, tree end,
			    bool never_empty = false);
  void write_masked (code_path &path);
  void write_overlapping (code_path &path);
  void write_descending (code_path &path);
  void write_all_but_last (code_path &path);
  void finish_if_done (code_path &path);
  void finish_with_reductions (code_path &path);
  std::optional<stream_copy> preload (code_path &path, unsigned width) const;
  void write_last_vector (code_path path, unsigned width,
			  const std::optional<stream_copy> &preloaded);
  void write_whole_in_place (code_path &path, tree apart);
  void run (code_path &path, const piece &wanted);

  tree &done (code_path &path) const
  {
    return path.variables[loop_variables::done];
  }
  tree left (code_path &path) const
  {
    return path.compute (MINUS_EXPR, m_count, done (path));
  }

  const flat_loop &m_flat;
  const vectorization &m_vector;
  const overlap_guard &m_guard;
  const tail_plan &m_plan;
  const loop_variables m_slots;

  bypass m_bypass;
  tree m_count = NULL_TREE;
  loaded_values m_hoisted;

  /* One piece of each kind.  */
  std::map<std::tuple<unsigned, bool, bool>, class loop *> m_samples;
};

void
ending_writer::run (code_path &path, const piece &wanted)
{
  class loop *loop = emit_piece (path, m_flat, m_vector, m_hoisted, wanted);
  if (wanted.width == 1)
    return;
  if (wanted.one_vector_p ())
    waive_costs (loop);
  if (m_plan.form == ending::masked_by_gcc)
    steer_masking (loop, masking::epilogue_only);
  else if (m_plan.never_masked)
    steer_masking (loop, masking::never);
  m_samples.insert (
      { { wanted.width, wanted.masked.has_value (), wanted.one_vector_p () },
	loop });
}

/* Let PATH go on only where the guard holds.  */

void
ending_writer::write_guard (code_path &path)
{
  /* A loop that is too short for any vector goes round the tests.  */
  unsigned least = m_guard.least_count;
  if (m_plan.form == ending::stock && !m_guard.clauses.empty ()
      && !m_vector.masks_body)
    least = std::max (least, m_plan.whole.back () / 2);
  else if (m_plan.form == ending::scalar
	   || (m_plan.form == ending::overlapping
	       && !m_plan.separations.empty ()))
    least = std::max (least, m_plan.narrow.empty () ? m_plan.whole.back ()
						    : m_plan.narrow.back ());
  if (least > 1)
    {
      code_path brief = path.branch (
	  compare (LT_EXPR, m_count, size_int (least)), percent (20));
      note_length_guard (m_flat.loop, least, path.end (), brief.end ());
      m_bypass.hand_back (brief);
    }

  std::optional<code_path> known_safe;
  if (m_guard.whole_nest)
    {
      tree safe = emit_ahead (loop_outer (m_flat.loop), m_guard.whole_nest);
      known_safe = path.branch (safe, percent (90));
      note_nest_guard (m_flat.loop, m_guard.whole_nest, known_safe->end (),
		       path.end ());
    }

  const std::vector<alternatives> &clauses = m_guard.clauses;
  int failing = std::max<int> (10 / std::max<size_t> (clauses.size (), 1), 1);
  for (const alternatives &clause : clauses)
    {
      code_path met = path.branch (clause[0], percent (100 - failing));
      for (size_t i = 1; i < clause.size (); i++)
	met.join (path.branch (clause[i], percent (50)));
      note_overlap_guard (m_flat.loop, clause, met.end (), path.end ());
      m_bypass.hand_back (std::exchange (path, met));
    }
  if (known_safe)
    path.join (*known_safe);
}

/* The iterations up to the boundary.  An element that is not aligned to its
   own size never reaches one, which costs nothing but speed.  */

void
ending_writer::write_head (code_path &path)
{
  if (!m_plan.head)
    return;
  const aligning_head &head = *m_plan.head;
  const memory_access &access = m_flat.accesses[head.access];
  unsigned width = m_plan.whole.back ();

  code_path lengthy = path.branch (
      compare (GE_EXPR, m_count, size_int (head.least_count)), percent (50));
  tree base = fold_convert (sizetype, m_flat.streams[*access.stream].base);
  tree gap = size_binop (
      BIT_AND_EXPR, size_binop (MINUS_EXPR, size_int (-access.offset), base),
      size_int (head.boundary - 1));
  tree count = lengthy.compute (TRUNC_DIV_EXPR, gap, size_int (access.size));
  code_path crooked
      = lengthy.branch (compare (NE_EXPR, count, size_zero_node), percent (50));
  if (head.form == aligning_head::masked)
    run (crooked, { size_zero_node, count, width, m_plan.fill });
  else if (head.form == aligning_head::overlapping)
    run (crooked, { size_zero_node, size_int (width), width, std::nullopt });
  else
    run (crooked, { size_zero_node, count, 1, std::nullopt });
  done (crooked) = count;
  lengthy.join (crooked);
  path.join (lengthy);
}

/* As many whole vectors as fit before the iteration END.  */

void
ending_writer::write_whole_vectors (code_path &path, tree end, bool never_empty)
{
  for (unsigned width : m_plan.whole)
    {
      /* The vectorizer must see the multiple in an SSA name of its own.  */
      tree multiple = size_int (-HOST_WIDE_INT (width));
      tree room = path.compute (MINUS_EXPR, end, done (path));
      tree count = make_ssa_name (sizetype);
      path.append (gimple_build_assign (count, BIT_AND_EXPR, room, multiple));
      set_nonzero_bits (count, wi::to_wide (multiple));

      piece whole = { done (path), count, width, std::nullopt };
      if (never_empty)
	run (path, whole);
      else
	{
	  code_path some = path.branch (
	      compare (NE_EXPR, count, size_zero_node), percent (90));
	  run (some, whole);
	  path.join (some);
	}
      done (path) = path.compute (PLUS_EXPR, done (path), count);
    }
}

void
ending_writer::write_masked (code_path &path)
{
  write_head (path);
  write_whole_vectors (path, m_count);
  tree rest = left (path);
  code_path some
      = path.branch (compare (NE_EXPR, rest, size_zero_node), percent (90));
  run (some, { done (path), rest, m_plan.whole.back (), m_plan.fill });
  path.join (some);
  finish_with_reductions (path);
}

/* At least one piece has run on PATH, which its joins cannot tell.  Only
   reductions can be read after a loop that ends in this way.  */

void
ending_writer::finish_with_reductions (code_path &path)
{
  for (unsigned i = 0; i < m_flat.results.size (); i++)
    for (unsigned j = 0; j < m_flat.reductions.size (); j++)
      if (m_flat.reductions[j].complete.count (m_flat.results[i]))
	path.variables[m_slots.result (i)] = path.compute (
	    fold_convert (TREE_TYPE (m_flat.results[i]),
			  path.variables[m_slots.reduction (j)]));
  m_bypass.finish (path);
}

/* If the plan asks for it, copy what the last WIDTH iterations load from the
   stream that is updated in place.  */

std::optional<stream_copy>
ending_writer::preload (code_path &path, unsigned width) const
{
  if (!m_plan.preloaded)
    return std::nullopt;
  const memory_access &load = m_flat.accesses[*m_plan.preloaded];
  unsigned bytes = width * load.size;
  unsigned chunk = std::clamp<unsigned> (
      GET_MODE_SIZE (m_vector.mode).to_constant (), load.size, bytes);
  tree copy = create_tmp_var (build_array_type_nelts (char_type_node, bytes));
  SET_DECL_ALIGN (copy, chunk * BITS_PER_UNIT);
  TREE_ADDRESSABLE (copy) = true;

  mark_addressable (DR_REF (load.ref));
  word first = word (m_flat.streams[*load.stream].base) + load.offset
	       + (word (m_count) - width) * load.size;
  for (unsigned offset = 0; offset < bytes; offset += chunk)
    {
      tree vector = load_vector (path, (first + offset).expr, chunk, load.size);
      tree place = build2 (
	  MEM_REF, TREE_TYPE (vector), build_fold_addr_expr (copy),
	  build_int_cst (build_pointer_type (char_type_node), offset));
      path.append (gimple_build_assign (place, vector));
    }
  return stream_copy{ &load, copy };
}

void
ending_writer::write_last_vector (code_path path, unsigned width,
				  const std::optional<stream_copy> &preloaded)
{
  tree first = path.compute (MINUS_EXPR, m_count, size_int (width));
  run (path, { first, size_int (width), width, std::nullopt, preloaded });
  m_bypass.finish (path);
}

void
ending_writer::write_overlapping (code_path &path)
{
  unsigned whole = m_plan.whole.back ();
  code_path lengthy = path.branch (compare (GE_EXPR, m_count, size_int (whole)),
				   percent (80));
  std::optional<stream_copy> preloaded = preload (lengthy, whole);
  write_head (lengthy);
  tree end = lengthy.compute (MINUS_EXPR, m_count, size_one_node);

  /* In a nest, a row of just one vector had better run it twice than have all
     others test for that.  */
  bool never_empty = loop_depth (m_flat.loop) > 1 && !m_plan.head
		     && m_plan.whole.size () == 1;
  if (never_empty)
    end = lengthy.compute (MAX_EXPR, end, size_int (whole));
  write_whole_vectors (lengthy, end, never_empty);
  write_last_vector (lengthy, whole, preloaded);

  for (unsigned width : m_plan.narrow)
    {
      code_path enough = path.branch (
	  compare (GE_EXPR, m_count, size_int (width)), percent (50));
      preloaded = preload (enough, width);
      run (enough, { size_zero_node, size_int (width), width, std::nullopt });
      write_last_vector (enough, width, preloaded);
    }
  m_bypass.hand_back (path);
}

/* The whole vectors of a loop that updates in place, and its last vector if the
   other streams are APART.  */

void
ending_writer::write_whole_in_place (code_path &path, tree apart)
{
  unsigned whole = m_plan.whole.back ();
  code_path lengthy = path.branch (compare (GE_EXPR, m_count, size_int (whole)),
				   percent (80));
  std::optional<stream_copy> preloaded = preload (lengthy, whole);
  write_head (lengthy);
  write_whole_vectors (lengthy, m_count);
  finish_if_done (lengthy);
  write_last_vector (lengthy.branch (apart, percent (80)), whole, preloaded);
  path.join (lengthy);
}

/* Whole vectors and then ever narrower ones, and the user's loop for what is
   left.  If the plan overlaps, the first width that has run ends the loop where
   the streams are apart.  */

void
ending_writer::write_descending (code_path &path)
{
  if (!m_plan.preloaded)
    {
      write_head (path);
      write_whole_vectors (path, m_count);
      finish_if_done (path);
    }
  tree apart
      = m_plan.form == ending::overlapping
	    ? path.compute (all_apart (m_flat, m_plan.separations, m_count))
	    : NULL_TREE;
  if (m_plan.preloaded)
    write_whole_in_place (path, apart);
  else if (apart)
    {
      unsigned whole = m_plan.whole.back ();
      tree lengthy = compare (GE_EXPR, m_count, size_int (whole));
      write_last_vector (path.branch (both (lengthy, apart), percent (70)),
			 whole, std::nullopt);
    }

  for (unsigned width : m_plan.narrow)
    {
      code_path enough = path.branch (
	  compare (GE_EXPR, left (path), size_int (width)), percent (50));
      std::optional<stream_copy> preloaded = preload (enough, width);
      run (enough, { done (enough), size_int (width), width, std::nullopt });
      done (enough)
	  = enough.compute (PLUS_EXPR, done (enough), size_int (width));
      finish_if_done (enough);
      if (apart)
	write_last_vector (enough.branch (apart, percent (80)), width,
			   preloaded);
      path.join (enough);
    }
  m_bypass.hand_back (path);
}

/* What is read after the loop then comes from the user's last iteration.  */

void
ending_writer::write_all_but_last (code_path &path)
{
  write_whole_vectors (path, path.compute (MINUS_EXPR, m_count, size_one_node));
  for (unsigned width : m_plan.narrow)
    {
      code_path enough = path.branch (
	  compare (GT_EXPR, left (path), size_int (width)), percent (50));
      run (enough, { done (enough), size_int (width), width, std::nullopt });
      done (enough)
	  = enough.compute (PLUS_EXPR, done (enough), size_int (width));
      path.join (enough);
    }
  m_bypass.hand_back (path);
}

void
ending_writer::finish_if_done (code_path &path)
{
  code_path all
      = path.branch (compare (EQ_EXPR, done (path), m_count), percent (20));
  finish_with_reductions (all);
}

/* Whether the vectorizer will treat each piece as the plan means it to.  */

bool
ending_writer::accepted_p () const
{
  for (const auto &[kind, loop] : m_samples)
    {
      auto [width, masked, one_vector] = kind;
      supposition suppose;
      if (one_vector)
	suppose.forced_with = VECT_COST_MODEL_UNLIMITED;
      std::optional<vectorization> vector = ask_vectorizer (loop, suppose);
      if (!vector || vector->versions || vector->wider_than_p (m_vector)
	  || (width != any_width && maybe_ne (vector->factor, width)))
	return false;
      if (m_plan.written_out_p ()
	  && (vector->leaves_remainder || vector->peels_for_gaps
	      || vector->peels_for_alignment))
	return false;
    }
  return true;
}

bool
ending_writer::write ()
{
  bool for_guard
      = m_plan.form == ending::stock || m_plan.form == ending::scalar;
  code_path path = m_bypass.open (for_guard && !m_plan.head ? feature::alias
							    : feature::tails);
  m_count = m_bypass.count ();
  write_guard (path);
  free_dominance_info (CDI_DOMINATORS);

  /* Once for all the pieces, as the last iteration may overwrite them.  */
  if (m_vector.hoists_invariant_loads)
    m_hoisted = emit_invariant_loads (path, m_flat);
  if (m_plan.form == ending::masked)
    write_masked (path);
  else if (!m_plan.written_out_p ())
    {
      write_head (path);
      run (path, { done (path), left (path), m_plan.whole[0], std::nullopt });
      m_bypass.finish (path);
    }
  else if (m_plan.form == ending::overlapping && m_plan.separations.empty ())
    write_overlapping (path);
  else if (m_plan.form == ending::scalar && !m_flat.only_reductions_leave_p ())
    write_all_but_last (path);
  else
    write_descending (path);
  m_bypass.close ();

  bool accepted = accepted_p ();
  accepted ? m_bypass.commit () : m_bypass.abandon ();
  return accepted;
}

} // namespace

bool
write_ending (const flat_loop &flat, const vectorization &vector,
	      const overlap_guard &guard, const tail_plan &plan)
{
  return ending_writer (flat, vector, guard, plan).write ();
}

} // namespace rangesplit
