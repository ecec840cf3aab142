/* The hash on the clmul unit, with one reduction for four blocks.  SPDX-License-Identifier: MIT

   The key holds the factors of H, H^2, H^3 and H^4. */
#include "karatsuba.h"
#include <aes_ise.h>

enum { POWERS = 4 };

INLINE void add_half_product(half_product *half, uint32_t low, uint32_t high, const uint32_t *terms)
{
    half->bottom = settled(half->bottom ^ aes_ise_clmul(low, terms[0]));
    half->overlap = settled(half->overlap ^ aes_ise_clmulh(low, terms[0]));
    half->overlap = settled(half->overlap ^ aes_ise_clmul(high, terms[1]));
    half->top = settled(half->top ^ aes_ise_clmulh(high, terms[1]));
    half->sum_low = settled(half->sum_low ^ aes_ise_clmul(low ^ high, terms[2]));
    half->sum_high = settled(half->sum_high ^ aes_ise_clmulh(low ^ high, terms[2]));
}

INLINE void add_product(half_product sum[3], element value, const uint32_t *terms)
{
    const uint32_t *word = value.word;
    add_half_product(&sum[0], word[0], word[1], terms);
    add_half_product(&sum[1], word[2], word[3], terms + 3);
    add_half_product(&sum[2], word[0] ^ word[2], word[1] ^ word[3], terms + 6);
}

/* Montgomery's reduction: add the multiple of P that clears the low words, and drop them. */
INLINE element reduce(const half_product sum[3])
{
    uint32_t product[8];
    join_product(product, sum);
    UNROLL
    for (int i = 0; i < 4; i++) {
        product[i + 3] ^= aes_ise_clmul(product[i], MODULUS_TOP);
        product[i + 4] ^= aes_ise_clmulh(product[i], MODULUS_TOP) ^ product[i];
    }
    return (element){{product[4], product[5], product[6], product[7]}};
}

INLINE element multiply(element value, const uint32_t *terms)
{
    half_product sum[3] = {{0}};
    add_product(sum, value, terms);
    return reduce(sum);
}

static void set_terms(libaes_ghash_key *key, const uint8_t *h)
{
    element power;
    load_key(power.word, h);
    split_factors(key->terms, power);
    NO_UNROLL
    for (int i = 1; i < POWERS; i++) {
        power = multiply(power, key->terms);
        split_factors(key->terms + FACTORS * i, power);
    }
}

/* Block INDEX of the group that starts SKEW bytes after GROUP. */
INLINE element add_group_block(element sum, const uint8_t *group, int index, unsigned skew,
                               bool aligned)
{
    if (!SHIFTS_WORDS(aligned))
        return add_block(sum, group + 16 * index, aligned);
    UNROLL
    for (int i = 0; i < 4; i++)
        sum.word[i] ^= load_shifted_word(group + 16 * index, i, skew);
    return sum;
}

INLINE element absorb_groups(element hash, const uint32_t *terms, const uint8_t *data,
                             const uint8_t *end, bool aligned)
{
    unsigned skew = SHIFTS_WORDS(aligned) ? (uintptr_t)data & 3 : 0;
    data -= skew;
    end -= skew;
    do {
        half_product sum[3] = {{0}};
        /* Or the terms would be loaded before the loop, only to be spilled. */
        __asm__ volatile("" : "+r"(terms));
        UNROLL
        for (int i = 0; i < POWERS; i++) {
            add_product(sum,
                        add_group_block(i == 0 ? hash : (element){{0}}, data, i, skew, aligned),
                        terms + FACTORS * (POWERS - 1 - i));
        }
        hash = reduce(sum);
        data += 16 * POWERS;
    } while (data != end);
    return hash;
}

static void update(const libaes_ghash_key *key, libaes_ghash_state *state, const uint8_t *data,
                   size_t blocks)
{
    element hash = load_state(state);
    bool aligned = WORD_ACCESS(true) && is_aligned(data);
    /* Shifted words reach outside their group, so the first and last blocks then go singly. */
    size_t margin = !aligned && SHIFTS_WORDS(false);
    size_t grouped = blocks < 2 * margin ? 0 : (blocks - 2 * margin) / POWERS * POWERS;
    while (blocks > 0) {
        bool at_groups = grouped > 0 && blocks == grouped + margin;
        size_t step = at_groups ? grouped : 1;
        if (!at_groups)
            hash = multiply(add_block_at_any_address(hash, data), key->terms);
        else if (aligned)
            hash = absorb_groups(hash, key->terms, data, data + 16 * step, true);
        else
            hash = absorb_groups(hash, key->terms, data, data + 16 * step, false);
        data += 16 * step;
        blocks -= step;
    }
    store_state(state, hash);
}
