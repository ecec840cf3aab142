/* Whole blocks of CBC decryption.  SPDX-License-Identifier: MIT */
#include "bulk.h"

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
