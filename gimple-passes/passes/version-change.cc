/* Copying a nest for small run-time values.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/passes/restructuring.h"
#include "gimple-passes/emit/directives.h"
#include "gimple-passes/emit/versions.h"
#include "gimple-passes/find/small-values.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/plan/budget.h"
#include "gimple-passes/emit/profile.h"
#include "gimple-passes/emit/short-runs.h"
#include "gimple-passes/plan/short-runs.h"

namespace rangesplit {

namespace {

class versioning : public announced_change
{
public:
  versioning (class loop *loop, const small_values &found,
	      unsigned vector_bytes, const settings &given,
	      const estimate &price)
      : announced_change (loop, given, price, feature::nests, describe (found)),
	m_found (found), m_vector_bytes (vector_bytes)
  {
  }

  bool keeps_loop_p () const final { return true; }

  void carry_out () final
  {
    for (class loop *inner = loop (); inner; inner = inner->inner)
      put_mark (inner, mark::versioned);
    int64_t ways = int64_t (m_found.values.size ()) + 1;
    std::optional<trial> tried;
    if (!m_found.unrolls)
      tried = { trial::vectorized, feature::nests, location_of (loop ()), "" };
    for (tree value : m_found.values)
      {
	profile_probability chance
	    = profile_probability::guessed_always ().apply_scale (1, ways--);
	m_copies.push_back (
	    add_version (loop (), m_found.root, value, chance, tried)->num);
      }
  }

  void follow_up (agenda &next) final
  {
    for (int number : m_copies)
      if (class loop *copy = get_loop (cfun, number))
	{
	  for (class loop *inner = copy; inner; inner = inner->inner)
	    set_aside (inner, m_vector_bytes);
	  offer_to_vectorizer (copy);
	  next.loops.push_back (number);
	}
    if (!m_found.only_those)
      next.loops.push_back (loop_number);
  }

private:
  static std::string describe (const small_values &found)
  {
    std::string text = "copied for a run-time value of";
    for (tree value : found.values)
      text += (value == found.values.front () ? " " : ", ")
	      + std::to_string (tree_to_shwi (value));
    return text;
  }

  small_values m_found;
  unsigned m_vector_bytes;
  std::vector<int> m_copies;
};

class narrow_windows : public announced_change
{
public:
  narrow_windows (const short_runs &found, const settings &given,
		  const estimate &price)
      : announced_change (found.copied, given, price, feature::nests,
			  "narrow windows take a scalar copy"),
	m_found (found)
  {
  }

  bool keeps_loop_p () const final { return true; }

  void carry_out () final
  {
    put_mark (loop (), mark::parted_by_width);
    replaced_region region (loop ());
    m_copy = add_short_copy (m_found).code.loop->num;
    region.recount ();
  }

  void follow_up (agenda &next) final
  {
    next.loops.insert (next.loops.end (), { m_copy, loop_number });
  }

private:
  short_runs m_found;
  int m_copy = 0;
};

} // namespace

std::unique_ptr<change>
propose_narrow_windows (const loop_shape &shape, const settings &given)
{
  class loop *loop = shape.loop;
  std::optional<short_runs> found
      = marked_p (loop, mark::split) && !marked_p (loop, mark::parted_by_width)
	    ? narrow_windows_of (loop)
	    : std::nullopt;
  if (!found)
    return nullptr;
  estimate price = estimate_for (found->measured, 2, found->bytes ());
  if (why_no_room (loop, price, given))
    return nullptr;
  return std::make_unique<narrow_windows> (*found, given, price);
}

/* A wrong guess makes copies that never run, so there must be a reason to think
   that time is spent here, or that the value is small.  */

std::unique_ptr<change>
propose_versions (const loop_shape &shape, const settings &given)
{
  class loop *loop = shape.loop;
  constexpr unsigned small_range = 16;
  std::optional<small_values> found = marked_p (loop, mark::versioned)
					  ? std::nullopt
					  : find_small_values (loop);
  if (!found)
    return nullptr;
  class loop *innermost = loop;
  while (innermost->inner)
    innermost = innermost->inner;
  wide_int min, max;
  bool is_small = recorded_range (found->root, &min, &max)
		  && wi::leu_p (max, small_range);
  bool is_long = found->values.size () > 1
		 && loop->header->count.ipa ().nonzero_p ()
		 && expected_iterations (innermost) > 2 * small_range;
  bool is_guess = !is_small && one_among_many_p (loop);
  if (!given.stress
      && (is_long || (is_guess && loop->inner && found->values.size () > 1)
	  || !open_to_vectorizer_p (innermost)))
    return nullptr;

  for (; !found->values.empty (); found->values.pop_back ())
    {
      unsigned copies = found->values.size ();
      estimate price
	  = estimate_for (innermost, size_of (blocks_of (innermost)) / 2,
			  copies * (bytes_of (blocks_of (loop)) + test_bytes));
      price.speculative = is_guess;

      unsigned vector_bytes = bytes_when_vectorized (innermost);
      price.bytes += copies * vector_bytes;
      /* The guess may be wrong, and must leave room to improve the loop itself.
       */
      estimate with_own = price;
      if (found->unrolls && copies > 1)
	for (tree value : found->values)
	  with_own.bytes += tree_to_uhwi (value) * vector_bytes / 2;

      if (!is_small && !single_exit (innermost))
	with_own.bytes
	    += (copies + 1)
		   * (bytes_of (blocks_of (innermost)) + 4 * test_bytes)
	       + vector_bytes;
      if (!why_no_room (loop, with_own, given))
	return std::make_unique<versioning> (loop, *found, vector_bytes, given,
					     price);
    }
  return nullptr;
}

} // namespace rangesplit
