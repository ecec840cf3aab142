/* Bertoni's byte-oriented round instruction.  SPDX-License-Identifier: MIT */
#include "backend.h"

#define LANES 3
#define CHAINS_ROWS

#include "parts/columns.h"

#define FOUR_ROWS(instruction, sum, word_for, inverse)                                             \
    instruction(instruction(instruction(instruction(sum, word_for(0), (inverse) | 0), word_for(1), \
                                        (inverse) | 1),                                            \
                            word_for(2), (inverse) | 2),                                           \
                word_for(3), (inverse) | 3)
#define SHIFTED(row) s.w[SOURCE(c, row)]
#define SAME(row) w

INLINE uint32_t add_row(uint32_t sum, uint32_t word, unsigned row)
{
    return aes_ise_smix(sum, word, R_INV | row);
}

INLINE uint32_t last_column(unsigned c, block s, block key)
{
    return FOUR_ROWS(aes_ise_sboxx, key.w[c], SHIFTED, R_INV);
}

INLINE uint32_t sub_word(uint32_t w)
{
    return FOUR_ROWS(aes_ise_sboxx, 0, SAME, 0);
}

INLINE uint32_t sub_rot_word(uint32_t w)
{
    return rotate_left(sub_word(w), 8);
}

/* The forward S-box cancels the inverse one that comes with InvMixColumns. */
INLINE uint32_t unmix_column(unsigned c, block columns)
{
    uint32_t w = sub_word(columns.w[c]);
    return FOUR_ROWS(aes_ise_smix, 0, SAME, AES_ISE_R_INV);
}

INLINE block inverse_key(block columns)
{
    return EACH_WORD(unmix_column, columns);
}

#include "parts/fused.h"
