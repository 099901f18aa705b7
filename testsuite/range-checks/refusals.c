/* Checks that stay: on data, against a bound that may change, or in cold code.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */

__attribute__ ((noreturn)) void fail (void);
void note (int);

void
gather (int *out, const int *in, const unsigned *at, unsigned length, int n)
{
  for (int i = 0; i < n; i++)
    {
      if (at[i] >= length)
	fail ();
      out[i] = in[at[i]];
    }
}

void
squares (int *a, long length, long n)
{
  for (long i = 0; i < n; i++)
    {
      if (i * i >= length)
	fail ();
      a[i * i] = 0;
    }
}

void
volatile_length (int *a, const volatile long *length, long n)
{
  for (long i = 0; i < n; i++)
    {
      if (i >= *length)
	fail ();
      a[i] = i;
    }
}

void
behind_call (const int *a, const long *length, long n)
{
  for (long i = 0; i < n; i++)
    {
      if (i >= *length)
	fail ();
      note (a[i]);
    }
}

__attribute__ ((cold)) void
cold (int *a, long length, long n)
{
  for (long i = 0; i < n; i++)
    {
      if (i >= length)
	fail ();
      a[i] += i;
    }
}

/* { dg-final { scan-remark-times {(?n)optimized: rangesplit: .*\[range-checks\]} 0 } } */
/* { dg-final { scan-remark-times {(?n)missed: rangesplit: .*\[range-checks\]} >=2 } } */
