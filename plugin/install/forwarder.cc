/* Makes -fplugin=rangesplit.so work.  GCC hands that spelling to dlopen, which
   searches the system's library folders and not the compiler's own.  This stub
   lives in one of those, and loads the build that belongs to whichever compiler
   has loaded it.  As one copy serves them all, it includes no header of GCC's.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <cstdio>

#include <dlfcn.h>
#include <unistd.h>

/* The leading members of GCC's structures, alike in all its versions.  */

struct plugin_name_args
{
  char *base_name;
  const char *full_name;
};

struct plugin_gcc_version
{
  const char *basever;
};

extern "C" const char *default_plugin_dir_name ();
void error (const char *format, ...);

int plugin_is_GPL_compatible;

extern "C" int
plugin_init (plugin_name_args *info, plugin_gcc_version *version)
{
  /* Set when the compiler's folder holds this stub instead of a build.  */
  static bool forwarded = false;
  static char path[4096];
  std::snprintf (path, sizeof path, "%s/rangesplit.so",
		 default_plugin_dir_name ());

  if (forwarded || access (path, F_OK) != 0)
    {
      error ("rangesplit is not installed for this compiler, GCC %s, as %qs; "
	     "run %<make install GCC=COMPILER%> in its source folder",
	     version->basever, path);
      return 1;
    }
  forwarded = true;

  void *plugin = dlopen (path, RTLD_NOW | RTLD_GLOBAL);
  void *entry = plugin ? dlsym (plugin, "plugin_init") : nullptr;
  if (!entry)
    {
      error ("%s; run %<make install GCC=COMPILER%> in the source folder of "
	     "rangesplit to rebuild it",
	     dlerror ());
      return 1;
    }

  info->full_name = path;
  return reinterpret_cast<decltype (&plugin_init)> (entry) (info, version);
}
