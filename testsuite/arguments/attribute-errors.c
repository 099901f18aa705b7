/* The attribute explains what is wrong with its arguments.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-option-sets "-x c" "-x c++" } */

#define OPTIONS(...) __attribute__ ((rangesplit (__VA_ARGS__)))

/* { dg-error "'stres' in attribute 'rangesplit': .*did you mean 'stress'" "" "" .+1 } */
OPTIONS ("stres") void key (void);

/* { dg-error "'unroll=0' in .* from 1 to 64" "" "" .+1 } */
OPTIONS ("stress", "unroll=0") void value (void);

OPTIONS ("") void empty (void); /* { dg-error "unknown argument" } */
OPTIONS (1) void number (void); /* { dg-error "must be strings" } */

OPTIONS ("stress") int variable; /* { dg-warning "only to functions" } */
