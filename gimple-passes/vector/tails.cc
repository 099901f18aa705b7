/* Choosing how a vectorized loop starts and ends.  docs/tails.md states the
   rule for users.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/vector/tails.h"
#include "gimple-passes/gcc-faults/spare-lanes.h"
#include "plugin/vectors.h"

namespace rangesplit {

namespace {

/* A head pays for itself from this many vectors on.  */
constexpr unsigned vectors_for_head = 16;

/* Where a vector is wider, a narrower one keeps the scalar remainder short.  */
constexpr unsigned longest_remainder = 8;

/* The size that an ending may have, in percent of GCC's own.  */
constexpr unsigned size_allowance = 110, allowance_in_place = 150;

/* A load that follows soon stalls on two stores that overlap.  That costs less
   than the scalar remainder only if a vector has many lanes, and narrow ones.
 */
constexpr unsigned least_width_in_place = 16, widest_in_place = 2;

bool
user_forbids_masks_p ()
{
  return global_options_set.x_param_vect_partial_vector_usage
	 && param_vect_partial_vector_usage == 0;
}

refusal
masks_are_forbidden ()
{
  return refusal{ "--param vect-partial-vector-usage=0 forbids masks" };
}

class chooser
{
public:
  chooser (class loop *loop, const outcome<flat_loop> &flat,
	   const vectorization &vector, const settings &given)
      : m_loop (loop), m_flat (flat), m_vector (vector), m_given (given),
	m_factor (constant_lower_bound (vector.factor)),
	m_width (m_factor / vector.unrolling),
	m_thrifty (given.tail == tail_form::automatic && !given.stress)
  {
  }

  tail_choice choose () const;
  outcome<tail_plan> scalar () const;

private:
  std::optional<refusal> why_stock_is_best () const;
  std::optional<refusal> why_masks_lose () const;
  std::optional<refusal> why_not_rewritable (bool any_step = false) const;
  std::optional<refusal> why_not_resumable () const;
  tail_plan start_plan (ending form) const;
  outcome<tail_plan> masked_by_gcc () const;
  outcome<tail_plan> masked () const;
  outcome<tail_plan> overlapping () const;
  std::vector<unsigned> narrow_widths () const;
  bool fits_p (const tail_plan &plan, bool has_half) const;
  outcome<aligning_head> head_for (const tail_plan &plan) const;
  void add_endings (tail_choice &choice) const;
  void add_heads (tail_choice &choice) const;

  class loop *m_loop;
  const outcome<flat_loop> &m_flat;
  const vectorization &m_vector;
  const settings &m_given;

  /* The iterations in one trip of the vector loop, and in one vector.  */
  unsigned m_factor, m_width;

  /* Whether cost counts.  */
  bool m_thrifty;
};

std::optional<refusal>
chooser::why_stock_is_best () const
{
  if (!m_thrifty)
    return std::nullopt;
  if (m_vector.masks_body)
    return refusal{ "the target masks every vector at little cost" };
  if (m_flat && TREE_CODE (m_flat->count) == INTEGER_CST)
    return refusal{ "the trip count is known, so the remainder has no branch" };
  if (m_vector.threshold > 2 * m_factor)
    return refusal{ "vectors pay only from "
		    + std::to_string (m_vector.threshold) + " iterations on" };
  return std::nullopt;
}

std::optional<refusal>
chooser::why_masks_lose () const
{
  if (m_given.tail == tail_form::automatic && user_forbids_masks_p ())
    return masks_are_forbidden ();
  if (!m_thrifty)
    return std::nullopt;
  if (!m_flat)
    return m_flat.why ();
  if (m_flat->strided_p ())
    return refusal{ "a stream has a variable step" };
  if (updates_in_place_p (*m_flat, m_width))
    return refusal{ "the loop overwrites what it reads, and a load stalls "
		    "behind a masked store" };

  /* The average remainder is half a vector.  */
  if (m_vector.relative_cost > 100 * m_factor / 2)
    return refusal{ "one vector costs more than the average remainder" };
  return std::nullopt;
}

