/* Work on blocks that several modes do.  SPDX-License-Identifier: MIT */
#include "blocks.h"

#if MEMBER(copy)
void libaes_copy_block(void *out, const void *in)
{
    if (LIKELY(both_aligned(in, out)))
        write_block(out, read_block(in));
    else
        libaes_copy_bytes(out, in, 16);
}
#endif

#if MEMBER(pad)
void libaes_pad_block(libaes_block *out, const void *in, size_t len)
{
    size_t i = 0;
    clear_block(out);
    if (is_aligned(in))
        for (; len - i >= 4; i += 4)
            out->word[i / 4] = *(const aligned_word *)((const uint8_t *)in + i);
    for (; i != len; i++)
        out->byte[i] = ((const uint8_t *)in)[i];
}
#endif

#if MEMBER(move)
void libaes_move(void *out, const void *in, size_t len)
{
    if (out == in)
        return;
    if ((uintptr_t)out - (uintptr_t)in >= len) {
        libaes_copy(out, in, len);
        return;
    }
    libaes_block buffer[BATCH];
    size_t used = smaller(len, sizeof buffer);
    while (len > 0) {
        size_t step = smaller(len, sizeof buffer);
        len -= step;
        libaes_copy(buffer, (const uint8_t *)in + len, step);
        libaes_copy((uint8_t *)out + len, buffer, step);
    }
    libaes_wipe(buffer, used);
}
#endif

#if MEMBER(iv_copy)
int libaes_run_on_iv_copy(const libaes_schedule *key, uint8_t iv[16], const void *in, void *out,
                          size_t count, libaes_bulk_loop *loop)
{
    libaes_block state;
    libaes_copy_bytes(&state, iv, 16);
    loop(key, state.word, in, out, count);
    libaes_copy_bytes(iv, &state, 16);
    wipe_block(&state);
    return LIBAES_OK;
}
#endif

#if MEMBER(double)
void libaes_double_block(libaes_block *out, const libaes_block *in)
{
    block b = load_aligned_block(in);
    store_aligned_block(
        out, (block){{b.w[0] << 1 | b.w[1] >> 31, b.w[1] << 1 | b.w[2] >> 31,
                      b.w[2] << 1 | b.w[3] >> 31, b.w[3] << 1 ^ (mask_of(b.w[0] >> 31) & 0x87)}});
}
#endif

#if MEMBER(masked_ecb)
void libaes_masked_ecb(const libaes_schedule *key, const libaes_block *masks, const void *in,
                       void *out, size_t blocks)
{
    libaes_parallel_loop *loop = BULK_LOOP(key, parallel);
    if (loop) {
        loop(key, NULL, in, out, blocks, masks);
        return;
    }
    for (size_t i = 0; i != blocks; i++) {
        uint8_t *text = (uint8_t *)out + 16 * i;
        block mask = load_aligned_block(&masks[i]);
        store_sum(text, mask, (const uint8_t *)in + 16 * i);
        crypt_block(key, text, text);
        store_sum(text, mask, text);
    }
}
#endif

#if MEMBER(hash)
void libaes_hash_padded(const libaes_ghash_key *key, libaes_block *sum, const void *data,
                        size_t len)
{
    size_t tail = len % 16;
    if (len >= 16)
        libaes_ghash_update(key, &sum->hash, data, len / 16);
    if (tail > 0) {
        libaes_block last;
        libaes_pad_block(&last, (const uint8_t *)data + len - tail, tail);
        libaes_ghash_update(key, &sum->hash, &last, 1);
        wipe_block(&last);
    }
}
#endif

#if MEMBER(give_tag)
int libaes_give_tag(libaes_block *computed, void *tag, size_t tag_len)
{
    if (tag_len == 16)
        libaes_copy_block(tag, computed);
    else
        libaes_copy_bytes(tag, computed, tag_len);
    wipe_block(computed);
    return LIBAES_OK;
}
#endif

#if MEMBER(match_tag)
int libaes_match_tag(libaes_block *computed, const void *tag, size_t tag_len, void *out, size_t len)
{
    int same = libaes_equal(computed, tag, tag_len);
    wipe_block(computed);
    if (same)
        return LIBAES_OK;
    libaes_wipe(out, len);
    return LIBAES_ERR_AUTH;
}
#endif
