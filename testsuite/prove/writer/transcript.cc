/* A loop's statements and surroundings as JSON, with no analysis of them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/prove/writer/transcript.h"
#include "plugin/builtins.h"
#include "plugin/text.h"
#include "plugin/masks.h"

namespace rangesplit {
namespace {

/* How far to follow definitions and branches ahead of the loop.  */
constexpr unsigned max_depth = 12, max_dominators = 24;

bool
whole_number_p (tree type)
{
  return INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type);
}

json_text
type_name (tree type)
{
  if (!whole_number_p (type))
    return json_string ("x");
  return json_string ((TYPE_UNSIGNED (type) ? "u" : "s")
		      + std::to_string (TYPE_PRECISION (type))
		      + (TYPE_OVERFLOW_WRAPS (type) ? "" : "!"));
}

json_text
node (const std::string &code, tree type, std::vector<json_text> operands = {})
{
  operands.insert (operands.begin (), { json_string (code), type_name (type) });
  return json_list (operands);
}

json_text
number (tree constant)
{
  return to_integer (constant).get_str ();
}

/* Whether the load STMT sees memory as it is on entry to LOOP.  */

bool
reads_entry_memory_p (const gimple *stmt, class loop *loop)
{
  gphi *memory = get_virtual_phi (loop->header);
  return memory
	 && PHI_ARG_DEF_FROM_EDGE (memory, loop_preheader_edge (loop))
		== gimple_vuse (stmt);
}

} // namespace

json_text
json_string (const std::string &text)
{
  std::string escaped;
  for (char c : text)
    escaped
	+= c == '"' || c == '\\' ? std::string{ '\\', c } : std::string{ c };
  return '"' + escaped + '"';
}

json_text
json_list (const std::vector<json_text> &items)
{
  return "[" + joined (items, ",") + "]";
}

json_text
json_object (const std::vector<std::pair<const char *, json_text>> &members)
{
  std::vector<json_text> items;
  items.reserve (members.size ());
  for (const auto &[key, value] : members)
    items.push_back (json_string (key) + ":" + value);
  return "{" + joined (items, ",") + "}";
}

json_text
transcript::label (const gimple *stmt)
{
  return std::to_string (
      m_labels.emplace (stmt, m_labels.size ()).first->second);
}

json_text
transcript::operation (tree_code code, tree type,
		       const std::vector<tree> &operands)
{
  std::vector<json_text> parts;
  for (tree each : operands)
    if (each)
      parts.push_back (expression (each));
  return node (get_tree_code_name (code), type, parts);
}

/* The first byte of MEMORY.  Set *SIZE to the number of bytes, or to -1.  */

json_text
transcript::address (tree memory, HOST_WIDE_INT *size)
{
  poly_int64 bits, position;
  tree offset;
  machine_mode mode;
  int is_unsigned = 0, reversed = 0, is_volatile = 0;
  tree base = get_inner_reference (memory, &bits, &position, &offset, &mode,
				   &is_unsigned, &reversed, &is_volatile);
  HOST_WIDE_INT first = 0, length = 0;
  bool fixed = position.is_constant (&first);
  if (size)
    *size = bits.is_constant (&length) && length > 0
		? CEIL ((first & (BITS_PER_UNIT - 1)) + length, BITS_PER_UNIT)
		: -1;
  std::vector<json_text> parts
      = { expression (size_int (first >> LOG2_BITS_PER_UNIT)) };
  if (offset)
    parts.push_back (expression (offset));
  if (fixed && TREE_CODE (base) == MEM_REF)
    parts.insert (parts.end (), { expression (TREE_OPERAND (base, 0)),
				  expression (TREE_OPERAND (base, 1)) });
  else if (fixed && DECL_P (base))
    parts.push_back (
	node ("symbol", sizetype, { std::to_string (DECL_UID (base)) }));
  else
    return node ("unknown", sizetype);
  return node ("address", sizetype, parts);
}

