/* The bitsliced back end on two blocks at once, for the modes that allow it.  Each of eight planes
   has one block in its low nibbles and the other in its high ones.  SPDX-License-Identifier: MIT */

/* Between two blocks in key_form and eight planes, either way. */
INLINE void interleave(uint32_t plane[8], block first, block second)
{
    UNROLL
    for (int i = 0; i < 4; i++) {
        swap_bits(&first.w[i], &second.w[i], 4, LOW_NIBBLES);
        plane[i] = first.w[i];
        plane[i + 4] = second.w[i];
    }
}

INLINE void add_key_to_planes(uint32_t plane[8], const uint32_t *key)
{
    uint32_t both[8];
    interleave(both, get_block(key), get_block(key));
    UNROLL
    for (int i = 0; i < 8; i++)
        plane[i] ^= both[i];
}

/* Plane I of twice the bytes in PLANE. */
INLINE uint32_t doubled_plane(const uint32_t plane[8], int i)
{
    return (i > 0 ? plane[i - 1] : 0) ^ (0x1b >> i & 1 ? plane[7] : 0);
}

INLINE void mix_planes(uint32_t plane[8])
{
    uint32_t pairs[8], twice[8];
    if (INVERSE) {
        UNROLL
        for (int i = 0; i < 8; i++)
            pairs[i] = plane[i] ^ rotate_left(plane[i], 16);
        UNROLL
        for (int i = 0; i < 8; i++)
            twice[i] = doubled_plane(pairs, i);
        UNROLL
        for (int i = 0; i < 8; i++)
            plane[i] ^= doubled_plane(twice, i);
    }
    UNROLL
    for (int i = 0; i < 8; i++) {
        uint32_t next = rotate_left(plane[i], 8);
        pairs[i] = plane[i] ^ next;
        plane[i] = next ^ rotate_left(pairs[i], 16);
    }
    UNROLL
    for (int i = 0; i < 8; i++)
        plane[i] ^= doubled_plane(pairs, i);
}

/* Two aligned blocks. */
static NOINLINE void LONG_NAME(, _pair)(const libaes_schedule *key, const uint8_t *in, uint8_t *out)
{
    const uint32_t *keys = key->words, *last = keys + 4 * key->cipher->rounds;
    uint32_t plane[8];
    interleave(plane, key_form(load_aligned_block(in)), key_form(load_aligned_block(in + 16)));
    if (INVERSE)
        add_key_to_planes(plane, keys);
    for (;;) {
        if (!INVERSE)
            add_key_to_planes(plane, keys);
        sub_planes(plane);
        UNROLL
        for (int i = 0; i < 8; i++)
            plane[i] = shift_rows(plane[i]);
        keys += 4;
        if (keys == last)
            break;
        if (INVERSE)
            add_key_to_planes(plane, keys);
        mix_planes(plane);
    }
    interleave(plane, get_block(plane), get_block(plane + 4));
    block last_key = get_block(last);
    store_aligned_block(out, xor_blocks(column_form(get_block(plane)), last_key));
    store_aligned_block(out + 16, xor_blocks(column_form(get_block(plane + 4)), last_key));
}

/* The next two blocks, or the last one; returns how many. */
INLINE size_t crypt_some(const libaes_schedule *key, const void *in, void *out, size_t left)
{
    if (left == 1) {
        crypt_block(key, in, out);
        return 1;
    }
    LONG_NAME(, _pair)(key, in, out);
    return 2;
}

#define BULK_ECB LONG_NAME(ecb_, )
static void BULK_ECB(const libaes_schedule *key, uint32_t state[4], const void *in, void *out,
                     size_t blocks)
{
    if (UNLIKELY(!both_aligned(in, out))) {
        libaes_unaligned_bulk(key, state, in, out, blocks, BULK_ECB);
        return;
    }
    for (size_t i = 0; i < blocks;)
        i += crypt_some(key, (const uint8_t *)in + 16 * i, (uint8_t *)out + 16 * i, blocks - i);
}

#if INVERSE
#define BULK_CBC LONG_NAME(cbc_, )
#define CHAINED_LOOP BULK_CBC
#else
#define BULK_CTR32 LONG_NAME(ctr_, )
#define CHAINED_LOOP BULK_CTR32
#endif

/* CBC when decrypting and CTR when encrypting: each adds something to the cipher's output. */
static void CHAINED_LOOP(const libaes_schedule *key, uint32_t state[4], const void *input,
                         void *output, size_t blocks)
{
    if (UNLIKELY(!both_aligned(input, output))) {
        libaes_unaligned_bulk(key, state, input, output, blocks, CHAINED_LOOP);
        return;
    }
    const uint8_t *in = input;
    uint8_t *out = output;
    uint32_t counters[8], result[8];
    block chain = load_aligned_block(state);
    store_aligned_block(counters, chain);
    store_aligned_block(counters + 4, chain);
    while (blocks > 0) {
        store_aligned_word(counters, 3, chain.w[3]);
        store_aligned_word(counters, 7, chain.w[3] + 1);
        size_t count = crypt_some(key, INVERSE ? in : (const void *)counters, result, blocks);
        for (size_t i = 0; i < count; i++, blocks--, in += 16, out += 16) {
            block text = load_aligned_block(in);
            store_aligned_block(
                out, xor_blocks(load_aligned_block(result + 4 * i), INVERSE ? chain : text));
            if (INVERSE)
                chain = text;
            else
                chain.w[3]++;
        }
    }
    store_aligned_block(state, chain);
}
