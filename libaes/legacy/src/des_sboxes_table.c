/* DES with a table of each S-box followed by P.  Its addresses depend on the key and the data.
   SPDX-License-Identifier: MIT */
#include "des_sboxes.h"

/* Boxes that are two apart share no input. */
#define KEY_WORD(box, input) ((box) % 2)
#include "des_schedule.h"

/* A row of a box is sixteen hexadecimal digits, column 0 first. */
#define ROW(six, r0, r1, r2, r3) ((six)&32 ? (six)&1 ? r3 : r2 : (six)&1 ? r1 : r0)
#define DIGIT(six, ...) ((uint64_t)ROW(six, __VA_ARGS__) >> (60 - 4 * ((six) >> 1 & 15)))

/* P takes a box's four outputs to the bits A, B, C and D, which count from 1 at the top. */
#define PLACE(digit, bit, position) ((uint32_t)((digit) >> (bit)&1) << (32 - (position)))
#define PLACE_ALL(digit, a, b, c, d)                                                               \
    (PLACE(digit, 3, a) | PLACE(digit, 2, b) | PLACE(digit, 1, c) | PLACE(digit, 0, d))
#define ENTRY(six, a, b, c, d, ...) PLACE_ALL(DIGIT(six, __VA_ARGS__), a, b, c, d)
#define FOUR(n, ...)                                                                               \
    ENTRY(n, __VA_ARGS__), ENTRY(n + 1, __VA_ARGS__), ENTRY(n + 2, __VA_ARGS__),                   \
        ENTRY(n + 3, __VA_ARGS__)
#define SIXTEEN(n, ...)                                                                            \
    FOUR(n, __VA_ARGS__), FOUR(n + 4, __VA_ARGS__), FOUR(n + 8, __VA_ARGS__),                      \
        FOUR(n + 12, __VA_ARGS__)
#define BOX(...)                                                                                   \
    SIXTEEN(0, __VA_ARGS__), SIXTEEN(16, __VA_ARGS__), SIXTEEN(32, __VA_ARGS__),                   \
        SIXTEEN(48, __VA_ARGS__)

static const uint32_t boxes[8][64] = {
    {BOX(9, 17, 23, 31, 0xe4d12fb83a6c5907, 0x0f74e2d1a6cb9538, 0x41e8d62bfc973a50,
         0xfc8249175b3ea06d)},
    {BOX(13, 28, 2, 18, 0xf18e6b34972dc05a, 0x3d47f28ec01a69b5, 0x0e7ba4d158c6932f,
         0xd8a13f42b67c05e9)},
    {BOX(24, 16, 30, 6, 0xa09e63f51dc7b428, 0xd709346a285ecbf1, 0xd6498f30b12c5ae7,
         0x1ad069874fe3b52c)},
    {BOX(26, 20, 10, 1, 0x7de3069a1285bc4f, 0xd8b56f03472c1ae9, 0xa690cb7df13e5284,
         0x3f06a1d8945bc72e)},
    {BOX(8, 14, 25, 3, 0x2c417ab6853fd0e9, 0xeb2c47d150fa3986, 0x421bad78f9c5630e,
         0xb8c71e2d6f09a453)},
    {BOX(4, 29, 11, 19, 0xc1af92680d34e75b, 0xaf427c9561de0b38, 0x9ef528c3704a1db6,
         0x432c95fabe17608d)},
    {BOX(32, 12, 22, 7, 0x4b2ef08d3c975a61, 0xd0b7491ae35c2f86, 0x14bdc37eaf680592,
         0x6bd814a7950fe23c)},
    {BOX(5, 27, 15, 21, 0xd2846fb1a93e50c7, 0x1fd8a374c56b0e92, 0x7b419ce206adf358,
         0x21e74a8dfc90356b)},
};

INLINE uint32_t add_f(uint32_t left, uint32_t right, const uint32_t *round_key,
                      const uint8_t *const *tables)
{
    UNROLL_ALL
    for (unsigned box = 0; box < 8; box++) {
        /* The box's six inputs, as the offset of a word. */
        uint32_t offset = rotate_left(right ^ round_key[box % 2], 4 * box + 7) & 0xfc;
        left ^= *(const uint32_t *)(tables[box] + offset);
    }
    return left;
}

uint64_t legacy_sboxes_table_rounds(uint32_t left, uint32_t right, const uint32_t *round_keys)
{
    const uint8_t *tables[8];

    /* With a register for each table, SPARC's loads add the offset for nothing. */
    UNROLL_ALL
    for (unsigned box = 0; box < 8; box++) {
        tables[box] = (const uint8_t *)boxes[box];
        __asm__("" : "+r"(tables[box]));
    }
    ROLLED
    for (const uint32_t *end = round_keys + 32; round_keys != end; round_keys += 4) {
        left = add_f(left, right, round_keys, tables);
        right = add_f(right, left, round_keys + 2, tables);
    }
    return join_halves((halves){right, left});
}

void legacy_sboxes_table_expand(uint32_t *round_keys, uint32_t left, uint32_t right, bool inverse)
{
    make_round_keys(round_keys, (halves){left, right}, inverse);
}
