/* The in-order pipeline that every model is a setting of.  SPDX-License-Identifier: MIT */
#ifndef PIPELINE_H
#define PIPELINE_H

#include "instruction.h"
#include "memory.h"

/* A load's miss is known when it runs, and is charged when it issues. */
void pipeline_note_miss(struct instruction *load);

/* How many instructions from ADDRESS, up to MOST, certainly have no such miss waiting. */
unsigned pipeline_run_without_misses(uint32_t address, unsigned most);

void pipeline_issue(struct instruction *);

/* At rest, nothing that has issued can delay what comes next. */
bool pipeline_is_at_rest(void);

/* Counts code that begins and ends at rest. */
void pipeline_skip(struct totals cost);

/* Cycles in which the pipeline moves on and issues nothing. */
void pipeline_idle(struct instruction *blamed, enum cause, uint64_t cycles);

/* Call these in place of BRANCH's delay slot, and after it. */
void pipeline_annul_slot(struct instruction *branch);
void pipeline_finish_branch(struct instruction *branch, bool is_taken);

#endif
