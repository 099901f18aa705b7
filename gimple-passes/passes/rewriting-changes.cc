/* The changes that copy nothing: collapsing a nest, converting after a clamp,
   and putting a counter together.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/passes/restructuring.h"
#include "gimple-passes/emit/clamps.h"
#include "gimple-passes/emit/collapse.h"
#include "gimple-passes/emit/directives.h"
#include "gimple-passes/emit/values.h"
#include "gimple-passes/find/increments.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/model/vectorizability.h"
#include "gimple-passes/vector/gate.h"
#include "gimple-passes/plan/short-runs.h"

namespace rangesplit {

namespace {

class collapsing : public announced_change
{
public:
  collapsing (class loop *loop, collapse found, tree adjoin,
	      const settings &given)
      : announced_change (loop, given, estimate_for (loop, 1, 4 * test_bytes),
			  feature::nests,
			  "runs as one loop where its rows adjoin"),
	m_found (std::move (found)), m_adjoin (adjoin)
  {
  }

  void carry_out () final { collapse_nest (loop (), m_found, m_adjoin); }
  void follow_up (agenda &next) final { next.nests.push_back (loop_number); }

private:
  collapse m_found;
  tree m_adjoin;
};

/* Applies REWRITE to each of FOUND, and has the loop looked at again.  */

template <typename Finding>
class rewriting : public announced_change
{
public:
  rewriting (class loop *loop, std::vector<Finding> found,
	     void (*rewrite) (const Finding &), const settings &given,
	     const estimate &price, feature origin, const char *done)
      : announced_change (loop, given, price, origin, done),
	m_found (std::move (found)), m_rewrite (rewrite)
  {
  }

  void carry_out () final
  {
    expose (loop ());
    std::for_each (m_found.begin (), m_found.end (), m_rewrite);
  }

  void follow_up (agenda &next) final { next.loops.push_back (loop_number); }

private:
  std::vector<Finding> m_found;
  void (*m_rewrite) (const Finding &);
};

/* Most of the vector code of LOOP will be for its CLAMPS, which take a vector
   of floats for each part of a vector of results.  Its gain grows alike.  */

estimate
price_of (class loop *loop, const std::vector<clamp> &clamps)
{
  constexpr unsigned bytes_per_part = 160, saving_per_part = 3;
  unsigned parts = 0;
  for (const clamp &each : clamps)
    {
      unsigned result = element_precision (gimple_phi_result (each.join));
      unsigned widest = result;
      for (gimple *step : each.steps)
	widest
	    = std::max (widest, element_precision (gimple_assign_rhs1 (step)));
      parts += widest / result;
    }
  unsigned bytes = parts * bytes_per_part;
  return { gain_of (loop, parts * saving_per_part), bytes, bytes };
}

void
add_in_one_place (const scattered_increment &found)
{
  replace_join (found.join, PLUS_EXPR, found.counter, found.added);
}

} // namespace

std::unique_ptr<change>
propose_recounting (const loop_shape &shape, const settings &given)
{
  std::vector<scattered_increment> found;
  if (!shape.loop->inner)
    found = find_scattered_increments (shape);
  return found.empty () ? nullptr
			: std::make_unique<rewriting<scattered_increment>> (
			      shape.loop, found, add_in_one_place, given,
			      estimate (), feature::conditions,
			      "advances its counter alike on all paths");
}

std::unique_ptr<change>
propose_collapse (const loop_shape &shape, const settings &given)
{
  class loop *inner = shape.loop->inner;
  if (!inner || inner->inner || inner->next || !might_vectorize_p (inner)
      || why_one_copy (inner))
    return nullptr;
  counted_loop counted (shape);
  std::optional<collapse> found = find_collapse (counted);
  if (!found)
    return nullptr;
  return std::make_unique<collapsing> (shape.loop, *found,
				       rows_adjoin (counted, *found), given);
}

/* Where GCC would vectorize the loop as it is, there is no need.  */

std::unique_ptr<change>
propose_unclamping (const loop_shape &shape, const settings &given)
{
  class loop *loop = shape.loop;
  if (loop->inner || !flag_trapping_math || !open_to_vectorizer_p (loop)
      || (vectorizes_freely_p () && !exposed_p (loop)) || !single_exit (loop)
      || !might_vectorize_p (loop))
    return nullptr;
  std::vector<clamp> found = find_clamps (shape);
  if (found.empty ())
    return nullptr;
  std::vector<fact> moved;
  for (const clamp &each : found)
    for (gimple *step : each.steps)
      moved.push_back ({ step, gimple_assign_lhs (step) });

  if (why_not_admissible (shape, moved))
    return nullptr;

  auto unclamping = std::make_unique<rewriting<clamp>> (
      loop, found, convert_after, given, price_of (loop, found), feature::alias,
      "converts its floats after their clamps");

  /* As scalar code, the loop is slower than it was.  */
  constexpr unsigned least_iterations = 16;
  unclamping->spare (runs_shorter_than (loop, least_iterations));
  return unclamping;
}

} // namespace rangesplit
