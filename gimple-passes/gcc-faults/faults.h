/* The faults of GCC that admitted loops can still meet.  Each has a work-around
   in this folder, a reproducer of its name in testsuite/gcc-faults, and a row
   in docs/gcc-faults.md. SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_GCC_FAULTS_FAULTS_H
#define RANGESPLIT_GCC_FAULTS_FAULTS_H

#include "plugin/gcc.h"

namespace rangesplit::faults {

/* The major versions that have a fault.  */

struct fault
{
  int first, last;

  constexpr explicit operator bool () const
  {
    return first <= gcc_major_version && gcc_major_version <= last;
  }
};

constexpr int still = INT_MAX;

/* float-environment.cc  */
constexpr fault rounding_ignored = { 11, still };

/* late-step-pass.cc  */
constexpr fault early_step = { 11, still };

/* masked-access-pass.cc  */
constexpr fault masked_access_looks_whole = { 11, 13 };

/* overlap-test.cc  */
constexpr fault small_step = { 11, still };
constexpr fault alignment_for_size = { 11, 13 };

/* reorderings.cc  */
constexpr fault interleaved_order = { 11, still };

/* saturation-pass.cc  */
constexpr fault saturation_extends_sign = { 15, still };

/* screens.cc  */
constexpr fault splitting_overruns = { 11, still };
constexpr fault distribution_misorders = { 11, 13 };
constexpr fault block_accesses_cross = { 11, 13 };

/* self-comparison.cc  */
constexpr fault self_comparison_is_quiet = { 11, still };

/* spare-lanes.cc  */
constexpr fault half_vectors = { 11, 13 };
constexpr fault dead_lanes_compute = { 11, still };
constexpr fault masks_overread = { 14, still };

/* union-members.cc  */
constexpr fault union_dependence = { 11, 15 };

/* vector-code.cc  */
constexpr fault swapped_selection = { 12, 12 };
constexpr fault epilogue_alignment = { 11, 13 };
constexpr fault narrowed_mask = { 14, still };
constexpr fault overflow_warning = { 11, still };

} // namespace rangesplit::faults

#endif
