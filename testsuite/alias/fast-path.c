/* The vector copy really runs where it should.  With leave to reassociate, a
   vector sum rounds otherwise than a scalar one, and so shows which has run.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run { target avx2 } } */
/* { dg-options "-march=x86-64-v3 -ffast-math" } */
/* { dg-option-sets "-O2" "-O3" } */

#include "twin.h"

enum
{
  n = 64
};

/* In order, each 1 is lost in the first term.  */
static float terms[n], cells[16 * n];

struct view
{
  int length;
  int *data;
};

#define DEFINE(name, parameters, count, ...)                                   \
  __attribute__ ((noipa)) static int name parameters                           \
  {                                                                            \
    float sum = 0;                                                             \
    for (long i = 0; i < count; i++)                                           \
      {                                                                        \
	sum += terms[i];                                                       \
	__VA_ARGS__;                                                           \
      }                                                                        \
    return sum != terms[0];                                                    \
  }

#define HEAVY(v) ((((v) * 3 + 1) * (v) + 5) / (((v) * 7 + 2) * (v) + 9))

DEFINE (map, (float *y, const float *x, long count), count, y[i] = x[i] + 1)
DEFINE (twice, (float *p, float *q, const float *x, long count), count,
	p[i] = x[i] + 1, q[i] = x[i] * 3)
DEFINE (narrow, (u8 * y, const u16 *x, long count), count, y[i] = x[i] >> 4)
DEFINE (column, (float *y, const float *x, long s, long count), count,
	y[i * s] = HEAVY (x[i * s]))
DEFINE (reloaded, (struct view * view), view->length, view->data[i] ^= 1)

int
main (void)
{
  terms[0] = 0x1p26f;
  for (int i = 1; i < n; i++)
    terms[i] = 1;
  float *middle = cells + 4 * n;

  EXPECT (map (middle, cells, n));
  EXPECT (map (middle, middle, n));
  EXPECT (map (middle, middle + 1, n));
  EXPECT (map (middle + 8, middle, n));
  EXPECT (!map (middle + 7, middle, n));
  EXPECT (!map (middle + 1, middle, n));

  EXPECT (twice (middle, cells, middle, n));
  EXPECT (!twice (middle, cells, middle + 1, n));

  EXPECT (narrow ((u8 *) middle, (u16 *) middle, n));
  EXPECT (!narrow ((u8 *) middle + 2, (u16 *) middle, n));

  EXPECT (column (middle + 1, middle, 2, n));
  EXPECT (column (middle, middle, -3, n));
  EXPECT (!column (middle + 2, middle, 2, n));
  EXPECT (!column (middle, middle, 0, n));

  static int numbers[n];
  struct view view = { n, numbers };
  EXPECT (reloaded (&view));
}
