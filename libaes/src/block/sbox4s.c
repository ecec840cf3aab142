/* The two-operand S-box alone, on rows.  SPDX-License-Identifier: MIT */
#include "backend.h"

#define LANES 2

#include "parts/rows.h"

INLINE uint32_t sub_word(uint32_t w)
{
    return aes_ise_sbox4s(w, w);
}

INLINE uint32_t sub_rot_word(uint32_t w)
{
    return aes_ise_sbox4r(w, w);
}

INLINE uint32_t sub_shift_row(unsigned row, block s)
{
    uint32_t w = s.w[row];
    if (!INVERSE && row == 1)
        return sub_rot_word(w);
    return rotate_left(INVERSE ? aes_ise_isbox4s(w, w) : sub_word(w), 8 * SOURCE(0, row));
}

INLINE block sub_shift(block s, block spare)
{
    (void)spare;
    return EACH_WORD(sub_shift_row, s);
}

#include "parts/separate.h"
