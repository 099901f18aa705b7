/* A builtin has no address.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */

/* { dg-error "must be directly called" "" "" .+1 } */
void (*relax) (void) = __builtin_spin_wait;