json_text
transcript::expression (tree value)
{
  if (!value)
    return "null";
  tree type = TREE_TYPE (value);
  if (TREE_CODE (value) == SSA_NAME)
    {
      if (m_seen.insert (value).second)
	m_names.emplace_back (value, m_depth);
      return node ("name", type, { std::to_string (SSA_NAME_VERSION (value)) });
    }
  if (TREE_CODE (value) == INTEGER_CST)
    return node ("constant", type, { number (value) });
  if (POLY_INT_CST_P (value))
    return node (
	"scaled", type,
	{ number (POLY_INT_CST_COEFF (value, 0)),
	  number (POLY_INT_CST_COEFF (value, NUM_POLY_INT_COEFFS - 1)) });
  if (CONSTANT_CLASS_P (value))
    {
      inchash::hash digest;
      inchash::add_expr (value, digest);
      return node ("symbol", type, { std::to_string (digest.end ()) });
    }
  if (TREE_CODE (value) == ADDR_EXPR)
    return address (TREE_OPERAND (value, 0));
  if (REFERENCE_CLASS_P (value) || DECL_P (value))
    return node ("load", type, { address (value) });
  if (!EXPR_P (value) || TREE_CODE (value) == CALL_EXPR)
    return node ("unknown", type);
  std::vector<tree> operands (TREE_OPERAND_LENGTH (value));
  for (size_t i = 0; i < operands.size (); i++)
    operands[i] = TREE_OPERAND (value, i);
  return operation (TREE_CODE (value), type, operands);
}

/* Whether the first LANES lanes of MASK are all active.  */

static tree
reaches_p (const lane_prefix &mask, tree lanes)
{
  tree wide = build_nonstandard_integer_type (128, false);
  auto widened = [&] (tree value) {
    return build1 (NOP_EXPR, wide, build1 (NOP_EXPR, mask.type, value));
  };
  return build2 (LE_EXPR, boolean_type_node,
		 build2 (PLUS_EXPR, wide, widened (mask.start),
			 build1 (NOP_EXPR, wide, lanes)),
		 widened (mask.limit));
}

/* What STMT tests, defines or stores.  */

json_text
transcript::value_of (gimple *stmt)
{
  if (is_a<gcond *> (stmt))
    return operation (gimple_cond_code (stmt), boolean_type_node,
		      { gimple_cond_lhs (stmt), gimple_cond_rhs (stmt) });
  tree lhs = gimple_get_lhs (stmt);
  if (!lhs)
    return "null";
  if (hint_of (stmt) || gimple_call_builtin_p (stmt, BUILT_IN_EXPECT))
    return operation (NOP_EXPR, TREE_TYPE (lhs), { gimple_call_arg (stmt, 0) });
  if (std::optional<lane_prefix> mask = prefix_made_by (stmt))
    return node (
	"cond_expr", TREE_TYPE (lhs),
	{ expression (reaches_p (*mask, mask->lanes)), expression (mask->full),
	  node ("partial_mask", TREE_TYPE (lhs),
		{ expression (mask->start), expression (mask->limit) }) });
  if (std::optional<lane_prefix> mask = prefix_tested_by (stmt))
    return operation (NOP_EXPR, TREE_TYPE (lhs),
		      { reaches_p (*mask, size_one_node) });
  if (!is_gimple_assign (stmt))
    return node ("unknown", TREE_TYPE (lhs));
  tree first = gimple_assign_rhs1 (stmt);
  if (gimple_assign_single_p (stmt))
    return REFERENCE_CLASS_P (first) && !gimple_vuse (stmt)
	       ? node ("unknown", TREE_TYPE (lhs))
	       : expression (first);
  return operation (
      gimple_assign_rhs_code (stmt), TREE_TYPE (lhs),
      { first, gimple_assign_rhs2 (stmt), gimple_assign_rhs3 (stmt) });
}

