/* Nadehara's T-table look-up as an instruction.  SPDX-License-Identifier: MIT */
#include "backend.h"

#include "parts/columns.h"

#include "parts/gf256.h"

INLINE uint32_t add_row(uint32_t sum, uint32_t word, unsigned row)
{
    return sum ^ (INVERSE ? aes_ise_aesdec(word, row) : aes_ise_aesenc(word, row));
}

/* Each argument gives the row of its position. */
INLINE uint32_t mixed(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    return add_row(add_row(add_row(add_row(0, a, 0), b, 1), c, 2), d, 3);
}

/* WORD with the low BITS bits of VALUE.  GCC makes MIPS's ins from a bit-field, not from masks. */
/* clang-format off */
#if LITTLE_ENDIAN_CPU
#define FIELDS(bits) struct { uint32_t low : bits, high : 32 - bits; }
#else
#define FIELDS(bits) struct { uint32_t high : 32 - bits, low : bits; }
#endif
#define INSERT(word, value, bits) \
    ({ union { uint32_t all; FIELDS(bits); } view = {word}; view.low = value; view.all; })
/* clang-format on */

/* aesenc leaves the plain S-box in the row below its own, so this is rotated right by a byte. */
INLINE uint32_t substituted_and_rotated(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    a = aes_ise_aesenc(a, 0);
    b = aes_ise_aesenc(b, 1);
    c = aes_ise_aesenc(c, 2);
    d = aes_ise_aesenc(d, 3);
#if defined __mips_isa_rev && __mips_isa_rev >= 2
    b = INSERT(b, c, 8);
    a = INSERT(a, b, 16);
    return INSERT(d, a, 24);
#else
    return (a & 0x00ff0000) | (b & 0x0000ff00) | (c & 0x000000ff) | (d & 0xff000000);
#endif
}

#define SHIFTED s.w[c], s.w[SOURCE(c, 1)], s.w[SOURCE(c, 2)], s.w[SOURCE(c, 3)]

/* No row of aesdec is the plain inverse S-box, so MixColumns undoes its mixing. */
INLINE uint32_t last_column(unsigned c, block s, block key)
{
    return key.w[c] ^
           (INVERSE ? mix_word(mixed(SHIFTED)) : rotate_left(substituted_and_rotated(SHIFTED), 8));
}

INLINE uint32_t sub_word(uint32_t w)
{
    return rotate_left(substituted_and_rotated(w, w, w, w), 8);
}

INLINE uint32_t sub_rot_word(uint32_t w)
{
    return rotate_left(sub_word(w), 8);
}

INLINE uint32_t unmix_column(unsigned c, block columns)
{
    uint32_t w = sub_word(columns.w[c]);
    return mixed(w, w, w, w);
}

INLINE block inverse_key(block columns)
{
    return EACH_WORD(unmix_column, columns);
}

#include "parts/fused.h"