/* Why the plugin cannot write the loop out as pieces.  */

std::optional<refusal>
chooser::why_not_rewritable (bool any_step) const
{
  if (!m_flat)
    return m_flat.why ();
  if (m_flat->strided_p () && !any_step)
    return refusal{ "a stream has a variable step" };
  if (!m_vector.factor.is_constant ())
    return refusal{ "the length of a vector is not known at compile time" };
  if (!pow2p_hwi (m_factor) || m_width < 2)
    return refusal{ "a vector holds " + std::to_string (m_width)
		    + " iterations" };
  if (m_vector.peels_for_gaps)
    return refusal{ "a vector load would read past the last element" };
  if (m_vector.peels_for_alignment)
    return refusal{ "GCC aligns this loop itself" };
  if (m_vector.versions && !m_vector.alias_test)
    return refusal{ "the vector loop depends on a run-time test of its steps, "
		    "its alignment or its count" };
  return std::nullopt;
}

/* Why the loop cannot end with whichever piece happens to be the last.  */

std::optional<refusal>
chooser::why_not_resumable () const
{
  if (!m_flat->resumable || !m_flat->only_reductions_leave_p ())
    return refusal{ "a value of the last iteration is read after the loop" };
  return std::nullopt;
}

tail_plan
chooser::start_plan (ending form) const
{
  tail_plan plan = tail_plan::stock (m_vector);
  plan.form = form;
  if (m_width != m_factor && plan.written_out_p ())
    plan.whole.push_back (m_width);
  if (m_given.tail != tail_form::automatic)
    plan.reason = "as asked";
  else if (form == ending::overlapping)
    plan.reason = "repeating an iteration is harmless";
  else
    plan.reason = "the target has mask registers";
  return plan;
}

outcome<tail_plan>
chooser::masked_by_gcc () const
{
  if (!has_mask_registers_p (m_vector.mode) && !m_vector.masks_body)
    return refusal{ "the target has no mask registers for these vectors" };
  if (user_forbids_masks_p ())
    return masks_are_forbidden ();
  if (std::optional<refusal> why = why_gcc_must_not_mask (m_loop))
    return *why;
  /* GCC would compare a wide counter in a vector of whatever size that takes.
   */
  auto wide_p = [] (const auto &counter) {
    return TYPE_PRECISION (TREE_TYPE (counter.first)) > 32;
  };
  if (m_flat && !has_scalable_vectors_p ()
      && std::any_of (m_flat->counters.begin (), m_flat->counters.end (),
		      wide_p))
    return refusal{ "GCC cannot mask this loop" };

  supposition suppose;
  suppose.masked_epilogue = true;
  std::optional<vectorization> masking;
  if (partial_vectors_supported ())
    masking = ask_vectorizer (m_loop, suppose);
  if (!masking || !(masking->masks_epilogue || masking->masks_body))
    return refusal{ "GCC cannot mask this loop" };
  return start_plan (ending::masked_by_gcc);
}

outcome<tail_plan>
chooser::masked () const
{
  if (std::optional<refusal> why = why_not_rewritable ())
    return *why;
  if (masks_may_overread_p (m_loop))
    return refusal{ "a vector load would read past the last element" };
  outcome<dead_lanes> fill = maskable (*m_flat, m_vector, m_width);
  if (!fill)
    return fill.why ();
  tail_plan plan = start_plan (ending::masked);
  plan.fill = *fill;
  return plan;
}

/* Half and a quarter of a vector, as far as GCC would use them.  */

std::vector<unsigned>
chooser::narrow_widths () const
{
  std::vector<unsigned> widths;
  for (unsigned width : { m_width / 2, m_width / 4 })
    {
      if (width < (widths.empty () ? 2 : 4))
	break;
      supposition suppose;
      suppose.width = width;
      suppose.exposed = true;
      std::optional<vectorization> narrow = ask_vectorizer (m_loop, suppose);
      if (!narrow || maybe_ne (narrow->factor, width) || narrow->peels_for_gaps
	  || narrow->wider_than_p (m_vector))
	break;
      widths.push_back (width);
    }
  return widths;
}

