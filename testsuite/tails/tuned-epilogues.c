/* A tuning for masked epilogues does not make a cleaned loop raise a flag in
   dead lanes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target { avx512 && gcc>=15 } } } */
/* { dg-options "-march=x86-64-v4 -mtune=znver4" } */
/* { dg-option-sets "-O2" "-O3" "-O3 -fplugin-arg-rangesplit-disable=tails" } */

#include "twin.h"

#include <fenv.h>

#ifndef TWIN
struct job
{
  int *out;
  const int *in;
  int n;
};
#endif

KERNEL (convert) (struct job *job)
{
  for (int i = 0; i < job->n; i++)
    job->out[i] += (int) (float) (job->in[i] - 1u);
  return 0;
}

/* { dg-final { scan-remark {(?n)optimized: rangesplit: .*stay in registers} } } */

#ifndef TWIN
#define TWIN
#include "tuned-epilogues.c"

int
main (void)
{
  int in[150];
  for (int i = 0; i < COUNT (in); i++)
    in[i] = 5;
  SWEEP (n, 0, COUNT (in))
    {
      SAME_MEMORY (convert, (&(struct job){ AT_END (int, n), in, n }));
      EXPECT (!fetestexcept (FE_INVALID));
    }
}
#endif
