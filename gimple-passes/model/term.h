/* A value of a loop, as a function of the iteration number and of the elements
   that the iteration reads.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_MODEL_TERM_H
#define RANGESPLIT_MODEL_TERM_H

#include "gimple-passes/model/progression.h"

namespace rangesplit {

struct term_node;

/* Null stands for a value that is not understood.  */
using term = std::shared_ptr<const term_node>;

struct term_node
{
  enum kind_type
  {
    /* The value of LINE.  */
    linear,
    /* What MEMORY gives at the address LINE.  */
    element,
    /* What MEMORY, an entry of a constant array, gives for one operand.  */
    lookup,
    /* CODE, applied to the operands.  */
    operation
  };

  kind_type kind;
  tree type;
  ramp line;
  tree memory;
  tree_code code;
  std::vector<term> operands;

  bool uniform_p () const { return kind == linear && line.step == 0; }
  bool constant_p () const
  {
    return uniform_p () && TREE_CODE (line.base) == INTEGER_CST;
  }
  bool is (tree_code wanted) const
  {
    return kind == operation && code == wanted;
  }
  bool boolean_p () const
  {
    return INTEGRAL_TYPE_P (type) && TYPE_PRECISION (type) == 1
	   && TYPE_UNSIGNED (type);
  }
};

term linear_term (const ramp &line);
term uniform_term (tree value);
term element_term (tree memory, const ramp &address);

/* Null if one of the OPERANDS is.  */
term operation_term (tree_code code, tree type, std::vector<term> operands);

/* Logic on truth values, which sees through constants.  */
term truth_term (bool value);
term negation (const term &a);
term conjunction (const term &a, const term &b);
term disjunction (const term &a, const term &b);

/* ROOT and all that it is made of, each once and after its operands.  They live
   only as long as ROOT.  */
std::vector<const term_node *> parts_of (const term &root);
void parts_of (const term &&) = delete;

/* How many of those are operations other than conversions.  */
size_t operations_in (const term &root);

/* Whether LATER is EARLIER on elements that lie OFFSET bytes further on.  */
bool shifted_copy_p (const term &earlier, const term &later,
		     HOST_WIDE_INT offset);

/* Whether VALUE is linear, or an element that may have been converted.  */
bool restorable_p (const term &value);

/* What such a VALUE was one iteration before.  */
term one_earlier (const term &value);

/* An expression for such a VALUE in ITERATION.  */
tree value_at (const term &value, tree iteration);

/* A reference like MEMORY, at the address ADDRESS.  */
tree memory_at (tree address, tree memory);

} // namespace rangesplit

#endif
