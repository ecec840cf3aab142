/* DES in constant time: the eight S-boxes as one Boolean polynomial, a box in each hexadecimal
   digit of a word.  SPDX-License-Identifier: MIT */
#include "des_sboxes.h"

/* The four inputs that choose a box's column, then the two that choose its row. */
#define KEY_WORD(box, input) ((input) == 0 || (input) == 5)
#include "des_schedule.h"

/* The algebraic normal form.  Entry I multiplies the inputs whose bits are set in I: bits 0 to 3
   are the column, and bits 4 and 5 the row.  Every row of a box is a permutation, so no term has
   all four column bits.  From a digit's low bit up, boxes 1 to 8 keep their outputs in the orders
   2134, 3214, 4123, 3421, 2314, 1243, 3421, 1423, which leave P the fewest shifts. */
static const uint32_t coefficients[64] = {
    0x7fa72347, 0x67a977ff, 0xcb9a3a56, 0x5477e13a, 0x3c6796bb, 0xd9fcaa0c, 0x61a06521, 0x2181e7a0,
    0xb3b5637e, 0xc0caa005, 0x56e0d6c5, 0x9caa6817, 0x66ce0de4, 0x4868a800, 0x60e52481, 0x00000000,
    0x76d95aa5, 0x900fe112, 0x10ef6103, 0x6aec0d11, 0x4a8cf110, 0x10809102, 0x7180f513, 0x12a3f5d2,
    0xdc4f8049, 0x01cfa80b, 0xd340e029, 0x492f8678, 0xd5c3508a, 0x886c6000, 0x408f3599, 0x00000000,
    0x6fde3669, 0xf015499a, 0xa0a9a0cc, 0x95b1b609, 0x9932eb56, 0xa9972d9f, 0xf1282405, 0xa109f6c0,
    0x597388c0, 0x99dba00c, 0x61efe096, 0xe62fca96, 0xf572ba96, 0x5359829a, 0xf1eff0c5, 0x00000000,
    0x98b3add3, 0xcd0f719d, 0xa0bf412c, 0x0ce31fab, 0x0803eb81, 0x1cac4b16, 0xa18ca437, 0xd0efa4b0,
    0x55d0b400, 0xecdcc022, 0x69805563, 0x57a06d49, 0x5c53d7f1, 0xfb4fab1b, 0xf0903397, 0x00000000,
};

/* P: the bits of the result that come from each distance. */
static const struct {
    int distance;
    uint32_t bits;
} moves[] = {
    {-30, 0x00000002}, {-21, 0x00000214}, {-13, 0x0000c140}, {-7, 0x00080001},
    {-6, 0x00811088},  {3, 0x00002020},   {6, 0x44440400},   {10, 0x01200800},
    {14, 0xa0120000},  {20, 0x12000000},  {27, 0x08000000},
};

/* Each digit's lowest bit, copied into the whole digit. */
INLINE uint32_t spread(uint32_t word)
{
    word &= 0x11111111;
    /* Seen as a product with 15, this might go to a multiplier whose time depends on the data. */
    return opaque(word << 4) - word;
}

/* LOW + X * HIGH.  Opaque, or GCC would regroup the sums and run out of registers. */
INLINE uint32_t add_term(uint32_t low, uint32_t x, uint32_t high)
{
    return opaque(low ^ (x & high));
}

/* The part of the polynomial whose coefficients start at C, in the first two inputs of X. */
INLINE uint32_t in_two_inputs(const uint32_t *c, const uint32_t *x, bool has_last_term)
{
    return add_term(add_term(c[0], x[0], c[1]), x[1],
                    has_last_term ? add_term(c[2], x[0], c[3]) : c[2]);
}

INLINE uint32_t in_column(const uint32_t *c, const uint32_t *x)
{
    uint32_t low = add_term(in_two_inputs(c, x, true), x[2], in_two_inputs(c + 4, x, true));
    uint32_t high = add_term(in_two_inputs(c + 8, x, true), x[2], in_two_inputs(c + 12, x, false));
    return add_term(low, x[3], high);
}

INLINE uint32_t substitute(uint32_t right, const uint32_t *round_key, const uint32_t *c)
{
    uint32_t column = right ^ round_key[0], row = right ^ round_key[1];
    const uint32_t x[4] = {spread(column), spread(column >> 1), spread(column >> 2),
                           spread(column >> 3)};
    uint32_t row_low = spread(rotate_left(row, 1)), row_high = spread(rotate_left(row, 28));
    uint32_t low = add_term(in_column(c, x), row_low, in_column(c + 16, x));
    uint32_t high = add_term(in_column(c + 32, x), row_low, in_column(c + 48, x));

    return add_term(low, row_high, high);
}

uint64_t legacy_sboxes_logic_rounds(uint32_t left, uint32_t right, const uint32_t *round_keys)
{
    const uint32_t *c = coefficients, *end = round_keys + 32;

    ROLLED
    do {
        /* A coefficient costs one load, unless GCC builds it in place or copies it to the stack. */
        __asm__ volatile("" : "+r"(c));
        uint32_t digits = substitute(right, round_keys, c), next = left;

        UNROLL_ALL
        for (unsigned i = 0; i < sizeof moves / sizeof *moves; i++)
            next ^= shift_by(digits, moves[i].distance) & moves[i].bits;
        left = right;
        right = next;
        round_keys += 2;
    } while (round_keys != end);
    return join_halves((halves){right, left});
}

void legacy_sboxes_logic_expand(uint32_t *round_keys, uint32_t left, uint32_t right, bool inverse)
{
    make_round_keys(round_keys, (halves){left, right}, inverse);
}
