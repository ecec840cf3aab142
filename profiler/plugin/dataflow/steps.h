/* Hands each instruction that really runs to secret.h or power.h.  SPDX-License-Identifier: MIT

   This needs every instruction to be a block of its own. */
#ifndef STEPS_H
#define STEPS_H

#include "../instruction.h"

/* In place of flow_enter_block(). */
void steps_enter(struct instruction *last, struct instruction *next);

#endif
