/* A value of a loop, as a function of the iteration number and of the elements
   that the iteration reads.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/model/term.h"

namespace rangesplit {

static term
share (term_node node)
{
  return std::make_shared<const term_node> (std::move (node));
}

term
linear_term (const ramp &line)
{
  return share ({ term_node::linear,
		  TREE_TYPE (line.base),
		  line,
		  NULL_TREE,
		  ERROR_MARK,
		  {} });
}

term
uniform_term (tree value)
{
  return linear_term ({ value, 0 });
}

term
element_term (tree memory, const ramp &address)
{
  return share ({ term_node::element,
		  TYPE_MAIN_VARIANT (TREE_TYPE (memory)),
		  address,
		  memory,
		  ERROR_MARK,
		  {} });
}

term
operation_term (tree_code code, tree type, std::vector<term> operands)
{
  if (std::count (operands.begin (), operands.end (), nullptr))
    return nullptr;
  return share ({ term_node::operation,
		  type,
		  {},
		  NULL_TREE,
		  code,
		  std::move (operands) });
}

term
truth_term (bool value)
{
  return uniform_term (constant_boolean_node (value, boolean_type_node));
}

term
negation (const term &a)
{
  if (a && a->constant_p ())
    return truth_term (integer_zerop (a->line.base));
  if (a && a->is (BIT_NOT_EXPR))
    return a->operands[0];
  return operation_term (BIT_NOT_EXPR, boolean_type_node, { a });
}

/* A CODE B, where the constant DECISIVE settles the result.  */

static term
connective (tree_code code, bool decisive, const term &a, const term &b)
{
  if (a && a->constant_p ())
    return integer_nonzerop (a->line.base) == decisive ? a : b;
  if (b && b->constant_p ())
    return integer_nonzerop (b->line.base) == decisive ? b : a;
  return operation_term (code, boolean_type_node, { a, b });
}

term
conjunction (const term &a, const term &b)
{
  return connective (BIT_AND_EXPR, false, a, b);
}

term
disjunction (const term &a, const term &b)
{
  return connective (BIT_IOR_EXPR, true, a, b);
}

static void
collect_parts (const term_node *node, std::vector<const term_node *> &parts)
{
  if (std::count (parts.begin (), parts.end (), node))
    return;
  for (const term &operand : node->operands)
    collect_parts (operand.get (), parts);
  parts.push_back (node);
}

std::vector<const term_node *>
parts_of (const term &root)
{
  std::vector<const term_node *> parts;
  collect_parts (root.get (), parts);
  return parts;
}

size_t
operations_in (const term &root)
{
  std::vector<const term_node *> parts = parts_of (root);
  return std::count_if (parts.begin (), parts.end (), [] (auto *part) {
    return part->kind == term_node::operation && part->code != NOP_EXPR;
  });
}

/* Whether B by itself, its operands aside, is A moved by OFFSET bytes.  */

static bool
shifted_node_p (const term_node &a, const term_node &b, HOST_WIDE_INT offset)
{
  if (a.kind != b.kind || a.code != b.code
      || a.operands.size () != b.operands.size ()
      || !types_compatible_p (a.type, b.type))
    return false;
  switch (a.kind)
    {
    case term_node::linear:
      return a.uniform_p () && b.uniform_p ()
	     && operand_equal_p (a.line.base, b.line.base);
    case term_node::element:
      return distance_between (b.line, a.line) == offset;
    case term_node::lookup:
      return TREE_OPERAND (a.memory, 0) == TREE_OPERAND (b.memory, 0);
    default:
      return true;
    }
}

bool
shifted_copy_p (const term &earlier, const term &later, HOST_WIDE_INT offset)
{
  using pair = std::pair<const term_node *, const term_node *>;
  std::vector<pair> pending = { { earlier.get (), later.get () } };
  std::set<pair> seen;
  while (!pending.empty ())
    {
      auto [a, b] = pending.back ();
      pending.pop_back ();
      if (!seen.insert ({ a, b }).second)
	continue;
      if (!shifted_node_p (*a, *b, offset))
	return false;
      for (size_t i = 0; i < a->operands.size (); i++)
	pending.emplace_back (a->operands[i].get (), b->operands[i].get ());
    }
  return true;
}

bool
restorable_p (const term &value)
{
  if (value && value->is (NOP_EXPR))
    return !FLOAT_TYPE_P (value->type) && restorable_p (value->operands[0]);
  return value
	 && (value->kind == term_node::linear
	     || value->kind == term_node::element);
}

term
one_earlier (const term &value)
{
  if (value->kind == term_node::linear)
    return linear_term (value->line.one_earlier ());
  if (value->kind == term_node::element)
    return element_term (value->memory, value->line.one_earlier ());
  return operation_term (NOP_EXPR, value->type,
			 { one_earlier (value->operands[0]) });
}

tree
value_at (const term &value, tree iteration)
{
  if (value->kind == term_node::linear)
    return value->line.at (iteration);
  if (value->kind == term_node::element)
    return memory_at (value->line.at (iteration), value->memory);
  return fold_convert (value->type, value_at (value->operands[0], iteration));
}

tree
memory_at (tree address, tree memory)
{
  tree type = TREE_TYPE (memory);
  if (get_object_alignment (memory) < TYPE_ALIGN (type))
    type = build_aligned_type (type, get_object_alignment (memory));
  if (!POINTER_TYPE_P (TREE_TYPE (address)))
    address = fold_convert (ptr_type_node, address);
  return build2 (MEM_REF, type, address,
		 build_zero_cst (reference_alias_ptr_type (memory)));
}

} // namespace rangesplit
