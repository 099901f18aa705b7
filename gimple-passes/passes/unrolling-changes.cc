/* Unrolling short inner loops, and short periods.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "gimple-passes/passes/restructuring.h"
#include "gimple-passes/emit/directives.h"
#include "gimple-passes/emit/unrolling.h"
#include "gimple-passes/model/iteration-count.h"
#include "gimple-passes/model/marks.h"
#include "gimple-passes/model/windows.h"
#include "gimple-passes/plan/budget.h"
#include "gimple-passes/report/census.h"
#include "plugin/remarks.h"
#include "gimple-passes/model/progression.h"
#include "gimple-passes/emit/copier.h"

namespace rangesplit {

namespace {

/* In instructions: the largest body that unrolling may make.  */
constexpr unsigned max_unrolled_size = 400;
constexpr unsigned max_unrolled_count = 9;

/* Unrolls the innermost loops of a nest.  */

class unrolling : public announced_change
{
public:
  using targets = std::vector<std::pair<class loop *, iteration_count>>;

  unrolling (class loop *loop, targets inner, const settings &given,
	     const estimate &price)
      : announced_change (loop, given, price, feature::nests,
			  "unrolled the short loops in it"),
	m_inner (std::move (inner))
  {
  }

  void carry_out () final
  {
    for (const auto &[inner, count] : m_inner)
      unroll_completely (inner, count.exit, count.constant ().value_or (1));
  }

  void follow_up (agenda &next) final
  {
    take_mark (loop (), mark::split);
    if (loop ()->inner)
      put_mark (loop (), mark::split);
    offer_to_vectorizer (loop ());
    next.loops.push_back (loop_number);
  }

private:
  targets m_inner;
};

/* The size that LOOP comes to without the loops in it, if they are all short.
   Add the innermost of them to INNERMOST.  */

std::optional<unsigned>
unrolled_size (class loop *loop, unrolling::targets &innermost)
{
  unsigned size = size_of (blocks_of (loop));
  for (class loop *inner : loops_within (loop))
    {
      std::optional<iteration_count> count = iteration_count::of (inner);
      std::optional<unsigned> trips = count ? count->constant () : std::nullopt;
      if (!count || !trips || *trips > max_unrolled_count || inner->unroll
	  || inner->force_vectorize)
	return std::nullopt;
      std::optional<unsigned> each = unrolled_size (inner, innermost);
      if (!each)
	return std::nullopt;
      if (!inner->inner)
	innermost.emplace_back (inner, *count);
      size += *trips * *each - size_of (blocks_of (inner));
    }
  return size <= max_unrolled_size ? std::optional (size) : std::nullopt;
}

class periodic_unrolling : public announced_change
{
public:
  periodic_unrolling (class loop *loop, const period &found,
		      const settings &given, const estimate &price)
      : announced_change (loop, given, price, feature::stretches,
			  "unrolled by its period of "
			      + std::to_string (found.length)),
	m_period (found)
  {
  }

  void carry_out () final { unroll_by_period (loop (), m_period); }

  void follow_up (agenda &next) final
  {
    put_mark (loop (), mark::unrolled);
    note_unrolled (loop (), m_period.length);
    next.loops.push_back (loop_number);
  }

private:
  period m_period;
};

} // namespace

/* A loop that fills a vector is GCC's, unless its count is the plugin's doing.
 */

std::unique_ptr<change>
propose_unrolling (const loop_shape &shape, const settings &given)
{
  class loop *loop = shape.loop;
  bool prepared
      = marked_p (loop, mark::split) || marked_p (loop, mark::versioned);
  std::optional<iteration_count> own
      = loop->inner ? iteration_count::of (loop) : std::nullopt;
  if (!loop->inner
      || (own && own->constant ().value_or (UINT_MAX) <= max_unrolled_count)
      || (!prepared && slides_window_p (loop)))
    return nullptr;
  unrolling::targets innermost;
  std::optional<unsigned> size = unrolled_size (loop, innermost);
  if (!size)
    return nullptr;
  for (const auto &[inner, count] : innermost)
    if (!prepared && count.constant ().value_or (0) % 4 == 0)
      return nullptr;

  unsigned before = size_of (blocks_of (loop));

  /* Half of each copy is arithmetic on the counter, which folds away.  */
  estimate price = estimate_for (loop, *size / 2,
				 instruction_bytes
				     * (std::max (*size, before) - before) / 2);
  price.speculative = !prepared && one_among_many_p (loop);
  return std::make_unique<unrolling> (loop, innermost, given, price);
}

/* Whether SHAPE has no branch and one store, and carries nothing but counters
 and the phases of FOUND.  Unrolled, it is likely to become vector code.  */

static bool
elementwise_p (const loop_shape &shape, const period &found)
{
  class loop *loop = shape.loop;
  if (loop->num_nodes != 2 || !open_to_vectorizer_p (loop))
    return false;
  for (tree name : state_in (loop->header))
    if (!virtual_operand_p (name) && !progression_of (loop, name)
	&& std::none_of (found.phases.begin (), found.phases.end (),
			 [&] (const phase &each) {
			   return each.stmt == SSA_NAME_DEF_STMT (name);
			 }))
      return false;
  std::vector<gimple *> all = statements_of (shape.body);
  return std::count_if (all.begin (), all.end (), gimple_store_p) == 1;
}

std::unique_ptr<change>
propose_period (const loop_shape &shape, const settings &given)
{
  class loop *loop = shape.loop;
  std::optional<period> found
      = loop->inner || loop->unroll || marked_p (loop, mark::unrolled)
	    ? std::nullopt
	    : find_period (shape);
  if (!found || found->length * size_of (shape.body) > max_unrolled_size)
    return nullptr;

  bool is_elementwise = elementwise_p (shape, *found);
  if (std::optional<refusal> why
      = is_elementwise ? std::nullopt : why_too_minor (loop, given))
    {
      remark_missed (location_of (loop), feature::stretches, why->reason);
      return nullptr;
    }
  estimate price
      = estimate_for (loop, size_of (shape.body) / 2,
		      (found->length + (found->phases.front ().ready ? 1 : -1))
			  * bytes_of (shape.body) / (is_elementwise ? 2 : 1));
  price.speculative = one_among_many_p (loop);
  return std::make_unique<periodic_unrolling> (loop, *found, given, price);
}

} // namespace rangesplit
