/* ECB, CBC decryption, and the masked blocks of XTS and OCB, in one libaes_parallel_loop.
   SPDX-License-Identifier: MIT

   It goes from the last block to the first, so that CBC overwrites no ciphertext that it needs. */

/* The blocks that start AT bytes into the data. */
INLINE void crypt_group(int lanes, const libaes_schedule *key, const uint32_t *last,
                        const uint32_t *chain, const uint8_t *in, uint8_t *out,
                        const uint8_t *masks, size_t at)
{
    STATE s[LANES];
    block text[LANES];
    const uint8_t *from = in + at;
    HIDE(from);
    EACH_LANE text[i] = load_aligned_block(from + 16 * i);
    if (masks) {
        from = masks + at;
        HIDE(from);
        EACH_LANE text[i] = xor_blocks(text[i], load_aligned_block(from + 16 * i));
    }
    start_lanes(s, text, lanes, key, get_block(key->words), last);
    HIDE(at);
    out += at;
    HIDE(out);
    if (masks) {
        from = masks + at;
    } else if (INVERSE && chain) {
        from = (const uint8_t *)((uintptr_t)in + at - 16);
    } else {
        block last_key = get_block(last);
        EACH_LANE store_aligned_block(out + 16 * i, finish_lane(s[i], last_key));
        return;
    }
    HIDE(from);
    block last_key = get_block(last);
    UNROLL
    for (int i = lanes - 1; i >= 0; i--)
        store_lane(out + 16 * i, s[i], lanes, last_key,
                   i == 0 && INVERSE && at == 0 && !masks ? (const void *)chain : from + 16 * i);
}

#define PARALLEL_LOOP LONG_NAME(parallel_, )
static NOINLINE void PARALLEL_LOOP(const libaes_schedule *key, const uint32_t *chain,
                                   const void *in, void *out, size_t blocks, const void *masks)
{
    const uint32_t *last = key->words + 4 * key->cipher->rounds;
    size_t left = 16 * blocks;
    prepare();
    while (left >= 16 * LANES) {
        left -= 16 * LANES;
        HIDE(left);
        crypt_group(LANES, key, last, chain, in, out, masks, left);
    }
    while (left > 0) {
        left -= 16;
        HIDE(left);
        crypt_group(1, key, last, chain, in, out, masks, left);
    }
}
