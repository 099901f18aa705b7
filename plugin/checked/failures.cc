/* What the checks of prelude.h call when they fail, which a release of GCC
   does not define.  Each reports an internal error at the accessor's place.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/gcc.h"

#define PLACE const char *file, int line, const char *function
#define FAILURE(name, ...)                                                     \
  void name##_check_failed (__VA_ARGS__)                                       \
  {                                                                            \
    fancy_abort (file, line, function);                                        \
  }

FAILURE (gimple, const gimple *, PLACE, enum gimple_code, tree_code)
FAILURE (tree, const_tree, PLACE, ...)
FAILURE (tree_not, const_tree, PLACE, ...)
FAILURE (tree_class, const_tree, tree_code_class, PLACE)
FAILURE (tree_not_class, const_tree, tree_code_class, PLACE)
FAILURE (tree_contains_struct, const_tree, tree_node_structure_enum, PLACE)
FAILURE (tree_int_cst_elt, int, int, PLACE)
FAILURE (tree_vec_elt, int, int, PLACE)
FAILURE (tree_operand, int, const_tree, PLACE)
