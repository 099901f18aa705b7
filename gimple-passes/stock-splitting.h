/* Keeping GCC's own loop splitting away from the loops that the plugin changes.

   That pass takes no account of a loop whose exit test is false from the start,
   as a do-while loop's can be, and then runs it too often.  It only takes loops
   with one exit, so a loop that loses a check could meet this fault anew.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_STOCK_SPLITTING_H
#define RANGESPLIT_STOCK_SPLITTING_H

#include "plugin/gcc.h"

namespace rangesplit {

/* Whether GCC's pass might split a loop of the current function that is in one
   nest with a changed loop.  */
bool stock_splitting_is_unsafe_p ();

} // namespace rangesplit

#endif
