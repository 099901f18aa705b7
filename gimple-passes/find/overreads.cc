/* Loops in which GCC's vector code would read beyond an interleaved stream.

   The vectorizer reads a whole record's worth from the first field that is
   needed, and goes on to further records until its last vector is full.  Only
   going forwards does it allow for the excess, and then not for both kinds.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/find/overreads.h"
#include "gimple-passes/analysis/record-stream.h"

namespace rangesplit {
namespace {

HOST_WIDE_INT
span_of (const record_stream &stream)
{
  return stream.fields.rbegin ()->first - stream.fields.begin ()->first
	 + stream.size;
}

/* Whether STREAM is overread if RESULTS values of an iteration share a vector.
 */

bool
overread_p (const record_stream &stream, HOST_WIDE_INT results)
{
  HOST_WIDE_INT span = span_of (stream);
  HOST_WIDE_INT wanted = results * stream.size;
  if (!tree_fits_shwi_p (stream.address.step))
    return stream.fields.size () > 1 && span % wanted != 0;

  HOST_WIDE_INT step = tree_to_shwi (stream.address.step);
  if (step > stream.size)
    return span != step && wanted > step;
  return step < -stream.size && (stream.fields.size () > 1 || results > 1)
	 && (span != -step || span % wanted != 0);
}

/* A load gets the mask of the RESULTS, though it may have fewer lanes.  For a
   single result the mask also covers the gap after the last field.  */

bool
misfits_mask_p (const record_stream &stream, HOST_WIDE_INT results)
{
  tree step = stream.address.step;
  if (results == 1)
    return tree_fits_shwi_p (step)
	   && abs_hwi (tree_to_shwi (step)) > span_of (stream);
  return !integer_zerop (step)
	 && !(stream.runs () == std::set{ results } && tree_fits_shwi_p (step)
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
