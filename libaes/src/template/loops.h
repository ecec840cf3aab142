/* CBC and CTR over many blocks, with the chain or counter in registers.  One loop serves all three
   key sizes.  SPDX-License-Identifier: MIT */

/* All of the cipher but finish(), in the form that suits a loop. */
#define LOOP_ROUNDS(in)                                                                            \
    (UNROLL_ALL ? unrolled_rounds(in, first, keys, rounds) : rolled_rounds(in, keys, rounds))

#ifndef BULK_CBC
#define BULK_CBC LONG_NAME(cbc_, )
static void BULK_CBC(const libaes_schedule *key, uint32_t state[4], const void *input, void *output,
                     size_t blocks)
{
    if (UNLIKELY(!both_aligned(input, output))) {
        libaes_unaligned_bulk(key, state, input, output, blocks, BULK_CBC);
        return;
    }
    const uint8_t *in = input, *end = in + 16 * blocks;
    /* CBC-MAC writes every block to the same place, which is cheaper than a test. */
    uint8_t *out = INVERSE || output ? output : state;
    size_t stride = INVERSE || output ? 16 : 0;
    unsigned rounds = key->cipher->rounds;
    const uint32_t *keys = key->words, *last = keys + 4 * rounds;
    block first = get_block(keys), chain = load_aligned_block(state);
    prepare();
    do {
        block text = load_aligned_block(in);
        in += 16;
#ifdef STATE_IN_PAIRS
        first = get_block(keys);
#endif
        if (INVERSE) {
            STATE s = LOOP_ROUNDS(text);
            store_aligned_block(out, finish(s, xor_blocks(get_block(last), chain)));
            chain = text;
        } else {
            STATE s = LOOP_ROUNDS(xor_blocks(text, chain));
            chain = finish(s, get_block(last));
            store_aligned_block(out, chain);
        }
        out += stride;
    } while (in != end);
    store_aligned_block(state, chain);
}
#endif

#if INVERSE
#define BULK_CTR32 NULL
#elif !defined BULK_CTR32
#define BULK_CTR32 LONG_NAME(ctr_, )
static void BULK_CTR32(const libaes_schedule *key, uint32_t state[4], const void *input,
                       void *output, size_t blocks)
{
    if (UNLIKELY(!both_aligned(input, output))) {
        libaes_unaligned_bulk(key, state, input, output, blocks, BULK_CTR32);
        return;
    }
    const uint8_t *in = input;
    uint8_t *out = output;
    unsigned rounds = key->cipher->rounds;
    const uint32_t *keys = key->words;
    block first = get_block(keys), last = get_block(keys + 4 * rounds);
    block counter = load_aligned_block(state);
    uint32_t end = counter.w[3] + (uint32_t)blocks;
    store_aligned_word(state, 3, end);
    prepare();
    do {
        STATE s = LOOP_ROUNDS(counter);
        counter.w[3]++;
        /* finish() adds a key, so it can add the text too. */
        store_aligned_block(out, finish(s, xor_blocks(last, load_aligned_block(in))));
        in += 16;
        out += 16;
    } while (counter.w[3] != end);
}
#endif

#ifndef BULK_ECB
#define BULK_ECB NULL
#endif

const libaes_bulk NAME(, _bulk) = {BULK_ECB, BULK_CBC, BULK_CTR32};
