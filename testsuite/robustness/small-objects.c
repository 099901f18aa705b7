/* Vectors that are too long for an object never run, and draw no warning.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-Wall -Wextra" } */
/* { dg-option-sets "-O2" "-O3" } */
/* { dg-option-sets "-O2 -march=x86-64-v3" { target x86 } } */

void use (void *);

static inline void
flip (char *d, const char *s, int n)
{
  for (int i = 0; i < n; i++)
    d[i] = (char) (s[i] ^ 1);
}

void
into_local (const char *s, int n)
{
  char buffer[12];
  flip (buffer, s, n);
  use (buffer);
}

void
into_end (const char *s, int n)
{
  char buffer[40];
  flip (buffer + 30, s, n);
  use (buffer);
}

void
into_heap (const char *s, int n)
{
  char *buffer = __builtin_malloc (10);
  flip (buffer, s, n);
  use (buffer);
}

void
by_cursor (const unsigned char *s, int n)
{
  unsigned char buffer[20], *cursor = buffer;
  while (n--)
    *cursor++ = *s++ + 1;
  use (buffer);
}

/* { dg-final { scan-remark {optimized: rangesplit: } } } */
