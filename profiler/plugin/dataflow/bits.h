/* Which bits of a result are secret, given those of the operands.  SPDX-License-Identifier: MIT

   The rules read only the public bits of a value, so their answer holds for every secret. */
#ifndef BITS_H
#define BITS_H

#include "operation.h"

struct word {
    uint32_t value, secret;
};

/* For an action from DO_AND to DO_COMPARE.  The value is right only for logic and sums. */
struct word compute_bits(const struct operation *, struct word first, struct word second,
                         bool has_carry);

/* Bit N is set if the public bits leave it open whether relation N holds. */
uint32_t open_relations(struct word first, struct word second);

#endif
