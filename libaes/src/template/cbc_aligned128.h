/* CBC with AES-128, on aligned words alone.  SPDX-License-Identifier: MIT */

void LONG_NAME(cbc_, _aligned128)(const expanded_key_aligned128 *key, uint32_t iv[4],
                                  const uint32_t *in, uint32_t *out, size_t blocks)
{
    const uint32_t *keys = key->words, *end = in + 4 * blocks;
    prepare();
    for (; in != end; in += 4, out += 4) {
        block text = load_aligned_block(in);
        if (!INVERSE)
            text = xor_blocks(text, load_aligned_block(iv));
        STATE s = UNROLL_BLOCK ? unrolled_rounds(text, get_block(keys), keys, 10)
                               : rolled_rounds(text, keys, keys + 40, 4);
        block result = finish(s, get_block(keys + 40));
#if INVERSE && SMALL
        NO_UNROLL
#else
        UNROLL
#endif
        for (int i = 0; i < 4; i++) {
            uint32_t chain = INVERSE ? load_aligned_word(in, i) : result.w[0];
            store_aligned_word(out, i, result.w[0] ^ (INVERSE ? load_aligned_word(iv, i) : 0));
            store_aligned_word(iv, i, chain);
            result = without_first_word(result);
        }
    }
}
