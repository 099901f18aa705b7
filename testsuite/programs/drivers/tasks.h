/* What the drivers of whole programs share.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef PROGRAMS_TASKS_H
#define PROGRAMS_TASKS_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A piece of work that takes about a millisecond.  */
struct task
{
  const char *name;
  void (*run) (void);
};

/* A driver defines these.  The tasks end with one that has no name, and are
   first run in order, so that each may read what an earlier one made.  */
void prepare (void);
extern const struct task tasks[];

/* Make DATA part of the running task's output.  */
void record (const void *data, size_t size);

/* The same numbers in every run.  */
uint32_t next_random (void);

/* Fill SIDE by SIDE pixels of CHANNELS bytes with gradients and noise.  */
void draw_picture (unsigned char *pixels, int side, int channels);

#ifdef __cplusplus
}
#endif

#endif
