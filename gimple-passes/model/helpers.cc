/* The functions that the plugin has had inlined into loops.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gimple-passes/model/helpers.h"
#include "gimple-passes/model/statements.h"

namespace rangesplit {

/* An attribute for each copy.  The space keeps it from users.  */
static const char note_name[] = "rangesplit helper";

void
note_helper (tree caller, tree helper, unsigned bytes)
{
  DECL_ATTRIBUTES (caller) = tree_cons (
      get_identifier (note_name), build_tree_list (helper, size_int (bytes)),
      DECL_ATTRIBUTES (caller));
}

/* The notes of CALLER, each with the helper as its purpose and the bytes as its
   value.  */

static std::vector<tree>
notes_of (tree caller)
{
  std::vector<tree> notes;
  for (tree each = lookup_attribute (note_name, DECL_ATTRIBUTES (caller)); each;
       each = lookup_attribute (note_name, TREE_CHAIN (each)))
    notes.push_back (TREE_VALUE (each));
  return notes;
}

std::set<tree>
helpers_of (tree caller)
{
  std::set<tree> helpers;
  for (tree note : notes_of (caller))
    helpers.insert (TREE_PURPOSE (note));
  return helpers;
}

unsigned
bytes_of_helpers (tree caller)
{
  unsigned bytes = 0;
  for (tree note : notes_of (caller))
    bytes += tree_to_uhwi (TREE_VALUE (note));
  return bytes;
}

tree
helper_around (const gimple *stmt, const std::set<tree> &helpers)
{
  tree found = NULL_TREE;
  for (tree block = gimple_block (stmt); block && TREE_CODE (block) == BLOCK;
       block = BLOCK_SUPERCONTEXT (block))
    if (helpers.count (block_ultimate_origin (block)))
      found = block_ultimate_origin (block);
  return found;
}

bool
holds_helper_p (class loop *loop)
{
  std::set<tree> helpers = helpers_of (current_function_decl);
  if (!helpers.empty ())
    for (gimple *stmt : statements_of (blocks_of (loop)))
      if (helper_around (stmt, helpers))
	return true;
  return false;
}

} // namespace rangesplit
