/* Loops that are left as they are: the condition is no edge of the range, or
   the code is cold.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */

void
on_data (int *out, const int *in, int n)
{
  for (int i = 0; i < n; i++)
    if (in[i] < i)
      out[i] = 0;
}

void
alternating (int *out, const int *in, int n)
{
  for (int i = 0; i < n; i++)
    out[i] = i & 1 ? in[i - 1] : 0;
}

void
periodic (int *out, const int *in, int n)
{
  for (int i = 0; i < n; i++)
    out[i] = in[i % 3];
}

void
volatile_edge (int *out, const int *in, const volatile int *edge, int n)
{
  for (int i = 0; i < n; i++)
    out[i] = i < *edge ? 0 : in[i - 1];
}

__attribute__ ((cold)) void
cold (int *out, const int *in, int n)
{
  for (int i = 0; i < n; i++)
    out[i] = i == 0 ? 0 : in[i - 1] + in[i];
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[conditions\]} 0 } } */
/* { dg-final { count-loops on_data 1 } } */
/* { dg-final { count-loops cold 1 } } */
