/* Running most of a long main loop unrolled, aligned, or both.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_TRANSFORM_LEAD_IN_H
#define RANGESPLIT_TRANSFORM_LEAD_IN_H

#include "gimple-passes/transform/lead-in-schedule.h"

namespace rangesplit {

/* Carry out WANTED, between begin_surgery and end_surgery.  */
void write_lead_in (lead_in wanted);

} // namespace rangesplit

#endif
