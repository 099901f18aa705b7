/* The defaults on AArch64, and what "auto" chooses for each core.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do assemble { target aarch64 } } */
/* { dg-options "-mcpu=cortex-a72" } */
/* { dg-option-sets "-O0" "-O2" "-O2 -x c++" } */

#define AUTO __attribute__ ((rangesplit ("spin-wait-inst=auto")))
#define TARGET(text) __attribute__ ((target (text)))
#define WAITER(name)                                                           \
  void name (void)                                                             \
  {                                                                            \
    __builtin_spin_wait ();                                                    \
  }

WAITER (by_default)
/* { dg-final { scan-function-not by_default {\t(isb|yield|bl?\t)} } } */

AUTO
WAITER (untuned)
/* { dg-final { scan-function-times untuned {\tyield} 1 } } */

AUTO TARGET ("cpu=neoverse-n1") WAITER (neoverse)
    /* { dg-final { scan-function-times neoverse {\tisb} 1 } } */

    AUTO TARGET ("tune=neoverse-v1") WAITER (tuned)
    /* { dg-final { scan-function-times tuned {\tisb} 1 } } */

    AUTO TARGET ("cpu=ampere1") WAITER (ampere)
    /* { dg-final { scan-function-times ampere {\tisb} 2 } } */

    AUTO WAITER (untuned_again)
    /* { dg-final { scan-function-times untuned_again {\tyield} 1 } } */

    __attribute__ ((rangesplit ("spin-wait-inst=auto", "spin-wait-count=5")))
    TARGET ("cpu=ampere1") WAITER (own_count)
    /* { dg-final { scan-function-times own_count {\tisb} 5 } } */

    __attribute__ ((rangesplit ("spin-wait-inst=sb"))) TARGET ("+sb")
	WAITER (barrier)
    /* { dg-final { scan-function-times barrier {\tsb} 1 } } */

    void pauses (void)
{
  __builtin_spin_pause ();
}

/* { dg-final { scan-function-times pauses {\tyield} 1 } } */
