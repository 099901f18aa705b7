/* Listing the plugin in the output of -M and its kin, so that a build system
   recompiles when the plugin changes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/gcc.h"

#include <dlfcn.h>

/* Weak, since only the C family has these.  GCC does not install mkdeps.h.  */
// NOLINTBEGIN(readability-redundant-declaration)
extern cpp_reader *parse_in __attribute__ ((weak));
extern decltype (cpp_get_deps) cpp_get_deps __attribute__ ((weak));
extern void deps_add_dep (mkdeps *, const char *) __attribute__ ((weak));
// NOLINTEND(readability-redundant-declaration)

namespace rangesplit {
namespace {

/* By PLUGIN_PRAGMAS the main file is listed, which must come first.  */

void
add_dependency (void *, void *)
{
  Dl_info self;
  mkdeps *dependencies = cpp_get_deps (parse_in);
  if (dependencies && dladdr (reinterpret_cast<void *> (add_dependency), &self))
    deps_add_dep (dependencies, self.dli_fname);
}

__attribute__ ((constructor)) void
register_dependency ()
{
  register_callback ("rangesplit", PLUGIN_PRAGMAS, add_dependency, nullptr);
}

} // namespace
} // namespace rangesplit
