/* The clock, and all that stops it: the caches, the write buffer and the bus that they share.
   SPDX-License-Identifier: MIT

   The pipeline moves in steps, and in each step it either fetches an instruction or does not.  A
   step takes one cycle unless something here freezes every stage. */
#ifndef MEMORY_H
#define MEMORY_H

#include "instruction.h"

struct totals {
    uint64_t instructions, cycles;
};

extern struct totals totals;

/* What an instruction asks for in a later stage, in cycles.  Either its unit holds the pipeline, or
   it waits for the data cache to turn around, then for a miss, and then fills the write buffer. */
struct request {
    struct instruction *insn;
    unsigned hold, turnaround, miss, buffer;
};

/* A step that fetches from ADDRESS.  Its one cycle is the caller's to account for. */
void memory_fetch(struct instruction *blamed, uint32_t address);

/* For a fetch that shares the step before, on a two-way core. */
void memory_fetch_second(struct instruction *);

/* Steps that fetch nothing. */
void memory_idle(struct instruction *blamed, enum cause, uint64_t steps);

/* A jump has to wait for the rest of a line that is being fetched, even if it stays in it. */
void memory_redirect(struct instruction *jump);

/* STEPS is how far the fetch stage has moved on by the time that the request is made. */
void memory_request(struct request, unsigned steps);

/* At rest, nothing that has begun can delay what comes next. */
bool memory_is_at_rest(void);

#endif
