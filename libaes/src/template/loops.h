/* CBC and CTR over many blocks, with the chain or counter in registers.  One loop serves all three
   key sizes.  SPDX-License-Identifier: MIT */

typedef struct {
    const uint32_t *words;
    unsigned rounds;
    block last;
} loop_keys;

INLINE loop_keys start_loop(const libaes_schedule *key)
{
    unsigned rounds = key->cipher->rounds;
    prepare();
    return (loop_keys){key->words, rounds, get_block(key->words + 4 * rounds)};
}

INLINE block crypt_in_loop(block in, block first, loop_keys keys)
{
    if (UNROLL_ALL)
        return finish(unrolled_rounds(in, first, keys.words, keys.rounds), keys.last);
    return rolled_cipher(in, keys.words, keys.rounds);
}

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
    loop_keys keys = start_loop(key);
    block chain = load_aligned_block(state);
    do {
        block text = load_aligned_block(in), first = get_block(keys.words);
        in += 16;
        if (INVERSE) {
            store_aligned_block(out, xor_blocks(crypt_in_loop(text, first, keys), chain));
            chain = text;
        } else {
            chain = crypt_in_loop(xor_blocks(text, chain), first, keys);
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
    loop_keys keys = start_loop(key);
    block first = get_block(keys.words), counter = load_aligned_block(state);
    uint32_t end = counter.w[3] + (uint32_t)blocks;
    store_aligned_word(state, 3, end);
    do {
        block keystream = crypt_in_loop(counter, first, keys);
        counter.w[3]++;
        store_aligned_block(out, xor_blocks(keystream, load_aligned_block(in)));
        in += 16;
        out += 16;
    } while (counter.w[3] != end);
}
#endif

#ifndef BULK_ECB
#define BULK_ECB NULL
#endif

const libaes_bulk NAME(, _bulk) = {BULK_ECB, BULK_CBC, BULK_CTR32};
