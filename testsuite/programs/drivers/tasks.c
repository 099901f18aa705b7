/* The drivers' inputs and outputs, and the entry points for programs.py.  This
   file is always compiled without the plugin.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>

#include "tasks.h"

static FILE *output;

void
record (const void *data, size_t size)
{
  if (output)
    fwrite (data, 1, size, output);
}

uint32_t
next_random (void)
{
  static uint64_t state = 1;
  state = state * 0xd1342543de82ef95ul + 1;
  return state >> 32;
}

void
draw_picture (unsigned char *pixels, int side, int channels)
{
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      for (int channel = 0; channel < channels; channel++)
	*pixels++ = x * (channel + 1) / 2 + y / 16 * 24 + next_random () % 4;
}

const char *
task_name (int number)
{
  return tasks[number].name;
}

/* Run a task, and write its output to the file PATH unless that is null.  */

void
run_task (int number, const char *path)
{
  output = path ? fopen (path, "wb") : NULL;
  tasks[number].run ();
  if (output)
    fclose (output);
}
