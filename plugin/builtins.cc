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
const char *const spin_wait_name = "__builtin_spin_wait";
const char *const spin_pause_name = "__builtin_spin_pause";

/* This function takes four bytes packed into one argument, since the inliner
   charges for each argument.  From the lowest, they are the stored format, the
   kind, the instruction or 0, and the count or 0.  */
const char *const bound_wait_name = "__rangesplit_spin_wait";
tree bound_wait_decl;

const ggc_root_tab gc_roots[] = { { &bound_wait_decl, 1, sizeof (tree),
				    gt_ggc_mx_tree_node, gt_pch_nx_tree_node },
				  LAST_GGC_ROOT_TAB };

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

  /* A leaf could not change the unit's static variables, and so a loop that
     waits for one would never reload it.  */
  tree wait_type = build_function_type_list (void_type_node, NULL_TREE);
  for (const char *name : { spin_wait_name, spin_pause_name })
    declare (add, name, wait_type, ECF_NOTHROW);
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

/* The plugin's macros, each as it would follow -D.  */

std::vector<std::string>
macros ()
{
  std::vector<std::string> all
      = { "__RANGESPLIT__=" + std::to_string (RANGESPLIT_VERSION_NUMBER) };

  /* This says that __builtin_spin_pause needs no help in order to pause.  */
  if (command_line_settings ().spin_wait.instruction
      || spin_target::offers (spin_instruction::automatic))
    all.emplace_back ("__RANGESPLIT_SPIN_PAUSES__");
  if (lang_GNU_CXX () && strcmp (lang_hooks.name, "GNU C++98") != 0)
    for (const char *name : { pre_loop_name, post_loop_name })
      all.push_back (constexpr_wrapper (name));
  return all;
}

bool macros_are_due;

/* A place that counts as a system header.  From anywhere else, the wrapper in
   "if (!hint)" would draw a warning that it is never constant evaluated.  */

location_t
system_location ()
{
  line_map_ordinary current = *LINEMAPS_LAST_ORDINARY_MAP (line_table);
  linemap_add (line_table, LC_RENAME, true, current.to_file, 0);
  location_t place = linemap_line_start (line_table, 0, 1);
  linemap_add (line_table, LC_RENAME, current.sysp, current.to_file,
	       current.to_line);
  return place;
}

/* This runs whenever the preprocessor enters a file.  The first after
   extend_front_end is "<built-in>", where GCC defines its own macros; any
   earlier, -g3 would record them in tables that do not exist yet.  */

void
define_macros (void *, void *)
{
  if (!std::exchange (macros_are_due, false))
    return;
  cpp_force_token_locations (parse_in, system_location ());
  for (const std::string &macro : macros ())
    cpp_define_unused (parse_in, macro.c_str ());
  cpp_stop_forcing_token_locations (parse_in);
}

/* A precompiled header replaces all declarations with its own, which lack the
   builtins if it was made without the plugin.  GCC restores the macros itself,
   but as if the user had written them, for -Wunused-macros to find.  */

void
recover_from_pch ()
{
  if (!identifier_global_value (get_identifier (post_loop_name)))
    declare_builtins (add_builtin_function_ext_scope);
  for (const std::string &macro : macros ())
    {
      tree name = get_identifier_with_length (macro.data (),
					      strcspn (macro.c_str (), "(="));
      cpp_hashnode *node = CPP_HASHNODE (GCC_IDENT_TO_HT_IDENT (name));
      if (cpp_user_macro_p (node))
	node->value.macro->used = true;
    }
}

/* This runs at PLUGIN_PRAGMAS, the one event that is late enough for types to
   exist and that also happens under -E.  */

void
extend_front_end (void *, void *)
{
  declare_builtins (add_builtin_function);
  macros_are_due = !cpp_get_options (parse_in)->preprocessed;

  static void (*const other_plugins_hook) () = lang_post_pch_load;
  lang_post_pch_load = [] {
    if (other_plugins_hook)
      other_plugins_hook ();
    recover_from_pch ();
  };
}

/* Nothing defines the builtins, so a pointer to one could only fail to link,
   with no explanation.  */

void
reject_addresses (void *, void *)
{
  cgraph_node *node;
  ipa_ref *ref;
  FOR_EACH_FUNCTION (node)
    for (const char *name :
	 { pre_loop_name, post_loop_name, spin_wait_name, spin_pause_name })
      if (node->address_taken && has_name (node->decl, name))
	for (unsigned i = 0; node->iterate_referring (i, ref); ++i)
	  error_at (DECL_SOURCE_LOCATION (ref->referring->decl),
		    "built-in function %qs must be directly called", name);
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

std::optional<wait_kind>
wait_of (const gimple *stmt)
{
  if (!is_gimple_call (stmt) || gimple_call_lhs (stmt))
    return std::nullopt;
  tree callee = gimple_call_fndecl (stmt);
  if (has_name (callee, spin_wait_name))
    return wait_kind::plain;
  if (has_name (callee, spin_pause_name))
    return wait_kind::pause;
  return std::nullopt;
}

gcall *
build_bound_wait (const bound_wait &wait)
{
  if (!bound_wait_decl)
    {
      bound_wait_decl = build_fn_decl (
	  bound_wait_name, build_function_type_list (
			       void_type_node, uint32_type_node, NULL_TREE));
      require_plugin (bound_wait_decl);
    }
  auto [instruction, count] = wait.request;
  unsigned packed = stored_format | unsigned (wait.kind) << 8
		    | (instruction ? unsigned (*instruction) : 0) << 16
		    | count.value_or (0) << 24;
  return gimple_build_call (bound_wait_decl, 1,
			    build_int_cst (uint32_type_node, packed));
}

std::optional<bound_wait>
bound_wait_of (const gimple *stmt)
{
  if (!is_gimple_call (stmt)
      || !has_name (gimple_call_fndecl (stmt), bound_wait_name))
    return std::nullopt;

  auto byte = [packed = tree_to_uhwi (gimple_call_arg (stmt, 0))] (unsigned i) {
    return unsigned (packed >> 8 * i) & 0xff;
  };
  require_readable_format (byte (0));
  bound_wait wait = { wait_kind (byte (1)), {} };
  if (byte (2) != 0)
    wait.request.instruction = spin_instruction (byte (2));
  if (byte (3) != 0)
    wait.request.count = byte (3);
  return wait;
}

void
register_builtins (const char *plugin_name)
{
  register_callback (plugin_name, PLUGIN_PRAGMAS, extend_front_end, nullptr);
  register_callback (plugin_name, PLUGIN_INCLUDE_FILE, define_macros, nullptr);
  register_callback (plugin_name, PLUGIN_ALL_IPA_PASSES_START, reject_addresses,
		     nullptr);
  register_callback (plugin_name, PLUGIN_REGISTER_GGC_ROOTS, nullptr,
		     const_cast<ggc_root_tab *> (gc_roots));
}

} // namespace rangesplit
