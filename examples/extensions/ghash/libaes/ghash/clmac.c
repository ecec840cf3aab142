/* The hash on the clmac unit, with one reduction for up to eleven blocks.  The key holds H to H^11.
   SPDX-License-Identifier: MIT */
#include "sums.h"

enum { POWERS = 11 };

static void update(const libaes_ghash_key *key, libaes_ghash_state *state, const uint8_t *data,
                   size_t blocks)
{
    element hash = load_state(state);

    while (blocks > 0) {
        size_t group = blocks < POWERS ? blocks : POWERS;
        const uint32_t *power = key->terms + 4 * group;
        uint32_t sum[15] = {0};
        element value = add_elements(hash, load_block(data));

        for (blocks -= group;; value = load_block(data)) {
            data += 16;
            power -= 4;
            UNROLL
            for (int i = 0; i < 16; i++)
                add_word_product(sum + 2 * (i / 4 + i % 4), value.word[i % 4], power[i / 4]);
            if (power == key->terms)
                break;
        }
        UNROLL
        for (int i = 0; i < 4; i++)
            clear_low_word(sum + 2 * i);
        UNROLL
        for (int i = 0; i < 3; i++)
            hash.word[i] = finish_word(sum + 8 + 2 * i);
        hash.word[3] = sum[14];
    }
    store_state(state, hash);
}

/* Hashing a block of zeros multiplies by H. */
#define TERMS_SPILL
static NOINLINE void set_terms(libaes_ghash_key *key, const uint8_t *h)
{
    static const libaes_ghash_state zero;
    libaes_ghash_state power;
    uint32_t *terms = key->terms;

    load_key(terms, h);
    store_state(&power, (element){{terms[0], terms[1], terms[2], terms[3]}});
    while ((terms += 4) < key->terms + 4 * POWERS) {
        update(key, &power, zero.bytes, 1);
        put_block(terms, get_block(load_state(&power).word));
    }
}
