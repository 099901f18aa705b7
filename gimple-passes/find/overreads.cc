/* Loops in which GCC's vector code would read beyond an interleaved stream.

   The vectorizer reads a whole record's worth from the first field that is
   needed, and goes on to further records until its last vector is full.  Only
   going forwards does it allow for the excess, and then not for both kinds.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/find/overreads.h"
#include "gimple-passes/analysis/reduction.h"
#include "gimple-passes/analysis/vectorizer.h"

namespace rangesplit {
namespace {

/* The loads, or the stores, of SIZE bytes whose addresses differ only by a
   constant.  */

struct record_stream
{
  innermost_loop_behavior address;
  HOST_WIDE_INT size;

  /* The type at each offset.  */
  std::map<HOST_WIDE_INT, tree> fields;

  bool holds_p (const innermost_loop_behavior &other) const
  {
    return operand_equal_p (address.base_address, other.base_address)
	   && operand_equal_p (address.offset, other.offset)
	   && operand_equal_p (address.step, other.step);
  }
};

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
	    parts.push_back ({ stream.address, stream.size, {} });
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
      innermost_loop_behavior address;
      if (!gimple_assign_single_p (stmt) || !gimple_vuse (stmt)
	  || gimple_store_p (stmt) != stores
	  || !dr_analyze_innermost (&address, memory_of (stmt), loop, stmt)
	  || !tree_fits_shwi_p (address.init))
	continue;
      tree type = TREE_TYPE (memory_of (stmt));
      HOST_WIDE_INT size = int_size_in_bytes (type);
      if (size <= 0)
	continue;
      auto stream
	  = std::find_if (streams.begin (), streams.end (), [&] (auto &each) {
	      return each.size == size && each.holds_p (address);
	    });
      if (stream == streams.end ())
	stream = streams.insert (stream, { address, size, {} });
      stream->fields[tree_to_shwi (address.init)] = type;
    }
  return split_by_type (streams);
}

/* The lengths of the runs of fields of STREAM that lie side by side.  */

std::set<HOST_WIDE_INT>
runs_of (const record_stream &stream)
{
  std::set<HOST_WIDE_INT> runs;
  HOST_WIDE_INT run = 0;
  for (auto [offset, type] : stream.fields)
    {
      run++;
      if (!stream.fields.count (offset + stream.size))
	runs.insert (std::exchange (run, 0));
    }
  return runs;
}

/* Whether STREAM is overread if RESULTS values of an iteration share a vector.
 */

bool
overread_p (const record_stream &stream, HOST_WIDE_INT results)
{
  HOST_WIDE_INT span = stream.fields.rbegin ()->first
		       - stream.fields.begin ()->first + stream.size;
  HOST_WIDE_INT wanted = results * stream.size;
  if (!tree_fits_shwi_p (stream.address.step))
    return stream.fields.size () > 1 && span % wanted != 0;

  HOST_WIDE_INT step = tree_to_shwi (stream.address.step);
  if (step > stream.size)
    return span != step && wanted > step;
  return step < -stream.size && (stream.fields.size () > 1 || results > 1)
	 && (span != -step || span % wanted != 0);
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

/* How many values of each iteration of LOOP some vector may hold.  */

std::set<HOST_WIDE_INT>
group_sizes (class loop *loop)
{
  std::set<HOST_WIDE_INT> sizes;
  size_t steps = 0;
  for (const reduction &sum : reductions_of (loop))
    {
      steps += sum.steps.size ();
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
    sizes.merge (runs_of (stored));
  sizes.erase (sizes.begin (), sizes.lower_bound (2));
  if (vectorizer_groups_single_results)
    sizes.insert (1);
  return sizes;
}

/* Whether FAULTY holds of a stream that LOOP loads and the size of a group.  */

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

/* A load gets the mask of the RESULTS, though it may have fewer lanes.  */

bool
misfits_mask_p (const record_stream &stream, HOST_WIDE_INT results)
{
  tree step = stream.address.step;
  return results > 1 && !integer_zerop (step)
	 && !(runs_of (stream) == std::set{ results } && tree_fits_shwi_p (step)
	      && tree_to_shwi (step) == results * stream.size);
}

} // namespace

bool
may_overread_p (class loop *loop)
{
  return any_group_p (loop, overread_p);
}

bool
partial_vectors_may_overread_p (class loop *loop)
{
  return vectorizer_masks_permuted_loads && any_group_p (loop, misfits_mask_p);
}

} // namespace rangesplit
