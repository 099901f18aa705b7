/* The table of SVE kernels.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <stddef.h>

struct kernel
{
  const char *name;
  long (*run) (void *out, const void *in0, const void *in1, size_t n);
  size_t element_size;
};

/* The last entry has no name.  */
extern const struct kernel kernels[];
