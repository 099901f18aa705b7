/* What a finder has to say about a loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_FIND_PROPOSAL_H
#define RANGESPLIT_FIND_PROPOSAL_H

#include "gimple-passes/model/clearance.h"
#include "gimple-passes/model/usual-path.h"
#include "plugin/settings.h"

namespace rangesplit {

/* Something that could be made true of a main loop.  */

struct proposal
{
  /* The main loop must keep to the iterations in which these hold.  Each of
     their choices is then a fact.  */
  premises needs;

  /* What else is then true.  */
  std::vector<fact> facts;

  /* Whether iterations ahead of those deserve a pre-loop.  If not, a loop that
     has any is run unsplit.  */
  bool wants_pre_loop = false;

  /* Whether a pre-loop could change one of the loop's cells.  */
  bool bars_pre_loop = false;

  /* Whether few iterations are expected outside the main loop.  */
  bool rest_is_brief = true;

  /* Whether this is worth having only in a loop that is split anyway.  */
  bool auxiliary = false;

  /* Whether the main loop is likely to be vectorized, and whether this is of no
     use otherwise.  */
  bool opens_vectors = false, only_for_vectors = false;
  /* Whether vectors would be of no use to it.  */
  bool stays_scalar = false;
  /* Whether NEEDS keep some accesses apart, which need not hold after the main
      loop; and whether they do so for all the shape's cells.  */
  bool guards_memory = false, protects_cells = false;
  /* What the main loop is to compute afresh, and test before anything else.  */
  std::vector<counted_value> counters = {};
  std::vector<clearance> clearances = {};
  std::vector<idle_store> idle_stores = {};
  std::vector<reloaded_value> reloads = {};
};

/* What a finder makes of the statement SUBJECT.  */

struct finding
{
  gimple *subject;
  outcome<proposal> result;
};

/* The finders only read the loop.  Each passes in silence over statements that
   are not its business.  */

std::vector<finding> find_hints (usual_path &usual, const settings &given);
std::vector<finding> find_stretches (usual_path &usual, const settings &given);
std::vector<finding> find_masks (usual_path &usual, const settings &given);
std::vector<finding> find_conditions (usual_path &usual, const settings &given);
std::vector<finding> find_range_checks (usual_path &usual,
					const settings &given);
std::vector<finding> find_windows (usual_path &usual, const settings &given);
std::vector<finding> find_carried_loads (usual_path &usual,
					 const settings &given);
std::vector<finding> find_alias (usual_path &usual, const settings &given);

/* Whether LOOP, at a glance, is one for find_carried_loads.  */
bool passes_loads_along_p (class loop *loop);

} // namespace rangesplit

#endif
