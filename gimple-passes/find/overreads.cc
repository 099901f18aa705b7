/* Loops in which GCC's vector code would read beyond an interleaved stream.

   The vectorizer reads a whole record's worth from the first field that is
   needed, and goes on to further records until its last vector is full.  Only
   going forwards does it allow for the excess, and then not for both kinds.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/find/overreads.h"
#include "gimple-passes/analysis/statements.h"

namespace rangesplit {
namespace {

/* The loads, or the stores, of SIZE bytes whose addresses differ only by a
 * constant.  */

struct record_stream
{
  innermost_loop_behavior address;
  HOST_WIDE_INT size;
  std::set<HOST_WIDE_INT> fields;

  bool holds_p (const innermost_loop_behavior &other) const
  {
    return operand_equal_p (address.base_address, other.base_address)
	   && operand_equal_p (address.offset, other.offset)
	   && operand_equal_p (address.step, other.step);
  }
};

std::vector<record_stream>
streams_of (class loop *loop, bool stores)
{
  std::vector<record_stream> streams;
  for (gimple *stmt : statements_of ({ loop->header }))
    {
      innermost_loop_behavior address;
      if (!gimple_assign_single_p (stmt) || !gimple_vuse (stmt)
	  || gimple_store_p (stmt) != stores
	  || !dr_analyze_innermost (&address, memory_of (stmt), loop, stmt)
	  || !tree_fits_shwi_p (address.init))
	continue;
      HOST_WIDE_INT size = int_size_in_bytes (TREE_TYPE (memory_of (stmt)));
      if (size <= 0)
	continue;
      auto stream
	  = std::find_if (streams.begin (), streams.end (), [&] (auto &each) {
	      return each.size == size && each.holds_p (address);
	    });
      if (stream == streams.end ())
	stream = streams.insert (stream, { address, size, {} });
      stream->fields.insert (tree_to_shwi (address.init));
    }
  return streams;
}

/* The most fields of STREAM that lie side by side.  */

HOST_WIDE_INT
longest_run (const record_stream &stream)
{
  HOST_WIDE_INT longest = 0, run = 0;
  for (HOST_WIDE_INT field : stream.fields)
    {
      run = stream.fields.count (field - stream.size) ? run + 1 : 1;
      longest = std::max (longest, run);
    }
  return longest;
}

/* Whether STREAM is overread if RESULTS values of an iteration share a vector.
 */

bool
overread_p (const record_stream &stream, HOST_WIDE_INT results)
{
  HOST_WIDE_INT span
      = *stream.fields.rbegin () - *stream.fields.begin () + stream.size;
  HOST_WIDE_INT wanted = results * stream.size;
  if (!tree_fits_shwi_p (stream.address.step))
    return stream.fields.size () > 1 && span % wanted != 0;

  HOST_WIDE_INT step = tree_to_shwi (stream.address.step);
  if (step > stream.size)
    return span != step && wanted > step;
  return step < -stream.size && (span != -step || span % wanted != 0);
}

} // namespace

bool
may_overread_p (class loop *loop, HOST_WIDE_INT reduction_steps)
{
  std::set<HOST_WIDE_INT> groups = { reduction_steps };
  for (const record_stream &stored : streams_of (loop, true))
    groups.insert (longest_run (stored));
  groups.erase (groups.begin (), groups.lower_bound (2));
  if (!groups.empty ())
    for (const record_stream &loaded : streams_of (loop, false))
      for (HOST_WIDE_INT results : groups)
	if (overread_p (loaded, results))
	  return true;
  return false;
}

} // namespace rangesplit