/* Whether the overlapping ending PLAN is about as small as GCC's own, which has
   a half vector if HAS_HALF, and then scalar iterations.  Sizes are in
   statements.  */

bool
chooser::fits_p (const tail_plan &plan, bool has_half) const
{
  constexpr unsigned control = 3;
  unsigned scalar = m_flat->statements.size ();
  unsigned vector
      = scalar * std::max (100U, m_vector.relative_cost * 2 / 3) / 100;

  has_half &= param_vect_epilogues_nomask != 0;
  unsigned left = m_width / (has_half ? 2 : 1) - 1;
  bool unrolled
      = flag_cunroll_grow_size
	&& left <= unsigned (param_max_completely_peel_times)
	&& left * scalar <= unsigned (param_max_completely_peeled_insns);
  unsigned stock
      = (1 + has_half) * (vector + 3 * control)
	+ ((unrolled ? left : 1) + m_vector.versions) * (scalar + control);

  unsigned stages = 1 + plan.narrow.size ();
  unsigned ours = stages * (2 * vector + control) + scalar + 3 * control
		  + plan.separations.size () * control;
  return 100 * ours
	 <= (plan.preloaded ? allowance_in_place : size_allowance) * stock;
}

outcome<tail_plan>
chooser::overlapping () const
{
  if (std::optional<refusal> why = why_not_rewritable ())
    return *why;
  const memory_access *preloaded = preloadable (*m_flat, m_width);
  if (preloaded && m_thrifty
      && (m_width < least_width_in_place || preloaded->size > widest_in_place))
    preloaded = nullptr;
  outcome<std::vector<separation>> apart
      = repeatable (*m_flat, m_vector, m_width, preloaded);
  if (!apart)
    return apart.why ();
  if (std::optional<refusal> why = why_not_resumable ();
      why && !apart->empty ())
    return *why;

  tail_plan plan = start_plan (ending::overlapping);
  plan.separations = *apart;
  if (preloaded)
    plan.preloaded = preloaded - m_flat->accesses.data ();
  if (preloaded && m_given.tail == tail_form::automatic)
    plan.reason = "it is loaded before the loop overwrites it";
  plan.narrow = narrow_widths ();
  if (!m_thrifty)
    return plan;

  /* Without the half vectors, short loops would be slower than GCC's.  */
  bool has_half = !plan.narrow.empty ();
  unsigned fewest = has_half && param_vect_epilogues_nomask;

  /* Where the other choice is scalar code, each row of a nest would pay for
   * that.  */
  if (m_loop->force_vectorize && loop_depth (m_loop) > 1
      && m_width <= longest_remainder && !fits_p (plan, has_half))
    {
      plan.narrow.clear ();
      return plan;
    }
  while (!fits_p (plan, has_half))
    {
      if (plan.narrow.size () == fewest)
	return refusal{ "overlapping vectors would make the code larger" };
      plan.narrow.pop_back ();
    }
  return plan;
}

outcome<tail_plan>
chooser::scalar () const
{
  if (std::optional<refusal> why = why_not_rewritable (true))
    return *why;
  if (!m_flat->resumable)
    return *why_not_resumable ();

  tail_plan plan = start_plan (ending::scalar);
  if (m_width > longest_remainder)
    plan.narrow = narrow_widths ();
  while (!plan.narrow.empty () && plan.narrow.back () < longest_remainder)
    plan.narrow.pop_back ();
  return plan;
}

