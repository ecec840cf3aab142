/* The bits that each instruction sets and switches, for `aes-ise power`.
   SPDX-License-Identifier: MIT

   Each call of a watched function makes one trace.  The file has a byte for each model of each
   instruction, in the order of aes_ise/power/models.py. */
#ifndef POWER_H
#define POWER_H

#include "operation.h"

void power_begin(struct instruction *);

/* After it has run, unless it trapped. */
void power_finish(void);

void put_power(void);

#endif
