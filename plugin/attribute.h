/* The function attribute, rangesplit ("KEY=VALUE", ...).
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_PLUGIN_ATTRIBUTE_H
#define RANGESPLIT_PLUGIN_ATTRIBUTE_H

#include "plugin/settings.h"

namespace rangesplit {

/* Arrange for the front ends to accept and check the attribute.  */
void register_function_attribute (const char *plugin_name);

/* The arguments of the attributes of the functions that FNDECL is written in,
   as a lambda may be, and of its own: a list for each, outermost first.  */
std::vector<argument_list> attribute_arguments (tree fndecl);

} // namespace rangesplit

#endif
