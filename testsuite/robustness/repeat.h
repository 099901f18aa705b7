/* TIMES_N (X, K) is X (N * K), X (N * K + 1) and so on, N times.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define TWICE(X, k) X (2 * (k)) X (2 * (k) + 1)
#define TIMES_8(X, k)                                                          \
  TWICE (X, 4 * (k))                                                           \
  TWICE (X, 4 * (k) + 1) TWICE (X, 4 * (k) + 2) TWICE (X, 4 * (k) + 3)
#define TIMES_32(X, k)                                                         \
  TIMES_8 (X, 4 * (k))                                                         \
  TIMES_8 (X, 4 * (k) + 1) TIMES_8 (X, 4 * (k) + 2) TIMES_8 (X, 4 * (k) + 3)
#define TIMES_96(X, k)                                                         \
  TIMES_32 (X, 3 * (k)) TIMES_32 (X, 3 * (k) + 1) TIMES_32 (X, 3 * (k) + 2)
