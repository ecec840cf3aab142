/* Tells when a board's CPU has just taken a trap.  SPDX-License-Identifier: MIT */
#ifndef TRAPS_H
#define TRAPS_H

#include "instruction.h"

enum trap_kind { NO_TRAP, EXCEPTION, INTERRUPT };

/* NEXT is about to start, and LAST started before it. */
enum trap_kind trap_between(const struct instruction *last, const struct instruction *next);

#endif
