/* Follows the program through delay slots and traps, and feeds the pipeline, the call stack and
   the trace.  SPDX-License-Identifier: MIT

   Instructions retire a block late, when it is known how far the block got and what came next. */
#ifndef FLOW_H
#define FLOW_H

#include "instruction.h"

/* NEXT starts a block.  LAST is the last instruction that started in the block before. */
void flow_enter_block(struct instruction *last, struct instruction *next);
void flow_retire_last(struct instruction *last);

/* Ends every function, so that the figures are whole. */
void flow_finish(void);
bool flow_is_counting(void);
bool flow_is_in_handler(void);

#endif
