/* How a run ends, and the report that it then leaves.  SPDX-License-Identifier: MIT */
#ifndef ENDING_H
#define ENDING_H

#include "instruction.h"

/* As in aes_ise/running/limits.py, and as for a SIGSEGV. */
enum stop { STOP_AT_INSTRUCTION_LIMIT = 125, STOP_AT_STACK_LIMIT = 139 };

/* Opens the trace if one is wanted.  Returns false after printing what is wrong. */
bool ending_prepare(const char *folder);

/* INSN is of a unit that is off, or is a reserved encoding. */
void ending_note_refusal(const struct instruction *insn);

/* When QEMU exits.  LAST has started, and is not yet counted. */
void ending_finish(struct instruction *last);

/* Ends QEMU with that status. */
_Noreturn void ending_stop(const struct instruction *at, enum stop);

#endif
