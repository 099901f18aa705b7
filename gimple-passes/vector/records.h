/* Interleaved streams, and whether a loop treats their fields alike.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_VECTOR_RECORDS_H
#define RANGESPLIT_VECTOR_RECORDS_H

#include "gimple-passes/vector/iteration.h"

namespace rangesplit {

/* The loads, or the stores, whose addresses differ only by a constant, and
   whose step is variable or larger than they are.  */

struct record_stream
{
  innermost_loop_behavior address;
  bool stores;

  /* The assignments at each offset.  Masked accesses are left out.  */
  std::multimap<HOST_WIDE_INT, gimple *> accesses;

  tree type () const;
  HOST_WIDE_INT field_size () const { return int_size_in_bytes (type ()); }

  /* How many different fields are reached.  */
  HOST_WIDE_INT fields () const;

  /* The fields in a record, or 0 unless it is an array of them that holds all
     the accesses, and the next record follows it.  */
  HOST_WIDE_INT width () const;
};

/* The streams of BODY that are such.  */
std::vector<record_stream> record_streams_of (const iteration &body);

/* The form of STORED, one of STREAMS with several fields.  */
form form_of_stored_record (const iteration &body, const record_stream &stored,
			    const std::vector<record_stream> &streams);

} // namespace rangesplit

#endif
