/* The builtins and macros that the plugin adds to C and C++.

   GCC has no range of builtin codes for plugins, so these are ordinary
   external functions that are declared in advance and matched by name.  The
   plugin's passes remove every call.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/builtins.h"
#include "plugin/settings.h"
#include "plugin/version.h"

/* Only the C family has these, and the plugin must load into lto1 and the
   other front ends too.  */
// NOLINTBEGIN(readability-redundant-declaration)
extern cpp_reader *parse_in __attribute__ ((weak));
extern void (*lang_post_pch_load) () __attribute__ ((weak));
extern tree identifier_global_value (tree) __attribute__ ((weak));
extern decltype (cpp_define_unused) cpp_define_unused __attribute__ ((weak));
extern decltype (cpp_get_options) cpp_get_options __attribute__ ((weak));
extern decltype (cpp_force_token_locations) cpp_force_token_locations
    __attribute__ ((weak));
extern decltype (cpp_stop_forcing_token_locations)
    cpp_stop_forcing_token_locations __attribute__ ((weak));
// NOLINTEND(readability-redundant-declaration)

namespace rangesplit {
namespace {

const char *const pre_loop_name = "__builtin_for_pre_loop";
const char *const post_loop_name = "__builtin_for_post_loop";

bool
has_name (const_tree fndecl, const char *name)
{
  return fndecl && DECL_NAME (fndecl) && DECL_EXTERNAL (fndecl)
	 && id_equal (DECL_NAME (fndecl), name);
}

/* Make GCC explain any call of FNDECL that it is left to expand, as it is
   when LTO objects are linked without the plugin.  */

void
require_plugin (tree fndecl)
{
  static const char message[] = "this code needs the rangesplit plugin; add "
				"-fplugin=rangesplit to the link command";
  tree text = build_string (sizeof message, message);
  DECL_ATTRIBUTES (fndecl)
      = tree_cons (get_identifier ("error"), build_tree_list (NULL_TREE, text),
		   DECL_ATTRIBUTES (fndecl));
}

using declarer = decltype (add_builtin_function);

void
declare (declarer *add, const char *name, tree type, int ecf_flags)
{
  tree fndecl = add (name, type, 0, NOT_BUILT_IN, nullptr, NULL_TREE);
  set_call_expr_flags (fndecl, ecf_flags);
  require_plugin (fndecl);
}

void
declare_builtins (declarer *add)
{
  tree hint_type = build_function_type_list (boolean_type_node,
					     boolean_type_node, NULL_TREE);
  for (const char *name : { pre_loop_name, post_loop_name })
    declare (add, name, hint_type, ECF_CONST | ECF_NOTHROW | ECF_LEAF);
}

/* A macro that lets the hint NAME appear in C++ constant expressions.  */

std::string
constexpr_wrapper (const std::string &name)
{
  return name
	 + "(...)=(__builtin_is_constant_evaluated () "
	   "? ((__VA_ARGS__) ? true : false) : "
	 + name + " (__VA_ARGS__))";
}

void
define_macros ()
{
  std::vector<std::string> macros
      = { "__RANGESPLIT__=" + std::to_string (RANGESPLIT_VERSION_NUMBER) };
  if (lang_GNU_CXX () && strcmp (lang_hooks.name, "GNU C++98") != 0)
    for (const char *name : { pre_loop_name, post_loop_name })
      macros.push_back (constexpr_wrapper (name));

  cpp_force_token_locations (parse_in, BUILTINS_LOCATION);
  for (const std::string &macro : macros)
    cpp_define_unused (parse_in, macro.c_str ());
  cpp_stop_forcing_token_locations (parse_in);
}

/* A precompiled header replaces all declarations with its own, which lack the
   builtins if it was made without the plugin.  */

void
restore_builtins_after_pch ()
{
  static void (*const next) () = lang_post_pch_load;
  lang_post_pch_load = [] {
    if (next)
      next ();
    if (!identifier_global_value (get_identifier (post_loop_name)))
      declare_builtins (add_builtin_function_ext_scope);
  };
}

/* This runs at PLUGIN_PRAGMAS, the one event that is late enough for types to
   exist and that also happens under -E.  */

void
extend_front_end (void *, void *)
{
  declare_builtins (add_builtin_function);
  restore_builtins_after_pch ();
  if (!cpp_get_options (parse_in)->preprocessed)
    define_macros ();
}

} // namespace

std::optional<hint_kind>
hint_of (const gimple *stmt)
{
  if (!is_gimple_call (stmt) || gimple_call_num_args (stmt) != 1)
    return std::nullopt;
  tree callee = gimple_call_fndecl (stmt);
  if (has_name (callee, post_loop_name))
    return hint_kind::post_loop;
  if (has_name (callee, pre_loop_name))
    return hint_kind::pre_loop;
  return std::nullopt;
}

void
register_builtins (const char *plugin_name)
{
  register_callback (plugin_name, PLUGIN_PRAGMAS, extend_front_end, nullptr);
}

} // namespace rangesplit
