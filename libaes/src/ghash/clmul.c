/* The hash on the clmul unit, with one reduction for up to seven blocks.
   SPDX-License-Identifier: MIT

   The key holds H to H^7, each as its two halves and their sum.  A packet of 64 bytes, with its AAD
   and its lengths, is then one group. */
#include "karatsuba.h"
#include "modes/shared/blocks.h"
#include "packet_hash.h"
#include <aes_ise.h>

enum { POWERS = 7, TERMS = 6 };
_Static_assert(TERMS_BEFORE_FUNCTION >= POWERS * TERMS, "the powers must fit in the key");

/* Whole blocks at any alignment, by the addresses of the block before the first, and of the last.
   Stepping between the test of alignment and its branch saves a stall. */
typedef struct {
    const uint8_t *before, *last;
} run;

/* P may be null, and the result may lie outside its object. */
INLINE const uint8_t *moved(const void *p, uintptr_t bytes)
{
    return (const uint8_t *)((uintptr_t)p + bytes);
}

INLINE run run_of(const void *data, size_t len)
{
    return (run){moved(data, -16), moved(data, len / 16 * 16 - 16)};
}

/* What is left of the run that is being read, and the next one. */
typedef struct {
    run now;
    const run *next;
} reader;

INLINE element next_block(reader *from)
{
    unsigned skew = (uintptr_t)from->now.before & 3;
    from->now.before += 16;
    return load_skewed_block(from->now.before, skew);
}

/* The product of the two words LOW and HIGH with two terms. */
INLINE void add_half_product(half_product *half, uint32_t low, uint32_t high, const uint32_t *terms)
{
    uint32_t low_term = terms[0], high_term = terms[1];
    half->bottom ^= aes_ise_clmul(low, low_term);
    half->overlap ^= aes_ise_clmulh(low, low_term);
    half->top ^= aes_ise_clmulh(high, high_term);
    half->overlap ^= aes_ise_clmul(high, high_term);
    half->sum_low ^= aes_ise_clmul(low ^ high, low_term ^ high_term);
    half->sum_high ^= aes_ise_clmulh(low ^ high, low_term ^ high_term);
}

INLINE void add_product(half_product sum[3], element value, const uint32_t *terms, reader *from)
{
    const uint32_t *word = value.word;
    add_half_product(&sum[0], word[0], word[1], terms);
    /* Here the test has work around it, and does not stall. */
    if (UNLIKELY(from->now.before == from->now.last))
        from->now = *from->next++;
    /* These two sums reach the same words of the product, so one register serves for both. */
    sum[1].bottom = sum[0].top;
    sum[0].top = 0;
    add_half_product(&sum[1], word[2], word[3], terms + 2);
    sum[0].top = sum[1].bottom;
    sum[1].bottom = 0;
    add_half_product(&sum[2], word[0] ^ word[2], word[1] ^ word[3], terms + 4);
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

INLINE element absorb(const libaes_ghash_key *key, element hash, reader from, size_t blocks)
{
    do {
        size_t group = smaller(blocks, POWERS);
        const uint32_t *terms = key->terms + TERMS * (group - 1);
        half_product sum[3] = {{0}};
        element value = add_elements(hash, next_block(&from));
        blocks -= group;
        /* The first product stands apart, since it has nothing to add to. */
        add_product(sum, value, terms, &from);
        while (terms != key->terms) {
            terms -= TERMS;
            add_product(sum, next_block(&from), terms, &from);
        }
        hash = reduce(sum);
    } while (blocks > 0);
    return hash;
}

static void hash_packet(const libaes_ghash_key *key, libaes_ghash_state *state, const uint8_t *aad,
                        size_t aad_len, const uint8_t *text, size_t len)
{
    /* The runs are listed from the last, which needs no end: the count of blocks stops it.  The
       text's tail and the lengths lie side by side. */
    libaes_block aad_tail, ending[2];
    run runs[3], *next = runs + 3, first = run_of(aad, 0);
    size_t blocks = aad_len / 16;
    element hash = {{0}};
    if (UNLIKELY(len == NOT_A_PACKET) || HASH_IS_POLYVAL) {
        hash = load_state(state);
    } else {
        run of_text = run_of(text, len);
        blocks += len / 16 + 1;
        store_lengths(&ending[1], aad_len, len);
        *--next = (run){ending[0].byte, NULL};
        if (UNLIKELY(len % 16 > 0)) {
            libaes_pad_block(&ending[0], moved(of_text.last, 16), len % 16);
            next->before = moved(ending, -16);
            blocks++;
        }
        if (LIKELY(len >= 16))
            *--next = of_text;
        first = run_of(aad, aad_len);
        if (UNLIKELY(aad_len % 16 > 0)) {
            libaes_pad_block(&aad_tail, moved(first.last, 16), aad_len % 16);
            *--next = run_of(&aad_tail, 16);
            blocks++;
        }
        if (UNLIKELY(aad_len < 16))
            first = *next++;
    }
    store_state(state, absorb(key, hash, (reader){first, next}, blocks));
}

/* Multiplies by H.  GCM-SIV sets a key for every message, and so its hash spends bytes on this. */
INLINE void next_power(const libaes_ghash_key *key, uint32_t *terms, libaes_ghash_state *power)
{
    static const libaes_ghash_state zero;
    element value;
    if (HASH_IS_POLYVAL) {
        half_product sum[3] = {{0}};
        reader none = {{zero.bytes, NULL}, NULL};
        put_block(value.word, get_block(terms - TERMS));
        add_product(sum, value, key->terms, &none);
        value = reduce(sum);
    } else {
        libaes_update_as_packet(key, power, zero.bytes, 1);
        value = load_state(power);
    }
    put_block(terms, get_block(value.word));
}

static void set_terms(libaes_ghash_key *key, const uint8_t *h)
{
    libaes_ghash_state power;
    uint32_t *terms = key->terms;
    keep_packet_hash(key, hash_packet);
    load_key(terms, h);
    if (!HASH_IS_POLYVAL)
        store_state(&power, (element){{terms[0], terms[1], terms[2], terms[3]}});
    for (;;) {
        terms[4] = terms[0] ^ terms[2];
        terms[5] = terms[1] ^ terms[3];
        terms += TERMS;
        if (terms == key->terms + TERMS * POWERS)
            break;
        next_power(key, terms, &power);
    }
    wipe_words(power.words);
}

#define update libaes_update_as_packet
