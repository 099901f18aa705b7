/* A builtin has no address.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */

void (*relax) (void)
    = __builtin_spin_wait; /* { dg-error "must be directly called" } */
