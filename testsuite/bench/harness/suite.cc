/* The helpers that suite.h declares.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/bench/harness/suite.h"
#include <string_view>

namespace rangesplit::bench {

void
digest::add (uint64_t value)
{
  /* An odd multiplier loses nothing, and makes the order count.  */
  m_hash = (m_hash + value + 1) * 0x9e3779b97f4a7c15;
}

void
digest::add_bytes (const void *data, size_t size)
{
  add (std::hash<std::string_view> () (
      { static_cast<const char *> (data), size }));
}

std::vector<size_t>
sweep_lengths ()
{
  return { 1, 3, 7, 11, 19, 35, 67, 131, 259, 515, 1027, 2051 };
}

std::string
sweep_workload (size_t length)
{
  return "sweep " + std::to_string (length);
}

} // namespace rangesplit::bench
