/* The hash on the integer multiplier.  SPDX-License-Identifier: MIT

   A word that keeps only every fourth bit has at most eight set, so in the integer product of two
   such words no carry reaches the next bit that counts.  The key holds its factors so split. */
#include "karatsuba.h"

#define EVERY_FOURTH_BIT 0x11111111u

#define TERMS_SPILL
static NOINLINE void set_terms(libaes_ghash_key *key, const uint8_t *h)
{
    element value;
    uint32_t factor[FACTORS];
    load_key(value.word, h);
    split_factors(factor, value);
    UNROLL
    for (int i = 0; i < FACTORS; i++) {
        UNROLL
        for (int phase = 0; phase < 4; phase++)
            key->terms[4 * i + phase] = factor[i] & EVERY_FOURTH_BIT << phase;
    }
}

INLINE uint64_t multiply_words(uint32_t factor, const uint32_t term[4])
{
    uint32_t low = 0, high = 0;
    UNROLL
    for (int phase = 0; phase < 4; phase++) {
        uint32_t sum_low = 0, sum_high = 0;
        UNROLL
        for (int i = 0; i < 4; i++) {
            uint64_t product = (uint64_t)(factor & EVERY_FOURTH_BIT << i) * term[(phase - i) & 3];
            sum_low = settled(sum_low ^ (uint32_t)product);
            sum_high = settled(sum_high ^ (uint32_t)(product >> 32));
        }
        low = settled(low | (sum_low & EVERY_FOURTH_BIT << phase));
        high = settled(high | (sum_high & EVERY_FOURTH_BIT << phase));
    }
    return (uint64_t)high << 32 | low;
}

INLINE void add_word_product(half_product *half, int factor, uint32_t low, uint32_t high)
{
    *(factor == 0 ? &half->bottom : factor == 1 ? &half->overlap : &half->sum_low) ^= low;
    *(factor == 0 ? &half->overlap : factor == 1 ? &half->top : &half->sum_high) ^= high;
}

INLINE element multiply(element value, const uint32_t *terms)
{
    uint32_t factor[FACTORS], high[FACTORS], product[8];
    split_factors(factor, value);
    NO_UNROLL
    for (int i = 0; i < FACTORS; i++) {
        uint64_t both = multiply_words(factor[i], terms + 4 * i);
        factor[i] = (uint32_t)both;
        high[i] = (uint32_t)(both >> 32);
    }
    half_product sum[3] = {{0}};
    UNROLL
    for (int i = 0; i < FACTORS; i++)
        add_word_product(&sum[i / 3], i % 3, factor[i], high[i]);
    join_product(product, sum);
    UNROLL
    for (int i = 0; i < 4; i++)
        clear_word(product, i);
    return (element){{product[4], product[5], product[6], product[7]}};
}

static void update(const libaes_ghash_key *key, libaes_ghash_state *state, const uint8_t *data,
                   size_t blocks)
{
    UPDATE_BY_BLOCKS(multiply, key, state, data, blocks);
}
