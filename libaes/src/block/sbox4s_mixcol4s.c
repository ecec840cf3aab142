/* Tillich and Großschädl's advanced word-oriented instructions.  SPDX-License-Identifier: MIT

   Each picks its bytes from two columns, so between them they do ShiftRows for nothing. */
#include "backend.h"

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

/* Mixing and unmixing is the shortest way to take half of each of two columns. */
INLINE uint32_t shift_column(unsigned c, block s)
{
    uint32_t mixed = aes_ise_mixcol4s(s.w[c], s.w[c ^ 2]);
    return aes_ise_imixcol4s(mixed, mixed);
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

INLINE block substitute(block s, block key)
{
    s = xor_blocks(s, key);
    return EACH_WORD(substitute_column, s);
}

INLINE block mix(block s, block key)
{
    (void)key;
    return EACH_WORD(mix_column, s);
}

INLINE block finish(block s, block key)
{
    return xor_blocks(EACH_WORD(shift_column, s), key);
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
