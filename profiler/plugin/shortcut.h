/* Makes straight-line code cheap to count.  SPDX-License-Identifier: MIT

   From one point where the pipeline is at rest to another, such code costs the same every time that
   it misses no cache.  So it goes through the pipeline once, and after that only its repetitions
   are counted. */
#ifndef SHORTCUT_H
#define SHORTCUT_H

#include "instruction.h"

/* Issues straight instructions from FIRST.  Returns END, or the first that is not straight. */
struct instruction *issue_straight(struct instruction *first, const struct instruction *end);

/* Adds the repetitions to the figures of each instruction. */
void settle_shortcuts(void);

#endif
