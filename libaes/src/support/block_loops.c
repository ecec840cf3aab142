/* Runs of whole blocks: by the back end's own loop if it has one, and otherwise block by block.
   SPDX-License-Identifier: MIT */
#include "block_loops.h"

#if MEMBER(ecb)
static void ecb_loop(const libaes_schedule *key, uint32_t state[4], const void *in, void *out,
                     size_t blocks)
{
    DIVERT_UNALIGNED(ecb_loop, key, state, in, out, blocks);
    libaes_parallel_loop *loop = BULK_LOOP(key, parallel);
    if (loop)
        loop(key, NULL, in, out, blocks, NULL);
    else
        for (size_t i = 0; i != 16 * blocks; i += 16)
            crypt_block(key, (const uint8_t *)in + i, (uint8_t *)out + i);
}

void libaes_bulk_ecb(const libaes_schedule *key, const void *in, void *out, size_t blocks)
{
    if (blocks > 1)
        ecb_loop(key, NULL, in, out, blocks);
    else if (blocks > 0)
        crypt_block(key, in, out);
}
#endif

#if MEMBER(ctr32_by_blocks)
void libaes_ctr32_by_blocks(const libaes_schedule *key, uint32_t counter[4], const void *in,
                            void *out, size_t len)
{
    uint32_t keystream[4];
    for (size_t i = 0; i < len; i += 16) {
        crypt_block(key, counter, keystream);
        store_aligned_word(counter, 3, load_aligned_word(counter, 3) + 1);
        libaes_xor((uint8_t *)out + i, (const uint8_t *)in + i, keystream, smaller(len - i, 16));
    }
    wipe_words(keystream);
}
#endif

#if MEMBER(ctr32)
void libaes_bulk_ctr32(const libaes_schedule *key, uint32_t counter[4], const void *in, void *out,
                       size_t blocks)
{
    ctr32_loop(key)(key, counter, in, out, 16 * blocks);
}
#endif

#if MEMBER(cbc_encrypt)
void libaes_bulk_cbc_encrypt(const libaes_schedule *key, uint32_t chain[4], const void *in,
                             void *out, size_t blocks)
{
    libaes_bulk_loop *loop = BULK_LOOP(key, cbc);
    if (loop && blocks > 0) {
        loop(key, chain, in, out, blocks);
        return;
    }
    void *previous = chain;
    for (size_t i = 0; i != 16 * blocks; i += 16) {
        libaes_xor(chain, previous, (const uint8_t *)in + i, 16);
        if (out)
            previous = (uint8_t *)out + i;
        crypt_block(key, chain, previous);
    }
    if (out)
        libaes_copy_bytes(chain, previous, 16);
}
#endif

#if MEMBER(cbc_decrypt)
void libaes_bulk_cbc_decrypt(const libaes_schedule *key, uint32_t chain[4], const void *input,
                             void *output, size_t blocks)
{
    if (blocks == 0)
        return;
    libaes_bulk_loop *loop = BULK_LOOP(key, cbc);
    if (loop) {
        loop(key, chain, input, output, blocks);
        return;
    }
    /* From the end, so that no ciphertext is overwritten while it is still needed. */
    const uint8_t *in = (const uint8_t *)input + 16 * blocks;
    uint8_t *out = (uint8_t *)output + 16 * blocks;
    uint32_t last[4];
    libaes_copy_bytes(last, in - 16, 16);
    do {
        in -= 16;
        out -= 16;
        crypt_block(key, in, out);
        libaes_xor(out, out, in == input ? (const void *)chain : in - 16, 16);
    } while (in != input);
    libaes_copy_bytes(chain, last, 16);
}
#endif
