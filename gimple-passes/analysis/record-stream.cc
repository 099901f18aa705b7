/* The interleaved streams of a loop, as GCC's vectorizer groups them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/analysis/record-stream.h"
#include "gimple-passes/analysis/reduction.h"
#include "gimple-passes/analysis/vectorizer.h"

namespace rangesplit {
namespace {

/* The vectorizer begins another stream wherever the type changes.  */

std::vector<record_stream>
split_by_type (const std::vector<record_stream> &streams)
{
  std::vector<record_stream> parts;
  for (const record_stream &stream : streams)
    {
      tree previous = NULL_TREE;
      for (auto [offset, type] : stream.fields)
	{
	  if (!previous || !types_compatible_p (previous, type))
	    parts.push_back (
		{ stream.address, stream.size, stream.masked, {} });
	  parts.back ().fields[offset] = previous = type;
	}
    }
  return parts;
}

std::vector<record_stream>
streams_of (class loop *loop, bool stores)
{
  std::vector<record_stream> streams;
  for (gimple *stmt : statements_of (blocks_of (loop)))
    {
      if (bool (gimple_vdef (stmt)) != stores)
	continue;
      std::optional<innermost_loop_behavior> found = even_address (loop, stmt);
      if (!found || !tree_fits_shwi_p (found->init))
	continue;
      const innermost_loop_behavior &address = *found;
      bool masked = masked_access_p (stmt);
      tree type = TREE_TYPE (memory_of (stmt));
      HOST_WIDE_INT size = int_size_in_bytes (type);
      if (size <= 0)
	continue;
      auto stream
	  = std::find_if (streams.begin (), streams.end (), [&] (auto &each) {
	      return each.size == size && each.masked == masked
		     && constant_apart_p (each.address, address);
	    });
      if (stream == streams.end ())
	stream = streams.insert (stream, { address, size, masked, {} });
      stream->fields[tree_to_shwi (address.init)] = type;
    }
  return split_by_type (streams);
}

/* The values that CODE combines into NAME within one iteration of LOOP.  */

HOST_WIDE_INT
terms_of (class loop *loop, tree name, tree_code code)
{
  constexpr HOST_WIDE_INT most_terms = 64;
  HOST_WIDE_INT terms = 0;
  for (std::vector<tree> open = { name };
       !open.empty () && terms + HOST_WIDE_INT (open.size ()) < most_terms;)
    {
      tree next = open.back ();
      open.pop_back ();
      gimple *stmt
	  = TREE_CODE (next) == SSA_NAME ? SSA_NAME_DEF_STMT (next) : nullptr;
      if (stmt && is_gimple_assign (stmt)
	  && flow_bb_inside_loop_p (loop, gimple_bb (stmt))
	  && gimple_assign_rhs_code (stmt) == code)
	open.insert (open.end (),
		     { gimple_assign_rhs1 (stmt), gimple_assign_rhs2 (stmt) });
      else
	terms++;
    }
  return terms;
}

/* The steps of SUM that may share a vector.  One by an invariant does not.  */

size_t
varying_steps (class loop *loop, const reduction &sum)
{
  size_t varying
      = std::count_if (sum.steps.begin (), sum.steps.end (), [&] (auto &step) {
	  return !expr_invariant_in_loop_p (
	      loop, argument_of (step.stmt, step.argument));
	});
  return std::max<size_t> (varying, 1);
}

/* How many values of each iteration of LOOP some vector may hold.  */

std::set<HOST_WIDE_INT>
group_sizes (class loop *loop)
{
  std::set<HOST_WIDE_INT> sizes;
  size_t steps = 0;
  for (const reduction &sum : reductions_of (loop))
    {
      steps += varying_steps (loop, sum);
      if (!vectorizer_regroups_terms)
	continue;
      HOST_WIDE_INT terms = 0;
      for (const accumulation &step : sum.steps)
	terms += terms_of (loop, argument_of (step.stmt, step.argument),
			   step.code);
      sizes.insert (terms);
    }
  sizes.insert (HOST_WIDE_INT (steps));
  for (const record_stream &stored : streams_of (loop, true))
    sizes.merge (stored.runs ());
  sizes.erase (sizes.begin (), sizes.lower_bound (2));
  if (vectorizer_groups_single_results)
    sizes.insert (1);
  return sizes;
}

} // namespace

std::optional<innermost_loop_behavior>
even_address (class loop *loop, gimple *stmt)
{
  innermost_loop_behavior address;
  if ((masked_access_p (stmt) || gimple_assign_single_p (stmt))
      && gimple_vuse (stmt)
      && dr_analyze_innermost (&address, memory_of (stmt), loop, stmt))
    return address;
  return std::nullopt;
}

bool
constant_apart_p (const innermost_loop_behavior &a,
		  const innermost_loop_behavior &b)
{
  return operand_equal_p (a.base_address, b.base_address)
	 && operand_equal_p (a.offset, b.offset)
	 && operand_equal_p (a.step, b.step);
}

std::set<HOST_WIDE_INT>
record_stream::runs () const
{
  std::set<HOST_WIDE_INT> lengths;
  HOST_WIDE_INT run = 0;
  for (auto [offset, type] : fields)
    {
      run++;
      if (!fields.count (offset + size))
	lengths.insert (std::exchange (run, 0));
    }
  return lengths;
}

bool
any_loaded_p (class loop *loop, bool (*faulty) (const record_stream &))
{
  assumed_finite as_vectorizer (loop);
  std::vector<record_stream> loaded = streams_of (loop, false);
  return std::any_of (loaded.begin (), loaded.end (), faulty);
}

bool
any_stored_p (class loop *loop, bool (*faulty) (const record_stream &))
{
  assumed_finite as_vectorizer (loop);
  std::vector<record_stream> stored = streams_of (loop, true);
  return std::any_of (stored.begin (), stored.end (), faulty);
}

bool
any_group_p (class loop *loop,
	     bool (*faulty) (const record_stream &, HOST_WIDE_INT))
{
  assumed_finite as_vectorizer (loop);
  std::set<HOST_WIDE_INT> sizes = group_sizes (loop);
  if (!sizes.empty ())
    for (const record_stream &loaded : streams_of (loop, false))
      for (HOST_WIDE_INT results : sizes)
	if (faulty (loaded, results))
	  return true;
  return false;
}

} // namespace rangesplit
