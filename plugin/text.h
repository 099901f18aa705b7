/* Taking text apart and putting it together.

   This does without streams, whose start-up would cost each run of the
   compiler more memory than the rest of the plugin.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_PLUGIN_TEXT_H
#define RANGESPLIT_PLUGIN_TEXT_H

#include "plugin/gcc.h"

namespace rangesplit {

/* The parts of TEXT between any two of SEPARATORS, the empty ones too.  */
std::vector<std::string> fields_of (std::string_view text,
				    std::string_view separators);

/* The parts of TEXT between runs of white space.  */
std::vector<std::string> words_of (std::string_view text);

std::string joined (const std::vector<std::string> &texts,
		    const char *separator);

/* If TEXT begins with PREFIX, drop that and return true.  */
bool consume_prefix (std::string_view &text, std::string_view prefix);

} // namespace rangesplit

#endif