json_text
transcript::statement (gimple *stmt)
{
  tree lhs = gimple_get_lhs (stmt);
  std::vector<std::pair<const char *, json_text>> members
      = { { "label", label (stmt) } };
  if (lhs && TREE_CODE (lhs) == SSA_NAME)
    members.emplace_back ("name", expression (lhs));
  if (auto *phi = dyn_cast<gphi *> (stmt))
    {
      std::vector<json_text> ways (gimple_phi_num_args (phi));
      for (unsigned i = 0; i < ways.size (); i++)
	ways[i] = json_list (
	    { std::to_string (gimple_phi_arg_edge (phi, i)->src->index),
	      expression (gimple_phi_arg_def (phi, i)) });
      members.emplace_back ("ways", json_list (ways));
      return json_object (members);
    }
  members.emplace_back ("value", value_of (stmt));
  if (masked_access_p (stmt)
      || (gimple_assign_single_p (stmt) && gimple_vuse (stmt)))
    {
      HOST_WIDE_INT size = 0;
      members.emplace_back ("address", address (memory_of (stmt), &size));
      members.emplace_back ("size", std::to_string (size));
    }
  return json_object (members);
}

json_text
transcript::block (basic_block bb)
{
  std::vector<json_text> statements, edges;
  for (auto gsi = gsi_start_nonvirtual_phis (bb); !gsi_end_p (gsi);
       gsi_next_nonvirtual_phi (&gsi))
    statements.push_back (statement (gsi.phi ()));
  for (gimple *stmt : statements_of ({ bb }))
    statements.push_back (statement (stmt));
  for (edge e : bb->succs)
    edges.push_back (json_list ({ std::to_string (e->dest->index),
				  e->flags & EDGE_TRUE_VALUE	? "true"
				  : e->flags & EDGE_FALSE_VALUE ? "false"
								: "null" }));
  return json_object (
      { { "index", std::to_string (bb->index) },
	{ "nested", bb->loop_father != m_loop ? "true" : "false" },
	{ "statements", json_list (statements) },
	{ "edges", json_list (edges) } });
}

json_text
transcript::outside_name (tree name, unsigned depth)
{
  gimple *def = SSA_NAME_DEF_STMT (name);
  tree type = TREE_TYPE (name);
  bool trusted = !m_entry || !m_entry->doubtful_p (name);
  std::vector<std::pair<const char *, json_text>> members
      = { { "name", expression (name) },
	  { "trusted", trusted ? "true" : "false" } };
  m_depth = depth + 1;
  if (depth < max_depth
      && (is_gimple_assign (def)
	      ? !gimple_vuse (def) || reads_entry_memory_p (def, m_loop)
	      : is_gimple_call (def) && prefix_made_by (def)))
    members.emplace_back ("value", value_of (def));
  if (wide_int min, max;
      trusted && INTEGRAL_TYPE_P (type) && recorded_range (name, &min, &max))
    members.emplace_back (
	"range", json_list ({ from_wide (min, TYPE_SIGN (type)).get_str (),
			      from_wide (max, TYPE_SIGN (type)).get_str () }));
  return json_object (members);
}

/* The branches that every way to the loop takes.  */

json_text
transcript::entry_conditions ()
{
  std::vector<json_text> taken;
  basic_block bb = loop_preheader_edge (m_loop)->src;
  for (unsigned i = 0; bb && i < max_dominators; i++)
    {
      if (gcond *test
	  = single_pred_p (bb) ? final_condition (single_pred (bb)) : nullptr)
	taken.push_back (json_list (
	    { value_of (test), single_pred_edge (bb)->flags & EDGE_TRUE_VALUE
				   ? "true"
				   : "false" }));
      bb = get_immediate_dominator (CDI_DOMINATORS, bb);
    }
  return json_list (taken);
}

json_text
transcript::finish ()
{
  std::vector<json_text> blocks, outside;
  for (basic_block bb : blocks_of (m_loop))
    blocks.push_back (block (bb));
  json_text entry = entry_conditions ();

  /* The list grows on the way.  */
  for (size_t next = 0; next < m_names.size ();)
    {
      auto [name, depth] = m_names[next++];
      gimple *def = SSA_NAME_DEF_STMT (name);
      basic_block bb = gimple_bb (def);
      if (!bb || !flow_bb_inside_loop_p (m_loop, bb)
	  || (bb == m_loop->header && is_a<gphi *> (def)))
	outside.push_back (outside_name (name, depth));
    }
  return json_object ({ { "blocks", json_list (blocks) },
			{ "latch", std::to_string (m_loop->latch->index) },
			{ "entry", entry },
			{ "outside", json_list (outside) } });
}

} // namespace rangesplit
