/* Memory with inaccessible pages on both sides, so that a stray access
   faults.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GUARD_PAGES_H
#define GUARD_PAGES_H

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* SIZE, rounded up to whole pages.  */

static inline size_t
whole_pages (size_t size)
{
  size_t page = sysconf (_SC_PAGESIZE);
  return (size + page - 1) / page * page;
}

/* SIZE zeroed bytes between two guards.  SIZE is a number of whole pages.  */

static inline unsigned char *
map_guarded (size_t size)
{
  const size_t guard = 1 << 20;
  unsigned char *start = (unsigned char *) mmap (
      NULL, size + 2 * guard, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED
      || mprotect (start + guard, size, PROT_READ | PROT_WRITE) != 0)
    {
      perror ("map_guarded");
      exit (EXIT_FAILURE);
    }
  return start + guard;
}

#endif
