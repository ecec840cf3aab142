/* The hash with no multiply instruction.  SPDX-License-Identifier: MIT

   Let S be the power series H / P.  Bits 128 to 255 of X S are the series of (X H x^-128) / P, so
   the product is a Toeplitz matrix made of S times the bits of X, and then times P, which changes
   one byte.  The matrix has 16 by 16 blocks of 8 by 8 bits.  Three levels of Karatsuba make a block
   times a byte 27 independent bit products: one AND of two words of 27 "lanes".  A fourth level
   turns the whole matrix into three quarters, and the key holds the 15 diagonals of each. */
#include "field.h"

enum { HALF = 8, DIAGONALS = 2 * HALF - 1 };

/* The lanes of the block whose diagonals are the low 15 bits of `window`.  Each level turns the
   diagonals (a, b, c) of a 2 by 2 matrix into (a + b, b, b + c). */
INLINE uint32_t block_lanes(uint32_t window)
{
    const uint32_t low_three = 0x001C0E07, middle_nine = 0x0003FE00;
    const uint32_t middle_three = low_three << 3, middle_one = 0x02492492;
    uint32_t lanes = (window & 0x7F) | (window & 0x7F0) << 5 | (window & 0x7F00) << 10;
    lanes = (lanes & low_three) | (lanes << 1 & middle_three) | (lanes << 2 & low_three << 6);
    lanes ^= (lanes & middle_nine) << 9 ^ (lanes & middle_nine) >> 9;
    lanes ^= (lanes & middle_three) << 3 ^ (lanes & middle_three) >> 3;
    return lanes ^ (lanes & middle_one) << 1 ^ (lanes & middle_one) >> 1;
}

#define TERMS_SPILL
static NOINLINE void set_terms(libaes_ghash_key *key, const uint8_t *h)
{
    uint32_t series[9] = {0};
    load_key(series, h);
    UNROLL
    for (int i = 0; i < 5; i++)
        clear_word(series, i);

    uint32_t lanes[4 * HALF];
    NO_UNROLL
    for (int i = 0; i < 8; i++) {
        UNROLL
        for (int byte = 0; byte < 3; byte++)
            lanes[4 * i + byte] = block_lanes(series[i] >> (8 * byte + 1));
        lanes[4 * i + 3] = block_lanes(series[i] >> 25 | series[i + 1] << 7);
    }
    NO_UNROLL
    for (int i = 0; i < DIAGONALS; i++) {
        key->terms[i] = lanes[i] ^ lanes[HALF + i];
        key->terms[DIAGONALS + i] = lanes[HALF + i];
        key->terms[2 * DIAGONALS + i] = lanes[HALF + i] ^ lanes[2 * HALF + i];
    }
}

/* Bit 4a + 2b + c of a byte moves to lane 9a + 3b + c, after the byte is reversed.  Each level then
   turns (u, v) into (u, u + v, v).  Bytes 0 and 2, then 1 and 3, go together while they fit. */
INLINE void spread_bytes(uint32_t lanes[4], uint32_t word)
{
    word = (word >> 1 & 0x55555555) | (word & 0x55555555) << 1;
    word = (word >> 2 & 0x33333333) | (word & 0x33333333) << 2;
    UNROLL
    for (int i = 0; i < 2; i++) {
        uint32_t pair = (word >> (8 * i + 4) & 0x000F000F) | (word >> 8 * i & 0x000F000F) << 9;
        pair += pair & 0x180C180C;
        pair ^= pair << 1;
        lanes[i] = pair & 0xFFFF;
        lanes[2 + i] = pair >> 16;
    }
    UNROLL
    for (int i = 0; i < 4; i++) {
        lanes[i] ^= lanes[i] << 3;
        lanes[i] ^= lanes[i] << 9;
    }
}

/* Each level turns (p, q, r) into (p + q, q + r); then lane 9a + 3b + c moves to bit 4a + 2b + c.
 */
INLINE uint32_t gather_bytes(const uint32_t *outer, const uint32_t *middle)
{
    uint32_t lanes[4], word = 0;
    UNROLL
    for (int i = 0; i < 4; i++) {
        lanes[i] = outer[i] ^ middle[i];
        lanes[i] ^= lanes[i] >> 9;
        lanes[i] ^= lanes[i] >> 3;
    }
    UNROLL
    for (int i = 0; i < 2; i++) {
        uint32_t pair = (lanes[i] & 0xFFFF) | lanes[2 + i] << 16;
        pair = (pair ^ pair >> 1) & 0x361B361B;
        pair -= pair >> 1 & 0x180C180C;
        word |= ((pair | pair >> 5) & 0x00FF00FF) << 8 * i;
    }
    return word;
}

INLINE void multiply_quarter(uint32_t vector[HALF], const uint32_t *restrict diagonal)
{
    uint32_t in[HALF];
    UNROLL
    for (int column = 0; column < HALF; column++)
        in[column] = vector[column];
    UNROLL
    for (int row = 0; row < HALF; row++) {
        uint32_t sum = 0;
        UNROLL
        for (int column = 0; column < HALF; column++)
            sum ^= in[column] & diagonal[HALF - 1 + row - column];
        vector[row] = sum;
    }
}

INLINE element multiply(element value, const uint32_t *terms)
{
    uint32_t vector[3][HALF];
    UNROLL
    for (int i = 0; i < 2; i++) {
        spread_bytes(&vector[0][4 * i], value.word[2 + i]);
        spread_bytes(&vector[2][4 * i], value.word[i]);
        UNROLL
        for (int byte = 4 * i; byte < 4 * i + 4; byte++)
            vector[1][byte] = vector[0][byte] ^ vector[2][byte];
    }
    NO_UNROLL
    for (int i = 0; i < 3; i++)
        multiply_quarter(vector[i], terms + DIAGONALS * i);
    UNROLL
    for (int i = 0; i < 2; i++) {
        value.word[i] = gather_bytes(&vector[0][4 * i], &vector[1][4 * i]);
        value.word[2 + i] = gather_bytes(&vector[2][4 * i], &vector[1][4 * i]);
    }
    value.word[3] ^= times_modulus_top(value.word[0]);
    return value;
}

static void update(const libaes_ghash_key *key, libaes_ghash_state *state, const uint8_t *data,
                   size_t blocks)
{
    UPDATE_BY_BLOCKS(multiply, key, state, data, blocks);
}
