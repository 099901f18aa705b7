/* The vector loop that skips the uneventful positions of a search.

     for (;;)
       {
	 end = min (limit, where each stream leaves the page that it is in);
	 if (end <= k || end < LANES)
	   return k;
	 for (k = min (k, end - LANES); k <= end - LANES; k += LANES)
	   if (bits = stops (k))
	     return k + the first of the bits;
       }

   A vector thus holds only elements that the loop has read already, or that
   share a page with one that it is sure to read.  Near an end it overlaps the
   positions before, which are known to hold no stop.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/emit/skip.h"
#include "gimple-passes/emit/free-loop.h"
#include "gimple-passes/emit/lane-code.h"
#include "gimple-passes/math/word.h"

namespace rangesplit {

/* Valgrind objects to a vector that leaves its block of the heap.  It answers
   this request with a number too small for any skip: how many Valgrinds run. */

static tree
unless_under_valgrind (code_path &path, const scan_target &target, tree limit)
{
  constexpr unsigned words = 6;
  static const char running_on_valgrind[words * sizeof (uint64_t)]
      = { 0x01, 0x10 };
  tree request
      = build_string_literal (sizeof running_on_valgrind, running_on_valgrind);
  return emit_asm (path, target.ask_valgrind, request, limit);
}

skip_setup::skip_setup (code_path &ahead, const search &found) : room (ahead)
{
  for (const sweep::access &load : found.loop.loads)
    mark_addressable (load.memory ());
  for (const sweep::access &store : found.loop.stores)
    mark_addressable (store.memory ());

  tree iterations = fold_build3 (COND_EXPR, sizetype, found.premise,
				 found.loop.limit, size_zero_node);
  limit = unless_under_valgrind (
      ahead, found.target,
      size_binop (MULT_EXPR, iterations,
		  size_int (found.positions_per_iteration)));
  for (const search::stream &each : found.streams)
    addresses.push_back (
	{ emit_asm (ahead, { "", "=r", "0", {} }, each.address.base),
	  each.address.step });
}

/* The number of positions, from the first, whose elements at ADDRESS stop short
   of the end of a unit that can be read when the loop comes to POSITION.  */

static tree
end_of_unit (const search &found, const ramp &address, bool eager,
	     tree position)
{
  HOST_WIDE_INT size = found.element_bytes;
  HOST_WIDE_INT unit = found.target.protection_unit;
  word here = address.at (position);
  word span = size_zero_node;
  if (found.backwards_p ())
    {
      word readable = here + (eager ? size - 1 : size);
      span = word (address.base) + size
	     - size_binop (BIT_AND_EXPR, readable.expr, size_int (-unit));
    }
  else
    {
      word readable = here + (eager ? 0 : -1);
      span
	  = word (size_binop (BIT_IOR_EXPR, readable.expr, size_int (unit - 1)))
	    + 1 - address.base;
    }
  return size_binop (TRUNC_DIV_EXPR, span.expr, size_int (size));
}

/* The address of the vector that takes the positions from POSITION on.  */

static tree
window_at (const search &found, const ramp &address, tree position)
{
  if (found.backwards_p ())
    position = size_binop (PLUS_EXPR, position, size_int (found.lanes () - 1));
  return address.at (position);
}

/* How far vectors may go from POSITION.  Where a unit is one vector, streams
   that are aligned stay so, and need no further test.  */

static tree
end_of_stretch (const search &found, const skip_setup &setup, tree position)
{
  tree end = setup.limit, all_addresses = size_zero_node;
  for (size_t i = 0; i < found.streams.size (); i++)
    {
      const ramp &address = setup.addresses[i];
      end = size_binop (
	  MIN_EXPR, end,
	  end_of_unit (found, address, found.streams[i].eager, position));
      all_addresses = size_binop (BIT_IOR_EXPR, all_addresses,
				  window_at (found, address, position));
    }
  if (found.target.protection_unit > found.target.vector_bytes)
    return end;
  tree crooked = size_binop (BIT_AND_EXPR, all_addresses,
			     size_int (found.target.vector_bytes - 1));
  return fold_build3 (COND_EXPR, sizetype,
		      compare (EQ_EXPR, crooked, size_zero_node), setup.limit,
		      end);
}

static unsigned
bits_per_lane (const search &found)
{
  return found.target.bits_per_byte * found.element_bytes;
}

/* Words with some bits for each lane of the vector at POSITION that stops the
   search, and that it counts.  */

static std::pair<tree, tree>
emit_tests (code_path &path, const search &found, skip_setup &setup,
	    tree position)
{
  std::vector<tree> vectors;
  vectors.reserve (setup.addresses.size ());
  for (const ramp &address : setup.addresses)
    vectors.push_back (load_vector (path, window_at (found, address, position),
				    found.target.vector_bytes,
				    found.element_bytes));
  auto vector_of = [&] (const term_node &element) {
    return vectors[*found.stream_of (element)];
  };
  auto bits_of = [&] (const term &test) {
    return emit_asm (path, found.target.gather_bits,
		     emit_lane_test (path, setup.room, test,
				     TREE_TYPE (vectors[0]), vector_of));
  };
  tree stops = bits_of (found.stop);
  return { stops, found.counted ? bits_of (found.counted) : size_zero_node };
}

