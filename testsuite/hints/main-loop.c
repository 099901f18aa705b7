/* The main loop has one branch and nothing of the rare arm, and a post-loop
   that cannot repeat is straight-line code.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target { x86 || aarch64 } } } */

void common (long);
void rare (long);

void
one_last_trip (long n)
{
  for (long i = 0; i < n; i += 16)
    if (__builtin_for_post_loop (n - i < 16))
      rare (i);
    else
      common (i);
}

/* { dg-final { count-loops one_last_trip 1 } } */
/* { dg-final { scan-loop one_last_trip common } } */
/* { dg-final { scan-loop-not one_last_trip rare } } */
/* { dg-final { scan-loop-times one_last_trip {\t(j[a-z]+|b\.?[a-z]{2}|cbn?z)\t} 1 } } */

void
chunks (unsigned long n)
{
  while (n != 0)
    if (__builtin_for_post_loop (n < 16))
      {
	rare (n);
	n = 0;
      }
    else
      {
	common (n);
	n -= 16;
      }
}

/* { dg-final { count-loops chunks 1 } } */
/* { dg-final { scan-loop-not chunks rare } } */

/* The main loop is the hottest of the three.  */

void
three_pieces (long n, long first, long last)
{
  for (long i = 0; i < n; i++)
    if (__builtin_for_pre_loop (i < first)
	|| __builtin_for_post_loop (i >= last))
      rare (i);
    else
      common (i);
}

/* { dg-final { count-loops three_pieces <=3 } } */
/* { dg-final { scan-loop three_pieces common } } */
/* { dg-final { scan-loop-not three_pieces rare } } */
/* { dg-final { scan-loop-times three_pieces {\t(j[a-z]+|b\.?[a-z]{2}|cbn?z)\t} 1 } } */