outcome<aligning_head>
chooser::head_for (const tail_plan &plan) const
{
  /* A store that straddles a line costs more than a load that does.  */
  const std::vector<memory_access> &accesses = m_flat->accesses;
  std::optional<unsigned> chosen;
  for (unsigned i = 0; i < accesses.size (); i++)
    if (m_flat->step_of (accesses[i]) == accesses[i].size
	&& pow2p_hwi (accesses[i].size)
	&& (!chosen
	    || (accesses[i].writes_p () && !accesses[*chosen].writes_p ())))
      chosen = i;
  if (!chosen)
    return refusal{ "no stream moves forward one element at a time" };

  unsigned boundary = *m_given.align;
  if (boundary == 0)
    boundary = GET_MODE_SIZE (m_vector.mode).to_constant ();
  unsigned span = boundary / accesses[*chosen].size;
  if (span < 2)
    return refusal{ "an element is as large as the boundary" };

  aligning_head head = { aligning_head::scalar, *chosen, boundary,
			 std::max (span, m_width) * 2 };
  if (!m_given.stress)
    head.least_count = std::max (head.least_count, vectors_for_head * m_width);
  if (plan.form == ending::masked && span <= m_width)
    head.form = aligning_head::masked;
  else if (plan.form == ending::overlapping && plan.separations.empty ()
	   && !plan.preloaded && span <= m_width)
    head.form = aligning_head::overlapping;
  else if (m_flat->vector_only_p ())
    return refusal{ "the loop has a conditional access or operation" };
  return head;
}

void
chooser::add_endings (tail_choice &choice) const
{
  auto object = [&] (const refusal &why) {
    if (!std::count (choice.objections.begin (), choice.objections.end (),
		     why.reason))
      choice.objections.push_back (why.reason);
  };
  if (std::optional<refusal> why = why_stock_is_best ())
    return object (*why);

  bool may_mask = m_given.tail == tail_form::masked
		  || (m_given.tail == tail_form::automatic
		      && has_mask_registers_p (m_vector.mode));
  if (may_mask)
    {
      if (std::optional<refusal> why = why_masks_lose ())
	object (*why);
      else if (outcome<tail_plan> gcc = masked_by_gcc ();
	       gcc && (!m_given.align || !masked ()))
	return choice.plans.push_back (*gcc);
      else if (outcome<tail_plan> own = masked ())
	choice.plans.push_back (*own);
      else
	object (m_vector.masks_body ? gcc.why () : own.why ());
    }
  if (m_given.tail != tail_form::masked)
    {
      if (outcome<tail_plan> plan = overlapping ())
	choice.plans.push_back (*plan);
      else
	object (plan.why ());
    }
}

void
chooser::add_heads (tail_choice &choice) const
{
  choice.no_head = why_not_rewritable ();
  if (choice.no_head)
    return;
  if (choice.plans.empty () || choice.plans[0].form == ending::masked_by_gcc)
    {
      tail_plan plan = start_plan (ending::stock);
      outcome<aligning_head> head = head_for (plan);
      if (!head)
	choice.no_head = head.why ();
      else if (!choice.plans.empty ())
	choice.no_head = refusal{ "only GCC itself can mask this loop" };
      else
	choice.plans.push_back (plan);
      if (choice.no_head)
	return;
    }
  for (tail_plan &plan : choice.plans)
    if (outcome<aligning_head> head = head_for (plan))
      plan.head = *head;
    else
      choice.no_head = head.why ();
}

tail_choice
chooser::choose () const
{
  tail_choice choice;
  if (m_vector.leaves_remainder || m_vector.masks_body)
    add_endings (choice);
  if (m_given.align)
    add_heads (choice);
  return choice;
}

} // namespace

tail_plan
tail_plan::stock (const vectorization &vector)
{
  tail_plan plan = {};
  plan.form = ending::stock;
  plan.whole = { vector.width () };
  return plan;
}

outcome<tail_plan>
scalar_tail (class loop *loop, const outcome<flat_loop> &flat,
	     const vectorization &vector, const settings &given)
{
  return chooser (loop, flat, vector, given).scalar ();
}

tail_choice
choose_tail (class loop *loop, const outcome<flat_loop> &flat,
	     const vectorization &vector, const settings &given)
{
  return chooser (loop, flat, vector, given).choose ();
}

} // namespace rangesplit
