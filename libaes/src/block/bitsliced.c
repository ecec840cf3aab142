/* No units, no tables and constant time: the S-box as logic gates.  SPDX-License-Identifier: MIT

   Word N of the state holds bit N of every byte in its low nibbles, and bit N + 4 in its high ones.
   A byte of that word is a row, and a bit of a nibble is a column. */
#include "backend.h"
#include "parts/sbox_circuit.h"

#define ROLLED
#define LANES 2
#define WIPE_AFTER_KEYS libaes_wipe_dead_frames
#define LOW_NIBBLES 0x0f0f0f0fu

INLINE uint32_t sub_word(uint32_t w)
{
    return libaes_sliced_sub_word(w);
}

INLINE uint32_t sub_rot_word(uint32_t w)
{
    return rotate_left(sub_word(w), 8);
}

/* This is its own inverse. */
#define column_form key_form
INLINE block key_form(block s)
{
    swap_bits(&s.w[0], &s.w[1], 1, 0x55555555);
    swap_bits(&s.w[2], &s.w[3], 1, 0x55555555);
    swap_bits(&s.w[0], &s.w[2], 2, 0x33333333);
    swap_bits(&s.w[1], &s.w[3], 2, 0x33333333);
    return s;
}

INLINE void sub_planes(uint32_t plane[8])
{
    if (INVERSE)
        undo_affine_map(plane);
    if (SMALL || PART == PART_OTF)
        libaes_sbox_circuit(plane);
    else
        sbox_circuit(plane);
    if (INVERSE)
        undo_affine_map(plane);
}

INLINE uint32_t shift_rows(uint32_t word)
{
    swap_bits(&word, &word, 1, 0x00550055);
    swap_bits(&word, &word, 2, INVERSE ? 0x00113322 : 0x00223311);
    return word;
}

INLINE block sub_shift(block s, block spare)
{
    uint32_t plane[8];
    (void)spare;
    UNROLL
    for (int i = 0; i < 4; i++) {
        plane[i] = s.w[i];
        plane[i + 4] = s.w[i] >> 4;
    }
    sub_planes(plane);
    UNROLL
    for (int i = 0; i < 4; i++)
        s.w[i] = shift_rows((plane[i] & LOW_NIBBLES) | (plane[i + 4] & LOW_NIBBLES) << 4);
    return s;
}

INLINE block doubled(block s)
{
    uint32_t top = s.w[3] >> 4 & LOW_NIBBLES;
    return (block){{top | ((s.w[3] & LOW_NIBBLES) ^ top) << 4, s.w[0] ^ top, s.w[1], s.w[2] ^ top}};
}

INLINE uint32_t rows_up(unsigned n, block s, unsigned rows)
{
    return rotate_left(s.w[n], 8 * rows);
}

INLINE block mix_columns(block s, block spare)
{
    (void)spare;
    if (INVERSE)
        s = xor_blocks(s, doubled(doubled(xor_blocks(s, EACH_WORD(rows_up, s, 2)))));
    block next = EACH_WORD(rows_up, s, 1), pairs = xor_blocks(s, next);
    return xor_blocks(xor_blocks(next, EACH_WORD(rows_up, pairs, 2)), doubled(pairs));
}

#include "parts/separate.h"

#if SHARED_PART
#include "parts/bitsliced_pairs.h"
#endif
