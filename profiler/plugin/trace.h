/* The addresses that a run used, for `aes-ise leak`.  SPDX-License-Identifier: MIT

   A record is two 32-bit words in the host's byte order: the address of an instruction plus a
   trace_event, and the address that it accessed or that control went to. */
#ifndef TRACE_H
#define TRACE_H

#include "instruction.h"

enum trace_event { TRACE_ACCESS, TRACE_UNTAKEN, TRACE_TAKEN };

bool trace_open(const char *path);
void trace_add(const struct instruction *, enum trace_event, uint32_t address);

/* Returns whether the whole trace was written. */
bool trace_close(void);

#endif
