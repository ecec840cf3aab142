/* -mtune-pipeline: scheduling for short in-order pipelines.

   This file is part of GCC, and is distributed under the GNU General Public
   License, version 3 or (at your option) any later version.  See the file
   COPYING3.  */

/* The first scheduling pass starts the longest dependency chains first.  In
   unrolled code that hoists loads far from their uses, and the register
   allocator spills.  A pipeline with latencies of a cycle or two gains nothing
   from it: the source order is right except where it would stall.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "df.h"
#include "memmodel.h"
#include "tm_p.h"
#include "insn-attr.h"
#include "sched-int.h"

/* Whether INSN moves two words.  */

bool
tune_pipeline_doubleword_p (rtx_insn *insn)
{
  rtx set = single_set (insn);
  return set && GET_MODE_SIZE (GET_MODE (SET_DEST (set))) > UNITS_PER_WORD;
}

/* Guard for a bypass: whether its CONSUMER is a branch.  */

bool
tune_pipeline_branch_p (rtx_insn *, rtx_insn *consumer)
{
  return JUMP_P (consumer);
}

/* Scale the COST of a dependency, so that a result is not used by an
   instruction that a wider core of the same family would issue too early.  */

int
tune_pipeline_adjust_cost (int dep_type, int cost)
{
  if (flag_tune_pipeline && dep_type == REG_DEP_TRUE)
    return cost * TUNE_PIPELINE_WIDTH;
  return cost;
}

/* Sort the N_READY instructions in READY, of which the last issues first.  */

void
tune_pipeline_reorder (rtx_insn **ready, int n_ready)
{
  if (!flag_tune_pipeline || reload_completed || sel_sched_p ())
    return;

  int first = n_ready - 1;
  for (int i = 0; i < n_ready; i++)
    if (INSN_LUID (ready[i]) < INSN_LUID (ready[first]))
      first = i;
  if (n_ready > 0)
    std::swap (ready[first], ready[n_ready - 1]);
}
