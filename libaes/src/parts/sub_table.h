/* SubBytes and ShiftRows through a table of 256 bytes.  Not constant-time.
   SPDX-License-Identifier: MIT */
#include "bytewise.h"
#include "tables/tables.h"

/* COLUMN, whose ROW is zero, with BYTE there. */
INLINE uint32_t insert_byte(uint32_t column, uint32_t byte, unsigned row)
{
#if defined __mips_isa_rev && __mips_isa_rev >= 2
    /* GCC makes one ins of this, unless it can see that the row is zero.  A size build is
       faster with that knowledge. */
    union {
        uint32_t word;
        uint8_t bytes[4];
    } view = {SMALL ? column : opaque(column)};
    view.bytes[LITTLE_ENDIAN_CPU ? 3 - row : row] = (uint8_t)byte;
    return view.word;
#else
    return column | byte << (24 - 8 * row);
#endif
}

INLINE uint32_t look_up(const uint8_t *table, uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    return insert_byte(insert_byte(insert_byte(table[d], table[a], 0), table[b], 1), table[c], 2);
}

#define SHIFTED(word, byte) row_of(s.w[SOURCE_WORD(word, byte)], SOURCE_BYTE(word, byte))

INLINE uint32_t sub_shift_word(unsigned word, block s)
{
    return look_up(INVERSE ? libaes_inverse_sbox_table : libaes_sbox_table, SHIFTED(word, 0),
                   SHIFTED(word, 1), SHIFTED(word, 2), SHIFTED(word, 3));
}

INLINE block sub_shift(block s, block spare)
{
    (void)spare;
    return EACH_WORD(sub_shift_word, s);
}

INLINE uint32_t sub_word(uint32_t w)
{
    return look_up(libaes_sbox_table, row_of(w, 0), row_of(w, 1), row_of(w, 2), row_of(w, 3));
}

INLINE uint32_t sub_rot_word(uint32_t w)
{
    return look_up(libaes_sbox_table, row_of(w, 1), row_of(w, 2), row_of(w, 3), row_of(w, 0));
}
