/* The memory that a flat loop reaches through each of its streams.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/vector/memory-segment.h"

namespace rangesplit {

/* Accesses further apart stay in segments of their own, since another stream
   may well lie between them.  */
constexpr HOST_WIDE_INT max_merged_gap = 64;

tree
memory_segment::base () const
{
  return size_binop (PLUS_EXPR, fold_convert (sizetype, source->base),
		     size_int (offset));
}

memory_segment
memory_segment::of (const flat_loop &flat, const memory_access &access)
{
  const progression &source = flat.streams[access.stream.value_or (0)];
  tree last = size_binop (MINUS_EXPR, flat.count, size_one_node);
  tree length
      = size_binop (MULT_EXPR, fold_convert (sizetype, source.step), last);
  return { { &access },	  &source,
	   access.offset, fold_convert (ssizetype, length),
	   access.size,	  dr_alignment (access.ref.get ()) };
}

void
memory_segment::merge (const memory_segment &other)
{
  HOST_WIDE_INT end
      = std::max (offset + access_size, other.offset + other.access_size);
  offset = std::min (offset, other.offset);
  access_size = end - offset;
  alignment = std::min (alignment, other.alignment);
  members.insert (members.end (), other.members.begin (), other.members.end ());
}

void
memory_segment::dump (const char *title) const
{
  if (!dump_file)
    return;
  fprintf (dump_file, "%s: base ", title);
  print_generic_expr (dump_file, base ());
  fprintf (dump_file, ", seg_len ");
  print_generic_expr (dump_file, seg_len);
  fprintf (dump_file,
	   ", access_size " HOST_WIDE_INT_PRINT_DEC ", alignment %u\n",
	   access_size, alignment);
}

std::vector<memory_segment>
segments_of (const flat_loop &flat)
{
  std::vector<memory_segment> singles;
  for (const memory_access &access : flat.accesses)
    if (access.stream)
      singles.push_back (memory_segment::of (flat, access));
  std::stable_sort (singles.begin (), singles.end (), [] (auto &a, auto &b) {
    return std::pair (a.source, a.offset) < std::pair (b.source, b.offset);
  });

  std::vector<memory_segment> segments;
  for (const memory_segment &next : singles)
    {
      next.dump ("segment");
      memory_segment *last = segments.empty () ? nullptr : &segments.back ();
      if (!last || last->source != next.source
	  || next.offset > last->offset + last->access_size + max_merged_gap)
	{
	  segments.push_back (next);
	  continue;
	}
      last->merge (next);
      last->dump ("merged");
    }
  return segments;
}

/* Whether the vectorizer may make ACCESS together with others: loads at the
   place of the first of them, stores at that of the last.  */

static bool
may_be_grouped_p (const flat_loop &flat, const memory_access &access)
{
  const progression &own = flat.streams[access.stream.value_or (0)];
  if (abs_hwi (own.fixed_step ().value_or (0)) == access.size)
    return false;
  return !flat.moves_p (access)
	 || std::any_of (
	     flat.accesses.begin (), flat.accesses.end (),
	     [&] (const memory_access &other) {
	       return other.stream && other.writes_p () == access.writes_p ()
		      && (other.stream != access.stream
			  || other.offset != access.offset)
		      && operand_equal_p (flat.streams[*other.stream].step,
					  own.step)
		      && operand_equal_p (DR_BASE_ADDRESS (other.ref),
					  DR_BASE_ADDRESS (access.ref));
	     });
}

/* Loads move only up and stores only down, so a load stays ahead of a store. */

static bool
order_is_kept_p (const flat_loop &flat, const memory_access &first,
		 const memory_access &second)
{
  if (!first.writes_p ())
    return flat.moves_p (first);
  return !may_be_grouped_p (flat, first) && !may_be_grouped_p (flat, second);
}

hazards
hazards::between (const flat_loop &flat, const memory_segment &x,
		  const memory_segment &y)
{
  hazards found;
  for (const memory_access *a : x.members)
    for (const memory_access *b : y.members)
      {
	if (!flat.may_conflict_p (*a, *b))
	  continue;

	/* The accesses are stored in the order of the body.  */
	found.x_overtakes |= a <= b;
	found.y_overtakes |= b <= a;
	if (a != b
	    && !order_is_kept_p (flat, *std::min (a, b), *std::max (a, b)))
	  return { true, true, true };
      }
  return found;
}

} // namespace rangesplit
