/* Merging the finders' proposals into one plan.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_PLAN_PLANNER_H
#define RANGESPLIT_PLAN_PLANNER_H

#include "gimple-passes/plan/plan.h"

namespace rangesplit {

/* The most hints, masks and checks that one loop is split on.  */
constexpr size_t max_findings = 64;
refusal too_many_findings ();

/* What became of a finding.  */

struct verdict
{
  gimple *subject;
  feature origin;

  /* Empty if it is part of the plan.  */
  std::optional<refusal> why_not;
};

struct decision
{
  std::optional<plan> chosen;
  std::vector<verdict> verdicts;

  /* Give up the plan, and all that was part of it, because of WHY.  */
  void withdraw (const refusal &why);
};

/* Decide on LOOP, short of reserving the growth.  */
decision decide (counted_loop &loop, const settings &given);

} // namespace rangesplit

#endif
