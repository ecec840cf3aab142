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

static bool
stores_p (rtx_insn *insn)
{
  rtx set = single_set (insn);
  return set && MEM_P (SET_DEST (set));
}

/* The position of the first store that waits for INSN, or INT_MAX.  The
   answer is kept in a field that only the fusion pass uses.  */

static int
first_waiting_store (rtx_insn *insn)
{
  if (INSN_FUSION_PRIORITY (insn) == 0)
    {
      int first = stores_p (insn) ? INSN_LUID (insn) + 1 : INT_MAX;
      sd_iterator_def it;
      dep_t dep;

      if (first == INT_MAX)
	FOR_EACH_DEP (insn, SD_LIST_FORW, it, dep)
	  if (NONJUMP_INSN_P (DEP_CON (dep)))
	    first = MIN (first, first_waiting_store (DEP_CON (dep)));
      INSN_FUSION_PRIORITY (insn) = first;
    }
  return INSN_FUSION_PRIORITY (insn);
}

/* Whether a branch tests the result of INSN, or of an instruction up to STEPS
   further on.  */

static bool
feeds_branch_p (rtx_insn *insn, int steps)
{
  sd_iterator_def it;
  dep_t dep;

  FOR_EACH_DEP (insn, SD_LIST_FORW, it, dep)
    if (DEP_TYPE (dep) == REG_DEP_TRUE
	&& !DEBUG_INSN_P (DEP_CON (dep))
	&& (JUMP_P (DEP_CON (dep))
	    ? any_condjump_p (DEP_CON (dep))
	    : steps > 0 && feeds_branch_p (DEP_CON (dep), steps - 1)))
      return true;
  return false;
}

/* The order of issue, lowest first.  A branch's condition goes ahead, so that
   it is ready in time.  Each store follows directly on the work that it needs,
   so that the next store's work hides the write buffer.  */

static std::pair<int, int>
issue_rank (rtx_insn *insn)
{
  return { feeds_branch_p (insn, 1) ? 0 : first_waiting_store (insn),
	   INSN_LUID (insn) };
}

/* Of the N_READY instructions in READY, put last the one to issue next.  */

void
tune_pipeline_reorder (rtx_insn **ready, int n_ready)
{
  if (!flag_tune_pipeline || sched_fusion || sel_sched_p () || n_ready < 2)
    return;

  int best = 0;
  for (int i = 1; i < n_ready; i++)
    if (issue_rank (ready[i]) < issue_rank (ready[best]))
      best = i;
  std::swap (ready[best], ready[n_ready - 1]);
}
