/* Every feature works, and adds no warning, beside GCC's other options.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-Wall -Wextra" } */
/* { dg-option-sets "-O2 -fcompare-debug" "-O3 -fcompare-debug -x c++" } */
/* { dg-option-sets "-O3 -g --param=ggc-min-expand=0 --param=ggc-min-heapsize=0" } */
/* { dg-option-sets "-O3 -funroll-loops -ftracer" "-O2 -fexceptions -fnon-call-exceptions" } */
/* { dg-option-sets "-O2 -fopenmp" { target openmp } } */
/* { dg-option-sets "-O3 -march=x86-64-v4 -fcompare-debug" { target x86 } } */
/* { dg-option-sets "-O3 -march=armv8.2-a+sve -fcompare-debug" { target sve } } */

#include "all-features.h"

/* { dg-final { scan-remark {(?n)optimized: .*\[hints\]} } } */
/* { dg-final { scan-remark {(?n)optimized: .*\[conditions\]} } } */
/* { dg-final { scan-remark {(?n)optimized: .*\[range-checks\]} } } */
/* { dg-final { scan-remark {(?n)optimized: .*\[alias\]} { target { ! set:-fnon-call-exceptions } } } } */
