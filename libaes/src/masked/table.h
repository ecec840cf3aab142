/* What masked code asks of the units, none of which ever sees a bare secret.
   SPDX-License-Identifier: MIT */
#ifndef LIBAES_MASKED_TABLE_H
#define LIBAES_MASKED_TABLE_H

#include "words.h"
#include <aes_ise.h>

#ifdef __AES_ISE_SBOX4S__
#define SUB_WORD(w) (INVERSE ? aes_ise_isbox4s(w, w) : aes_ise_sbox4s(w, w))
#define MIX_COLUMN(w) (INVERSE ? aes_ise_imixcol4s(w, w) : aes_ise_mixcol4s(w, w))
#else
#define SUB_WORD(w) aes_ise_sbox4(w, INVERSE ? AES_ISE_INV : 0)
#define MIX_COLUMN(w) aes_ise_mixcol4(w, INVERSE ? AES_ISE_INV : 0)
#endif

/* An index carries the mask IN and an entry the mask OUT, each one byte four times over. */
typedef struct {
    uint32_t entries[64];
    uint32_t in, out;
} masked_table;

INLINE uint32_t four_times(uint32_t byte)
{
    byte = opaque(byte | byte << 8);
    return byte | byte << 16;
}

INLINE void make_table(masked_table *table, uint32_t random)
{
    const uint32_t ones = 0x01010101;
    uint32_t in = table->in = four_times(random & 255);
    uint32_t out = table->out = four_times(random >> 24);
    uint32_t first = big_endian(0x00010203) ^ in, high = 0;
    NO_UNROLL
    for (uint32_t *entry = table->entries; entry != table->entries + 64; entry += 4) {
        UNROLL
        for (int i = 0; i < 4; i++) {
            uint32_t indices = opaque(first ^ 4 * ones * i) ^ high;
            entry[i] = SUB_WORD(indices) ^ out;
        }
        high += 16 * ones;
    }
}

#endif
