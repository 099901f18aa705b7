/* The memory that kernels work on.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "arena.h"

enum
{
  /* The same as in kernel_model.py.  */
  ARENA_BYTES = 16384,
  WINDOWS = 3
};

/* The arena, and its images 2^32 elements of 1 and of 4 bytes further on.
   They lie far from any other mapping, so an access beside them faults.  */
static u8 *const windows[WINDOWS]
    = { (u8 *) 0x200000000000, (u8 *) 0x200100000000, (u8 *) 0x200400000000 };

static u8 random_bytes[WINDOWS][ARENA_BYTES];
static float random_floats[WINDOWS][ARENA_BYTES / sizeof (float)];
static u8 expected_memory[WINDOWS][ARENA_BYTES];

/* What the running kernel may reach: so many windows, but for a range,
   which is open only to its owner.  */
static int open_windows;
static u64 fence_start, fence_end;
static const void *fence_owner;

void *
in_arena (s64 offset)
{
  return offset < 0 ? NULL : windows[0] + offset;
}

void *
checked_element (const volatile void *base, __int128 index, u64 size,
		 u64 alignment)
{
  __int128 address = (u64) base + index * size;
  int fenced = address < fence_end && address + size > fence_start
	       && !(fence_owner && base == fence_owner);
  if (!fenced && ((u64) address & (alignment - 1)) == 0)
    for (int i = 0; i < open_windows; i++)
      if (address >= (u64) windows[i]
	  && address + size <= (u64) windows[i] + ARENA_BYTES)
	return (void *) (u64) address;
  require (0);
  return NULL;
}

void
fence_off (const void *start, u64 size)
{
  fence_start = (u64) start;
  fence_end = fence_start + size;
  fence_owner = NULL;
}

void
reserve_for (const void *stream, u64 size)
{
  fence_off (stream, size);
  fence_owner = stream;
}

void
note_bytes (const void *start, s64 count, u64 size)
{
  NOTE (count);
  if (count <= 0)
    return;
  const u8 *bytes = checked_element (start, 0, size, 1);
  checked_element (start, count - 1, size, 1);
  for (u64 i = 0; i < count * size; i++)
    NOTE (bytes[i]);
}

static void
map_windows (void)
{
  for (int i = 0; i < WINDOWS; i++)
    if (mmap (windows[i], ARENA_BYTES, PROT_READ | PROT_WRITE,
	      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
	!= windows[i])
      {
	fputs ("cannot map the arena at its address\n", stderr);
	exit (EXIT_FAILURE);
      }
}

static void
make_random_contents (void)
{
  u64 state = 1;
  for (int i = 0; i < WINDOWS; i++)
    for (int j = 0; j < ARENA_BYTES; j++)
      {
	state = state * 0xd1342543de82ef95ul + 1;
	random_bytes[i][j] = state >> 56;
	random_floats[i][j / sizeof (float)] = (s16) (state >> 40) / 37.0f;
      }
}

void
make_arena (void)
{
  map_windows ();
  make_random_contents ();
}

static int
windows_used (const struct kernel *kernel)
{
  return kernel->traits & FAR ? WINDOWS : 1;
}

void
reset_arena (const struct kernel *kernel)
{
  open_windows = windows_used (kernel);
  fence_off (NULL, 0);
  for (int i = 0; i < windows_used (kernel); i++)
    memcpy (windows[i],
	    kernel->traits & FINITE_FLOATS ? (u8 *) random_floats[i]
					   : random_bytes[i],
	    ARENA_BYTES);
}

void
remember_arena (const struct kernel *kernel)
{
  for (int i = 0; i < windows_used (kernel); i++)
    memcpy (expected_memory[i], windows[i], ARENA_BYTES);
}

int
arena_is_as_remembered (const struct kernel *kernel)
{
  for (int i = 0; i < windows_used (kernel); i++)
    if (memcmp (windows[i], expected_memory[i], ARENA_BYTES) != 0)
      return 0;
  return 1;
}