/* The number that FUNCTION counts among BITS, as a sizetype.  */

static tree
emit_bit_count (code_path &path, internal_fn function, tree bits)
{
  bits = path.compute (bits);
  if (integer_zerop (bits))
    return size_zero_node;
  tree number = make_ssa_name (integer_type_node);
  gcall *count = gimple_build_call_internal (function, 1, bits);
  gimple_call_set_lhs (count, number);
  gimple_call_set_nothrow (count, true);
  path.append (count);
  return fold_convert (sizetype, fold_convert (unsigned_type_node, number));
}

/* The positions ahead of the first stop in STOPS, which are not all zero.  */

static tree
emit_first_stop (code_path &path, const search &found, tree stops)
{
  unsigned unused
      = TYPE_PRECISION (sizetype) - bits_per_lane (found) * found.lanes ();
  word passed = found.backwards_p ()
		    ? word (emit_bit_count (path, IFN_CLZ, stops)) - unused
		    : emit_bit_count (path, IFN_CTZ, stops);
  return size_binop (TRUNC_DIV_EXPR, passed.expr,
		     size_int (bits_per_lane (found)));
}

/* The variables of a skip: how far it has come, the bits that it has counted,
   and in the inner loop the bits of the lanes that are no overlap.  */
enum skip_variable
{
  position_slot,
  tally_slot,
  fresh_slot
};

/* Add to the tally of PATH those of BITS that are fresh.  */

static void
add_to_tally (code_path &path, tree bits)
{
  tree &tally = path.variables[tally_slot];
  tree fresh = size_binop (BIT_AND_EXPR, bits, path.variables[fresh_slot]);
  tally = path.compute (PLUS_EXPR, tally,
			emit_bit_count (path, IFN_POPCOUNT, fresh));
}

/* Extend PATH by vectors up to the position END.  It goes on at a stop.  Return
   the path that finds none.  */

static code_path
emit_vectors (code_path &path, const search &found, skip_setup &setup, tree end)
{
  tree lanes = size_int (found.lanes ()), all_bits = TYPE_MAX_VALUE (sizetype);
  tree start = path.variables[position_slot];
  tree last = path.compute (MINUS_EXPR, end, lanes);
  tree first = path.compute (MIN_EXPR, start, last);
  word overlap = (word (start) - first) * bits_per_lane (found);
  path.variables[position_slot] = first;
  path.variables.push_back (path.compute (LSHIFT_EXPR, all_bits, overlap.expr));

  constexpr int usual_vectors = 8;
  free_loop vectors (path, usual_vectors);
  tree window = path.variables[position_slot];
  auto [stops, counted] = emit_tests (path, found, setup, window);
  code_path onward = path.branch (compare (EQ_EXPR, stops, size_zero_node),
				  one_in (usual_vectors).invert ());
  tree next = onward.compute (PLUS_EXPR, window, lanes);
  add_to_tally (onward, counted);
  onward.variables[position_slot] = next;
  onward.variables[fresh_slot] = all_bits;
  vectors.repeat (
      onward.branch (compare (LE_EXPR, next, last), one_in (32).invert ()));

  tree before_stop = size_binop (BIT_AND_EXPR, (word (stops) - 1).expr,
				 fold_build1 (BIT_NOT_EXPR, sizetype, stops));
  add_to_tally (path, size_binop (BIT_AND_EXPR, counted, before_stop));
  tree hit
      = path.compute (PLUS_EXPR, window, emit_first_stop (path, found, stops));

  /* An irregular float or a leader that has been passed shows again in an
   * overlap.  */
  if (!found.loop.float_tests.empty () || found.loop.has_leaders_p ())
    hit = path.compute (MAX_EXPR, hit, start);
  path.variables[position_slot] = hit;
  path.variables.pop_back ();
  return onward;
}

skip_result
emit_skip (code_path &path, const search &found, skip_setup &setup, tree from)
{
  std::vector<tree> others
      = std::exchange (path.variables, { from, size_zero_node });
  free_loop stretches (path, 1);
  tree position = path.variables[position_slot];
  tree end = path.compute (end_of_stretch (found, setup, position));
  tree least_end = size_binop (MAX_EXPR, position,
			       size_int (found.lanes () + found.loop.lag - 1));
  code_path stuck = path.branch (compare (LE_EXPR, end, least_end), one_in (8));
  stretches.repeat (emit_vectors (path, found, setup, end));
  path.join (stuck);

  std::vector<tree> own = std::exchange (path.variables, others);
  return { own[position_slot],
	   path.compute (TRUNC_DIV_EXPR, own[tally_slot],
			 size_int (bits_per_lane (found))) };
}

} // namespace rangesplit
