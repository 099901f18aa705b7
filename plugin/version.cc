/* Checking that the plugin was built for the compiler that loads it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/version.h"
#include "plugin/text.h"

/* This defines gcc_version, so no other file may include it.  */
#include "plugin-version.h"

namespace rangesplit {
namespace {

/* The words of the configure command of COMPILER, less those with a path.
   Package managers that relocate a compiler rewrite the paths in its binary
   but not in its headers, which defeats plugin_default_version_check.  */

std::set<std::string>
configure_words (const plugin_gcc_version &compiler)
{
  std::set<std::string> words;
  for (const std::string &word : words_of (compiler.configuration_arguments))
    if (word.find ('/') == std::string::npos)
      words.insert (word);
  return words;
}

/* A word of THESE that THOSE lacks, the target for choice, or "".  */

std::string
word_only_in (const std::set<std::string> &these,
	      const std::set<std::string> &those)
{
  std::string found;
  for (const std::string &word : these)
    if (!those.count (word) && (found.empty () || word.find ("--target=") == 0))
      found = word;
  return found;
}

/* How RUNNING differs from the compiler that the plugin was built for, or ""
   if it does not.  */

std::string
difference (const plugin_gcc_version &running)
{
  const plugin_gcc_version &built = gcc_version;
  if (strcmp (built.basever, running.basever) != 0)
    return std::string ("GCC ") + built.basever + ", but this is GCC "
	   + running.basever;
  if (strcmp (built.datestamp, running.datestamp) != 0)
    return std::string ("a GCC dated ") + built.datestamp
	   + ", but this one is dated " + running.datestamp;

  auto built_words = configure_words (built);
  auto running_words = configure_words (running);
  std::string then = word_only_in (built_words, running_words);
  std::string now = word_only_in (running_words, built_words);
  if (then.empty () && now.empty ())
    return "";
  return "a GCC configured "
	 + (then.empty () ? "without " + now : "with " + then)
	 + ", but this one was configured "
	 + (now.empty () ? "without it" : "with " + now);
}

} // namespace

/* In the wrong compiler nothing of GCC's is safe to use, not even its
   diagnostics, whose signatures change.  GCC adds an error of its own.  */

bool
check_compiler (const char *path, const plugin_gcc_version &running)
{
  std::string mismatch = difference (running);
  if (mismatch.empty ())
    return true;

  const char *driver = getenv ("COLLECT_GCC");
  fprintf (stderr,
	   "rangesplit: error: %s was built for %s\n"
	   "rangesplit: note: to rebuild it, run 'make GCC=%s' in rangesplit's "
	   "source folder\n",
	   path, mismatch.c_str (), driver ? driver : "gcc");
  return false;
}

} // namespace rangesplit
