/* The in-order pipeline that every model is a setting of.  SPDX-License-Identifier: MIT */
#ifndef PIPELINE_H
#define PIPELINE_H

#include "instruction.h"

struct totals {
    uint64_t instructions, cycles;
};

extern struct totals totals;

void pipeline_issue(struct instruction *);

/* At rest, nothing that has issued can delay what comes next. */
bool pipeline_is_at_rest(void);

/* Counts code that begins and ends at rest. */
void pipeline_skip(struct totals cost);

/* Cycles in which the pipeline moves on and issues nothing. */
void pipeline_idle(struct instruction *blamed, enum cause, uint64_t cycles);

/* Call this after BRANCH's delay slot. */
void pipeline_branch_untaken(struct instruction *branch);

#endif
