/* A state of rows, on which MixColumns in software does four columns at once.
   SPDX-License-Identifier: MIT */
#include "gf256.h"

enum { BY_ROWS = 1 };
#define LONG_ROUNDS
#if SMALL
#define WIPE_AFTER_KEYS libaes_wipe_dead_frame
#endif

/* This is its own inverse. */
#define column_form key_form
INLINE block key_form(block s)
{
    if (SMALL) {
        uint32_t rows[4];
        NO_UNROLL
        for (uint8_t *row = (uint8_t *)(rows + 4); row != (uint8_t *)rows;) {
            row -= 4;
            UNROLL
            for (int c = 0; c < 4; c++) {
                row[LITTLE_ENDIAN_CPU ? 3 - c : c] = (uint8_t)s.w[c];
                s.w[c] >>= 8;
            }
        }
        return get_block(rows);
    }
    swap_bits(&s.w[1], &s.w[0], 8, 0x00ff00ff);
    swap_bits(&s.w[3], &s.w[2], 8, 0x00ff00ff);
    swap_bits(&s.w[2], &s.w[0], 16, 0x0000ffff);
    swap_bits(&s.w[3], &s.w[1], 16, 0x0000ffff);
    return s;
}

INLINE block mix_columns(block s, block spare)
{
    (void)spare;
    if (INVERSE) {
        /* InvMixColumns is MixColumns after this. */
        uint32_t even = times_4(s.w[0] ^ s.w[2]), odd = times_4(s.w[1] ^ s.w[3]);
        s = xor_blocks(s, (block){{even, odd, even, odd}});
    }
    uint32_t upper = s.w[0] ^ s.w[1], lower = s.w[2] ^ s.w[3];
    uint32_t a = times_2(upper), b = times_2(s.w[1] ^ s.w[2]), c = times_2(lower);
    return (block){
        {a ^ s.w[1] ^ lower, b ^ s.w[0] ^ lower, c ^ s.w[3] ^ upper, a ^ b ^ c ^ s.w[2] ^ upper}};
}
