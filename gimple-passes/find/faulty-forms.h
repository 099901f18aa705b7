/* Loops that GCC is known to vectorize wrongly, and that no rewriting mends.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_FIND_FAULTY_FORMS_H
#define RANGESPLIT_FIND_FAULTY_FORMS_H

#include "gimple-passes/analysis/outcome.h"

namespace rangesplit {

/* Why LOOP, which has one block after if-conversion, must not be vectorized on
   the plugin's account.  */
std::optional<refusal> why_vectorized_wrongly (class loop *loop);

} // namespace rangesplit

#endif
