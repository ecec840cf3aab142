/* The file of a run's addresses or power samples.  SPDX-License-Identifier: MIT */
#ifndef TRACE_H
#define TRACE_H

#include "instruction.h"

enum trace_event { TRACE_ACCESS, TRACE_UNTAKEN, TRACE_TAKEN, TRACE_PUBLISHED };

bool trace_open(const char *path);
void trace_write(const void *data, size_t bytes);

/* A record is two 32-bit words in the host's byte order.  The first is the address of an
   instruction plus the event.  The second is the address that it accessed or that control went
   to, or a digest of what it marked public. */
void trace_add(const struct instruction *, enum trace_event, uint32_t value);

/* Returns whether the whole trace was written. */
bool trace_close(void);

#endif
