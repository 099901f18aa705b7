/* The one way from a decision on a loop to its new code.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef RANGESPLIT_PASSES_CHANGE_H
#define RANGESPLIT_PASSES_CHANGE_H

#include "gimple-passes/gcc-faults/float-environment.h"
#include "gimple-passes/plan/plan.h"

namespace rangesplit {

class change;
using changes = std::vector<std::unique_ptr<change>>;

/* What is to be done next.  No loop here is within another.  */

struct agenda
{
  changes ready;
  /* By number: loops to examine, and loops of which only the inside is.  */
  std::vector<int> loops, nests;

  bool empty () const
  {
    return ready.empty () && loops.empty () && nests.empty ();
  }
};

/* Something that is legal and worth doing to one loop, if there is room.  */

class change
{
public:
  change (class loop *loop, const settings &given, const estimate &price)
      : loop_number (loop->num), given (given), price (price)
  {
  }
  change (const change &) = delete;
  change &operator= (const change &) = delete;
  virtual ~change () = default;

  /* The loop, or null once it is no more.  */
  class loop *loop () const { return get_loop (cfun, loop_number); }

  /* Say that the change is made, or else WHY_NOT.  */
  virtual void announce (const std::optional<refusal> &why_not) = 0;

  /* Whether the loop itself stays as it is.  */
  virtual bool keeps_loop_p () const { return false; }

  /* Make it, between begin_surgery and end_surgery.  */
  virtual void carry_out () = 0;

  /* After that, if the loop is still there, finish it, and add to NEXT what it
     then calls for.  */
  virtual void follow_up (agenda &) {}

  /* Have RUNS keep the user's code, if there is room for that too.  */
  void spare (const std::optional<short_runs> &runs);

  const int loop_number;
  const settings given;
  estimate price;
  std::optional<short_runs> spared;
};

/* A change that the feature ORIGIN announces with the words DONE.  */

class announced_change : public change
{
public:
  announced_change (class loop *loop, const settings &given,
		    const estimate &price, feature origin, std::string done)
      : change (loop, given, price), m_origin (origin),
	m_done (std::move (done))
  {
  }

  void announce (const std::optional<refusal> &why_not) final;

private:
  feature m_origin;
  std::string m_done;
};

/* Why LOOP may not be rewritten, unless the user has asked for that.
 */
std::optional<refusal> why_left_alone (class loop *loop, const settings &given,
				       float_environment &environment);

/* Likewise why no copy may be put beside it.  */
std::optional<refusal> why_not_copied (class loop *loop, const settings &given,
				       float_environment &environment);

/* Carry out as many of CANDIDATES as the budget allows, those first that gain
   most for their size.  No loop of theirs is within another.  Return what
   follows from them, and the inside of those that are refused.  */
agenda carry_out_best (changes candidates);

} // namespace rangesplit

#endif
