/* Call each SVE kernel once, on VECTORS whole vectors and a partial one, and
   print its name and a hash of its results.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels.h"
#include <arm_sve.h>
#include <stdio.h>

enum
{
  longest_vector = 256,
  capacity = (VECTORS + 1) * longest_vector
};

static union
{
  float floats[capacity / sizeof (float)];
  uint8_t bytes[capacity];
} buffers[3];

/* Fill SIZE bytes of each buffer with small floats or with letters.  */

static void
fill (size_t size, size_t element_size)
{
  for (size_t k = 0; k < 3; k++)
    for (size_t i = 0; i < size / element_size; i++)
      if (element_size == sizeof (float))
	buffers[k].floats[i] = (float) ((i + k) % 7);
      else
	buffers[k].bytes[i] = 'a' + (i + k) % 23;
}

int
main (void)
{
  size_t size = (VECTORS + 1) * svcntb ();
  for (const struct kernel *k = kernels; k->name; k++)
    {
      size_t n = size / k->element_size - 1;
      fill (size, k->element_size);
      if (k->element_size == 1)
	buffers[1].bytes[n - 1] = '\n';

      uint64_t hash = k->run (&buffers[0], &buffers[1], &buffers[2], n);
      for (size_t i = 0; i < size; i++)
	hash = hash * 31 + buffers[0].bytes[i];
      printf ("%s %lx\n", k->name, hash);
    }
  return 0;
}
