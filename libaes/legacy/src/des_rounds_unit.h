/* DES's rounds on the desf unit, which makes the round keys itself: a schedule is the raw key.
   SPDX-License-Identifier: MIT */
#ifndef LEGACY_DES_ROUNDS_UNIT_H
#define LEGACY_DES_ROUNDS_UNIT_H

#include "halves.h"
#include <aes_ise.h>

#define PASS_BYTES 8

INLINE void expand_pass(void *pass, halves key, bool inverse)
{
    aligned_word *words = pass;

    (void)inverse;
    words[0] = key.left;
    words[1] = key.right;
}

INLINE void load_pass(const void *pass, bool inverse)
{
    const aligned_word *key = pass;

    if (inverse)
        aes_ise_deskey(key[0], key[1], AES_ISE_DECRYPT);
    else
        aes_ise_deskey(key[0], key[1], 0);
}

/* The unit's round count wraps, so it is ready for the next block. */
INLINE halves run_pass(const void *pass, halves x)
{
    (void)pass;
    UNROLL_ALL
    for (unsigned round = 0; round < 16; round += 2) {
        x.left = aes_ise_desf(x.left, x.right);
        x.right = aes_ise_desf(x.right, x.left);
    }
    return (halves){x.right, x.left};
}

INLINE void clear_pass(void)
{
    aes_ise_deskey(0, 0, 0);
}

#endif
