/* SubBytes and ShiftRows through a table of 256 bytes.  Not constant-time.
   SPDX-License-Identifier: MIT */
#include "bytewise.h"
#include "tables/tables.h"

INLINE uint32_t look_up(const uint8_t *table, uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    return insert_byte(insert_byte(insert_byte(table[d], table[c], 2), table[b], 1), table[a], 0);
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

#define HAS_SUB_ROT_WORD
INLINE uint32_t sub_rot_word(uint32_t w)
{
    return look_up(libaes_sbox_table, row_of(w, 1), row_of(w, 2), row_of(w, 3), row_of(w, 0));
}
