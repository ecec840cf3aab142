/* Tillich and Großschädl's advanced word-oriented instructions.  SPDX-License-Identifier: MIT

   Each picks its bytes from two columns, so between them they do ShiftRows for nothing. */
#include "backend.h"

#define LANES 4

/* This function just fits the registers of a SPARC leaf, which then needs no window. */
#if PART == PART_OTF_ALIGNED128 && !INVERSE && !SMALL
#define FEWEST_REGISTERS
#endif

#include "parts/columns.h"

INLINE uint32_t substitute_column(unsigned c, block s)
{
    uint32_t even = s.w[c], odd = s.w[SOURCE(c, 1)];
    return INVERSE ? aes_ise_isbox4s(even, odd) : aes_ise_sbox4s(even, odd);
}

INLINE uint32_t mix_column(unsigned c, block s)
{
    return INVERSE ? aes_ise_imixcol4s(s.w[c], s.w[c ^ 2]) : aes_ise_mixcol4s(s.w[c], s.w[c ^ 2]);
}

INLINE uint32_t last_column(unsigned c, block s)
{
    return INVERSE ? aes_ise_mixcol4s(s.w[c], s.w[c]) : aes_ise_imixcol4s(s.w[c], s.w[c]);
}

INLINE uint32_t unmix_column(unsigned c, block s)
{
    return aes_ise_imixcol4s(s.w[c], s.w[c]);
}

INLINE block begin(block columns, block key)
{
    (void)key;
    return columns;
}

/* The last round mixes too, and finish() undoes it: nothing shifts the rows in fewer steps. */
#define WHOLE_ROUNDS
INLINE block substitute(block s, block key)
{
    s = xor_blocks(s, key);
    s = EACH_WORD(substitute_column, s);
#ifdef FEWEST_REGISTERS
    uint32_t first = mix_column(0, s), third = mix_column(2, s);
    return (block){{first, mix_column(1, s), third, mix_column(3, s)}};
#else
    return EACH_WORD(mix_column, s);
#endif
}

INLINE block mix(block s, block key)
{
    (void)key;
    return s;
}

/* With half of the key at a time, four lanes fit in the registers. */
#define ROUND_OF_LANES
INLINE void round_of_lanes(block s[], int lanes, const uint32_t *keys)
{
    UNROLL
    for (int c = 0; c < 4; c += 2) {
        uint32_t left = keys[c], right = keys[c + 1];
        EACH_LANE s[i].w[c] ^= left;
        EACH_LANE s[i].w[c + 1] ^= right;
    }
    EACH_LANE s[i] = substitute(s[i], (block){{0}});
}

INLINE block finish(block s, block key)
{
    return xor_blocks(EACH_WORD(last_column, s), key);
}

INLINE uint32_t sub_word(uint32_t w)
{
    return aes_ise_sbox4s(w, w);
}

INLINE uint32_t sub_rot_word(uint32_t w)
{
    return aes_ise_sbox4r(w, w);
}

INLINE block inverse_key(block columns)
{
    return EACH_WORD(unmix_column, columns);
}
