/* CBC over many blocks, with the chain in registers.  SPDX-License-Identifier: MIT */

/* From a cold cache, one block does not repay fetching the unrolled rounds. */
#define ROLLS_ONE_BLOCK (!INVERSE && UNROLL_ALL && LANES > 1)
#if ROLLS_ONE_BLOCK
static NOINLINE void LONG_NAME(cbc_, _one)(const libaes_schedule *key, uint32_t state[4],
                                           const void *in, void *out)
{
    const uint32_t *last = key->words + 4 * key->cipher->rounds;
    block text = xor_blocks(load_aligned_block(in), load_aligned_block(state));
    STATE s;
    prepare();
    start_lanes(&s, &text, 1, key, get_block(key->words), last);
    text = finish(s, get_block(last));
    store_aligned_block(out, text);
    store_aligned_block(state, text);
}
#endif

#define CBC_LOOP LONG_NAME(cbc_, )
static void CBC_LOOP(const libaes_schedule *key, uint32_t state[4], const void *input, void *output,
                     size_t blocks)
{
    DIVERT_UNALIGNED(CBC_LOOP, key, state, input, output, blocks);
#if ROLLS_ONE_BLOCK
    /* A MAC is left out, since it seldom has only one call to make. */
    if (UNLIKELY(blocks == 1) && output) {
        LONG_NAME(cbc_, _one)(key, state, input, output);
        return;
    }
#endif
    const uint8_t *in = input, *end = in + 16 * blocks;
#if INVERSE && LANES > 1
    block chain = load_aligned_block(end - 16);
    PARALLEL_LOOP(key, state, in, output, blocks, NULL);
#else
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
#ifdef SHORT_OF_REGISTERS
        first = get_block(keys);
        HIDE(rounds);
#endif
        if (INVERSE) {
            STATE s = serial_rounds(text, first, keys, rounds);
            store_aligned_block(out, finish(s, xor_blocks(get_block(last), chain)));
            chain = text;
        } else {
            STATE s = serial_rounds(xor_blocks(text, chain), first, keys, rounds);
            chain = finish(s, get_block(last));
            store_aligned_block(out, chain);
        }
        out += stride;
    } while (in != end);
#endif
    store_aligned_block(state, chain);
}
