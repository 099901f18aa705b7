/* A library with a hinted loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <rangesplit.h>

void
fill (int *a, int n)
{
  for (int i = 0; i < n; i++)
    a[i] = RANGESPLIT_FOR_POST_LOOP (n - i < 4) ? -1 : i;
}

int
plugin_version (void)
{
#ifdef __RANGESPLIT__
  return __RANGESPLIT__;
#else
  return 0;
#endif
}
