/* What the aes-ise command asks of the plugin.  SPDX-License-Identifier: MIT

   It comes in a file with a name and its values on each line, which aes_ise/running/plugin.py
   writes. The numbers of each pipeline model are in aes_ise/timing/. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include <glib.h>

#include "aes_ise/units.h"
#include "instruction.h"

struct cost {
    unsigned issue;   /* cycles until the next instruction can issue */
    unsigned latency; /* ...until one can read the result */
    unsigned busy;    /* ...until the write buffer, or else the multiplier, is free */
};

struct settings {
    bool is_sparc, is_big_endian, is_board;
    aes_ise_set units;
    unsigned counts, lists_instructions;
    unsigned is_dynamic, entry, stack_limit;
    unsigned watches; /* some function has ROLE_WATCHED, even if it is not loaded yet */
    uint64_t most_instructions;

    /* For `leak`, and for `power`.  Either takes the program an instruction at a time. */
    unsigned follows, input_is_secret, multiply_varies;
    unsigned samples;

    struct cost costs[KINDS];
    struct cost extension_costs[AES_ISE_SLOTS];
    unsigned issues_pairs, unit_count;
    unsigned flags_delay, y_delay, jump_bubbles;
    unsigned holds_branches, predicts_branches, holds_carry, holds_psr;
    unsigned windows, overflow_cycles, underflow_cycles, trap_cycles;

    /* A read of n words has the bus for bus_lead + n * word_cycles. */
    unsigned bus_lead, word_cycles, data_first;
    unsigned steps_to_memory, miss_turnaround, stores_validate;
};

extern struct settings settings;

static inline uint32_t from_guest(uint32_t word)
{
    return settings.is_big_endian ? GUINT32_FROM_BE(word) : GUINT32_FROM_LE(word);
}

/* These return false after printing what is wrong. */
bool read_settings(const char *path);
bool read_more_settings(const char *path);

#endif
