/* IDEA on the integer multiplier, without branches.  SPDX-License-Identifier: MIT */
#include "halves.h"

INLINE uint32_t multiply(uint32_t a, uint32_t b)
{
    uint32_t product = (a & 0xffff) * (b & 0xffff);

    /* 2^16 is -1, so the high half is subtracted, and a factor of 0 negates the other. */
    uint32_t difference = (product & 0xffff) - (product >> 16);
    uint32_t has_zero = opaque(0 - ((product | (0 - product)) >> 31 ^ 1));

    return difference + (difference >> 31) + ((1 - a - b) & has_zero);
}

#define BACKEND mul
#define ROUND_LOOP ROLLED
#include "idea.h"
