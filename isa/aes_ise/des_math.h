/* The functions of FIPS 46-3, which numbers bits from 1 at the most significant.
   SPDX-License-Identifier: MIT */
#ifndef AES_ISE_DES_MATH_H
#define AES_ISE_DES_MATH_H

#include <stdint.h>

static inline uint64_t aes_ise_select_bits(uint64_t value, unsigned width, const uint8_t *bits,
                                           unsigned count)
{
    uint64_t result = 0;
    unsigned i;

    for (i = 0; i < count; i++)
        result = result << 1 | (value >> (width - bits[i]) & 1);
    return result;
}

/* IP, or its inverse, which moves the same bits the other way. */
static inline uint64_t aes_ise_des_ip(uint64_t block, unsigned inverse)
{
    static const uint8_t row_start[8] = {58, 60, 62, 64, 57, 59, 61, 63};
    uint64_t result = 0;
    unsigned i;

    for (i = 0; i < 64; i++) {
        unsigned before = 64 - (row_start[i / 8] - i % 8 * 8), after = 63 - i;
        result |= inverse ? (block >> after & 1) << before : (block >> before & 1) << after;
    }
    return result;
}

static inline uint64_t aes_ise_des_round_key(uint64_t key, unsigned round)
{
    static const uint8_t pc1[56] = {
        57, 49, 41, 33, 25, 17, 9,  1,  58, 50, 42, 34, 26, 18, 10, 2,  59, 51, 43,
        35, 27, 19, 11, 3,  60, 52, 44, 36, 63, 55, 47, 39, 31, 23, 15, 7,  62, 54,
        46, 38, 30, 22, 14, 6,  61, 53, 45, 37, 29, 21, 13, 5,  28, 20, 12, 4,
    };
    static const uint8_t pc2[48] = {
        14, 17, 11, 24, 1,  5,  3,  28, 15, 6,  21, 10, 23, 19, 12, 4,
        26, 8,  16, 7,  27, 20, 13, 2,  41, 52, 31, 37, 47, 55, 30, 40,
        51, 45, 33, 48, 44, 49, 39, 56, 34, 53, 46, 42, 50, 36, 29, 32,
    };
    static const uint8_t shifts_so_far[16] = {
        1, 2, 4, 6, 8, 10, 12, 14, 15, 17, 19, 21, 23, 25, 27, 28,
    };
    const uint64_t half = 0xfffffff;
    uint64_t chosen = aes_ise_select_bits(key, 64, pc1, 56);
    uint64_t c = chosen >> 28, d = chosen & half;
    unsigned shift = shifts_so_far[round];

    c = (c << shift | c >> (28 - shift)) & half;
    d = (d << shift | d >> (28 - shift)) & half;
    return aes_ise_select_bits(c << 28 | d, 56, pc2, 48);
}

static inline uint32_t aes_ise_des_f(uint32_t right, uint64_t round_key)
{
    /* A row of a box is sixteen hexadecimal digits, column 0 first. */
    static const uint64_t boxes[8][4] = {
        {0xe4d12fb83a6c5907, 0x0f74e2d1a6cb9538, 0x41e8d62bfc973a50, 0xfc8249175b3ea06d},
        {0xf18e6b34972dc05a, 0x3d47f28ec01a69b5, 0x0e7ba4d158c6932f, 0xd8a13f42b67c05e9},
        {0xa09e63f51dc7b428, 0xd709346a285ecbf1, 0xd6498f30b12c5ae7, 0x1ad069874fe3b52c},
        {0x7de3069a1285bc4f, 0xd8b56f03472c1ae9, 0xa690cb7df13e5284, 0x3f06a1d8945bc72e},
        {0x2c417ab6853fd0e9, 0xeb2c47d150fa3986, 0x421bad78f9c5630e, 0xb8c71e2d6f09a453},
        {0xc1af92680d34e75b, 0xaf427c9561de0b38, 0x9ef528c3704a1db6, 0x432c95fabe17608d},
        {0x4b2ef08d3c975a61, 0xd0b7491ae35c2f86, 0x14bdc37eaf680592, 0x6bd814a7950fe23c},
        {0xd2846fb1a93e50c7, 0x1fd8a374c56b0e92, 0x7b419ce206adf358, 0x21e74a8dfc90356b},
    };
    static const uint8_t p[32] = {
        16, 7, 20, 21, 29, 12, 28, 17, 1,  15, 23, 26, 5,  18, 31, 10,
        2,  8, 24, 14, 32, 27, 3,  9,  19, 13, 30, 6,  22, 11, 4,  25,
    };
    /* With the end bits wrapped round, E is eight windows of six bits, four apart. */
    uint64_t wrapped = (uint64_t)(right & 1) << 33 | (uint64_t)right << 1 | right >> 31;
    uint64_t digits = 0;
    unsigned box;

    for (box = 0; box < 8; box++) {
        unsigned six = (wrapped >> (28 - 4 * box) ^ round_key >> (42 - 6 * box)) & 63;
        uint64_t row = boxes[box][(six >> 4 & 2) | (six & 1)];
        digits = digits << 4 | (row >> (60 - 4 * (six >> 1 & 15)) & 15);
    }
    return (uint32_t)aes_ise_select_bits(digits, 32, p, 32);
}

#endif
