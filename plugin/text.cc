/* Taking text apart and putting it together.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/text.h"

namespace rangesplit {

std::vector<std::string>
fields_of (std::string_view text, std::string_view separators)
{
  std::vector<std::string> fields;
  for (size_t start = 0; start <= text.size ();)
    {
      size_t end
	  = std::min (text.find_first_of (separators, start), text.size ());
      fields.emplace_back (text.substr (start, end - start));
      start = end + 1;
    }
  return fields;
}

std::vector<std::string>
words_of (std::string_view text)
{
  std::vector<std::string> words = fields_of (text, " \t\n\v\f\r");
  words.erase (std::remove (words.begin (), words.end (), ""), words.end ());
  return words;
}

std::string
joined (const std::vector<std::string> &texts, const char *separator)
{
  std::string result;
  for (const std::string &text : texts)
    result += (result.empty () ? "" : separator) + text;
  return result;
}

bool
consume_prefix (std::string_view &text, std::string_view prefix)
{
  if (text.substr (0, prefix.size ()) != prefix)
    return false;
  text.remove_prefix (prefix.size ());
  return true;
}

} // namespace rangesplit
