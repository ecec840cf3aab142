/* The frame of the small implementations, whose key is H itself.  SPDX-License-Identifier: MIT */
#include "field.h"

/* Returns (sum + word H) x^-32. */
INLINE element multiply_step(element sum, uint32_t word, const uint32_t h[4]);

static void set_terms(libaes_ghash_key *key, const uint8_t *h)
{
    load_key(key->terms, h);
}

static void update(const libaes_ghash_key *key, libaes_ghash_state *state, const uint8_t *data,
                   size_t blocks)
{
    for (; blocks > 0; blocks--, data += 16) {
        element sum = {{0}};
        NO_UNROLL
        for (int i = 0; i < 4; i++) {
            uint32_t word =
                load_element_word(state->bytes, i, true) ^ load_element_word(data, i, false);
            sum = multiply_step(sum, word, key->terms);
        }
        store_state(state, sum);
    }
}
