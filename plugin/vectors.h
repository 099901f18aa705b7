/* What the gate before the vectorizer needs to know of a target.  Each target
   defines these, for the current function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_PLUGIN_VECTORS_H
#define RANGESPLIT_PLUGIN_VECTORS_H

#include "plugin/gcc.h"

namespace rangesplit {

/* Whether the forms of gimple-passes/vector/forms.def are tested on it.  */
bool vector_forms_tested_p ();

bool has_scalable_vectors_p ();

/* Whether it takes several instructions to mix two vectors of MODE, unless each
   lane stays in its half of 16 bytes.  */
bool mixes_only_within_halves_p (machine_mode mode);

/* The logarithm of the size of the lines in which instructions are fetched, if
   a tight loop is much slower across two.  */
std::optional<unsigned> instruction_line_log ();

/* The mode of the vectors of floats that fill half a register, if their
   instructions compute on all of it.  */
std::optional<machine_mode> half_register_floats ();

} // namespace rangesplit

#endif
