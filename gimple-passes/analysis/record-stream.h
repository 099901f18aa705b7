/* The interleaved streams of a loop, as GCC's vectorizer groups them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_ANALYSIS_RECORD_STREAM_H
#define RANGESPLIT_ANALYSIS_RECORD_STREAM_H

#include "plugin/gcc.h"

namespace rangesplit {

/* The address that STMT loads or stores, if it has a fixed step in LOOP.  */
std::optional<innermost_loop_behavior> even_address (class loop *loop,
						     gimple *stmt);

/* Whether the addresses A and B differ only by a constant.  */
bool constant_apart_p (const innermost_loop_behavior &a,
		       const innermost_loop_behavior &b);

/* The loads, or the stores, of SIZE bytes whose addresses differ only by a
   constant.  Either all of them are MASKED or none is.  */

struct record_stream
{
  innermost_loop_behavior address;
  HOST_WIDE_INT size;
  bool masked;

  /* The type at each offset.  */
  std::map<HOST_WIDE_INT, tree> fields;

  /* The lengths of the runs of fields that lie side by side.  */
  std::set<HOST_WIDE_INT> runs () const;
};

/* Whether FAULTY holds of a stream that LOOP loads, or stores.  */
bool any_loaded_p (class loop *loop, bool (*faulty) (const record_stream &));
bool any_stored_p (class loop *loop, bool (*faulty) (const record_stream &));

/* Whether FAULTY holds of a stream that LOOP loads, and of some number of an
   iteration's results that may share a vector.  */
bool any_group_p (class loop *loop,
		  bool (*faulty) (const record_stream &, HOST_WIDE_INT));

} // namespace rangesplit

#endif
