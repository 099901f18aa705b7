/* Reading the values of an innermost loop as terms.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_MODEL_TERM_READER_H
#define RANGESPLIT_MODEL_TERM_READER_H

#include "gimple-passes/model/loop-shape.h"
#include "gimple-passes/model/term.h"
#include "gimple-passes/model/leaders.h"

namespace rangesplit {

/* A term gives the true value in each iteration from number LAG on that is
   below all of LIMITS, if the iteration gets as far as to compute it, and if no
   store changes what the loop loads.  Elsewhere it gives any value.  Reading
   leaves no trace in the function.  */

class term_reader
{
public:
  /* LEADERS are read as fixed, at what the iteration before has left in them.
   */
  explicit term_reader (const loop_shape &shape,
			const std::vector<leader> &leaders = {});

  /* VALUE is an operand, or an expression of operands.  */
  term read (tree value);

  /* The address of MEMORY, as a sizetype.  */
  std::optional<ramp> address_of (tree memory);

  /* Whether an iteration that takes no earlier exit takes E.  */
  term taken (edge e);

  /* Whether the header PHI gains a constant in each iteration.  */
  bool counter_p (gphi *phi) const { return step_of (phi).has_value (); }

  /* CODE on OPERANDS: linear if it can be, and otherwise an operation.  */
  term apply (tree_code code, tree type, const std::vector<term> &operands);

  /* Sizetypes, at which a counter may wrap before it is widened.  */
  std::vector<tree> limits;

  /* The number of header PHIs that hold a value of the iteration before.  */
  unsigned lag = 0;

  /* Each comparison of floats that has been met.  */
  std::vector<term> float_tests;

  /* Whether a term holds a load from a fixed address.  */
  bool has_fixed_load = false;

private:
  term read_definition (gimple *def);
  term read_carried (gphi *phi);
  term read_merged (gphi *phi);
  term read_load (gimple *load);
  term apply_to_ramps (tree_code code, tree type, const ramp &a, const ramp &b);
  term convert_ramp (tree type, const ramp &a);
  term reached (basic_block bb);
  term chosen (edge e);
  term case_chosen (gswitch *choice, basic_block target);
  std::optional<HOST_WIDE_INT> step_of (gphi *phi) const;

  const loop_shape &m_shape;
  std::map<tree, term> m_values;
  std::map<basic_block, term> m_reached;
};

/* Whether the values of TYPE are all those of a machine integer.  */
bool whole_integer_p (tree type);

/* A sizetype: the whole steps of LINE that lie between its base and END, which
   has its type and is not behind it.  */
tree steps_until (const ramp &line, tree end);

/* Likewise up to the end of its type.  */
tree steps_until_wrap (const ramp &line);

} // namespace rangesplit

#endif
