/* Follows the secret through each instruction, for `aes-ise leak`.  SPDX-License-Identifier: MIT */
#ifndef SECRET_H
#define SECRET_H

#include "operation.h"

/* Before INSN runs: notes what it leaks, and works out where it would put the secret. */
void secret_begin(struct instruction *insn);

/* After it has run, unless it trapped. */
void secret_finish(void);

/* A function with a check has just returned. */
void secret_after_return(struct function *);

#endif
