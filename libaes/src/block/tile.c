/* A state of 2 by 2 tiles, on which a round is eight instructions.  SPDX-License-Identifier: MIT */
#include "backend.h"

#define LANES 4

/* Word N is tile (N / 2, N % 2).  Tile or column N is made from these two. */
#define SOURCES(s, n) s.w[(n)&1], s.w[3 - ((n)&1)]

INLINE uint32_t pack_tile(unsigned n, block columns)
{
    return aes_ise_tpack(columns.w[n & 1], columns.w[2 + (n & 1)], n / 2);
}

INLINE uint32_t substitute_tile(unsigned n, block s, block key)
{
    return aes_ise_tsub(s.w[n], key.w[n], R_INV);
}

INLINE uint32_t mix_tile(unsigned n, block s)
{
    return aes_ise_tmix(SOURCES(s, n), R_INV | n);
}

INLINE uint32_t shifted_column(unsigned c, block s, unsigned inverse)
{
    return aes_ise_tcol(SOURCES(s, c), inverse | AES_ISE_COL(c));
}

INLINE block key_form(block columns)
{
    return EACH_WORD(pack_tile, columns);
}

INLINE block begin(block columns, block key)
{
    (void)key;
    return key_form(columns);
}

INLINE block substitute(block s, block key)
{
    return EACH_WORD(substitute_tile, s, key);
}

INLINE block mix(block s, block key)
{
    (void)key;
    return EACH_WORD(mix_tile, s);
}

/* With half of the key at a time, and each word back in its own register, four lanes fit. */
#define ROUND_OF_LANES
INLINE void round_of_lanes(block s[], int lanes, const uint32_t *keys)
{
    UNROLL
    for (int n = 0; n < 2; n++) {
        block key;
        key.w[n] = keys[n];
        key.w[n + 2] = keys[n + 2];
        EACH_LANE
        {
            if (n == 0) {
                block before = s[i];
                s[i].w[0] = mix_tile(0, before);
                s[i].w[2] = mix_tile(2, before);
                s[i].w[3] = mix_tile(3, before);
                s[i].w[1] = mix_tile(1, before);
            }
            s[i].w[n + 2] = substitute_tile(n + 2, s[i], key);
            s[i].w[n] = substitute_tile(n, s[i], key);
        }
    }
}

INLINE block finish(block s, block key)
{
    return xor_blocks(EACH_WORD(shifted_column, s, R_INV), key);
}

INLINE uint32_t sub_word(uint32_t w)
{
    return aes_ise_tsub(w, 0, 0);
}

INLINE uint32_t sub_rot_word(uint32_t w)
{
    return aes_ise_tsub(w, 0, AES_ISE_ROT(1));
}

/* tmix and tcol each undo a ShiftRows, so two come first. */
INLINE block inverse_key(block columns)
{
    block s = key_form(columns);
    s = key_form(EACH_WORD(shifted_column, s, 0));
    s = EACH_WORD(mix_tile, s);
    s = key_form(EACH_WORD(shifted_column, s, 0));
    return EACH_WORD(shifted_column, s, AES_ISE_R_INV);
}
