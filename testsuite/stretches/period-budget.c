/* A period whose loop stays scalar is priced at the size of all its copies.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */

#define AVERAGE(width)                                                         \
  for (int i = 0; i < n; i++)                                                  \
    {                                                                          \
      total += p[i * stride] - last[i & 7];                                    \
      last[(i + (width)) & 7] = p[i * stride];                                 \
      p[i * stride] = total / (width);                                         \
    }

void
blur (unsigned char *p, int n, long stride, unsigned width)
{
  unsigned char last[8] = { 0 };
  unsigned total = 0;
  if (width == 2)
    AVERAGE (2)
  else if (width == 3)
    AVERAGE (3)
  else if (width == 4)
    AVERAGE (4)
  else
    AVERAGE (5)
}

#define MASK(out)                                                              \
  for (long i = 0, k = first % 4; i < n; i++, k = (k + 1) % 4UL)               \
    (out)[i] = in[i] ^ key[k];

/* These are as minor, but become vector code.  */

void
mask (char *a, char *b, char *c, char *d, const char *in, const char *key,
      long n, unsigned long first)
{
  MASK (a)
  MASK (b)
  MASK (c)
  MASK (d)
}

/* { dg-final { scan-remark {unrolled by its period of 4} } } */
/* { dg-final { scan-remark {the loop is one of many} } } */
/* { dg-final { scan-remark-not {unrolled by its period of 8} } } */
