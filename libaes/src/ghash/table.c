/* The hash by a table of the key's 256 multiples.  Secret data indexes it, so this is not
   constant-time.  SPDX-License-Identifier: MIT

   A product is summed from the top byte of each word down, and reduced once at the end. */
#include "field.h"
#include <libaes/error.h>
#include <libaes/secret.h>

/* The key's terms are H, and then the address of its table or a null pointer. */
enum { TABLE_ADDRESS = 4 };

static void store_table_address(libaes_ghash_key *key, const libaes_ghash_multiples *table)
{
    libaes_copy_bytes(&key->terms[TABLE_ADDRESS], &table, sizeof table);
}

INLINE const libaes_ghash_multiples *table_address(const libaes_ghash_key *key)
{
    const libaes_ghash_multiples *table;
    __builtin_memcpy(&table, __builtin_assume_aligned(&key->terms[TABLE_ADDRESS], 4), sizeof table);
    return table;
}

static void set_terms(libaes_ghash_key *key, const uint8_t *h)
{
    load_key(key->terms, h);
    store_table_address(key, NULL);
}

INLINE element times_x(element a)
{
    uint32_t overflow = top_bit_mask(a.word[3]);
    return (element){{a.word[0] << 1 ^ (overflow & 1), a.word[1] << 1 | a.word[0] >> 31,
                      a.word[2] << 1 | a.word[1] >> 31,
                      (a.word[3] << 1 | a.word[2] >> 31) ^ (overflow & MODULUS_TOP)}};
}

static void fill_table(libaes_ghash_multiples *table, const uint32_t h[4])
{
    element power = {{h[0], h[1], h[2], h[3]}};
    UNROLL
    for (int i = 0; i < 4; i++)
        table->words[0][i] = 0;
    for (unsigned bit = 1; bit < 256; bit *= 2, power = times_x(power))
        for (unsigned lower = 0; lower < bit; lower++) {
            UNROLL
            for (int i = 0; i < 4; i++)
                table->words[bit + lower][i] = table->words[lower][i] ^ power.word[i];
        }
}

INLINE element multiply(element a, const libaes_ghash_multiples *table)
{
    uint32_t sum[8];
    UNROLL
    for (int i = 0; i < 8; i++)
        sum[i] = 0;
    UNROLL
    for (int shift = 24; shift >= 0; shift -= 8) {
        UNROLL
        for (int i = 7; i >= 0; i--)
            sum[i] = sum[i] << 8 | (i > 0 ? sum[i - 1] >> 24 : 0);
        UNROLL
        for (int j = 0; j < 4; j++) {
            const uint32_t *multiple = table->words[a.word[j] >> shift & 0xFF];
            UNROLL
            for (int i = 0; i < 4; i++)
                sum[j + i] ^= multiple[i];
        }
    }
    UNROLL
    for (int i = 0; i < 4; i++)
        clear_word(sum, i);
    return (element){{sum[4], sum[5], sum[6], sum[7]}};
}

static NOINLINE void update_by(const libaes_ghash_multiples *table, libaes_ghash_state *state,
                               const uint8_t *data, size_t blocks)
{
    element hash = load_state(state);
    for (; blocks > 0; blocks--, data += 16)
        hash = multiply(add_elements(hash, load_block(data)), table);
    store_state(state, hash);
}

static NOINLINE void update_by_own_table(const libaes_ghash_key *key, libaes_ghash_state *state,
                                         const uint8_t *data, size_t blocks)
{
    libaes_ghash_multiples table;
    fill_table(&table, key->terms);
    update_by(&table, state, data, blocks);
    libaes_wipe(&table, sizeof table);
}

static void update(const libaes_ghash_key *key, libaes_ghash_state *state, const uint8_t *data,
                   size_t blocks)
{
    if (table_address(key))
        update_by(table_address(key), state, data, blocks);
    else if (blocks > 0)
        update_by_own_table(key, state, data, blocks);
}

#if !HASH_IS_POLYVAL
int libaes_ghash_keep_table(libaes_ghash_key *key, libaes_ghash_multiples *table)
{
    if (!key || !table || key->impl != &libaes_ghash_table)
        return LIBAES_ERR_ARGUMENT;
    fill_table(table, key->terms);
    store_table_address(key, table);
    return LIBAES_OK;
}
#endif
