/* Whole blocks of CBC decryption.  SPDX-License-Identifier: MIT */
#include "bulk.h"

void libaes_bulk_cbc_decrypt(const libaes_schedule *key, uint32_t chain[4], const void *in,
                             void *out, size_t blocks)
{
    libaes_bulk_loop *loop = BULK_LOOP(key, cbc);
    if (loop && blocks > 0) {
        loop(key, chain, in, out, blocks);
        return;
    }
    for (size_t i = 0; i != 16 * blocks; i += 16) {
        uint32_t ciphertext[4], plaintext[4];
        libaes_copy_bytes(ciphertext, (const uint8_t *)in + i, 16);
        crypt_block(key, ciphertext, plaintext);
        libaes_xor((uint8_t *)out + i, plaintext, chain, 16);
        put_block(chain, get_block(ciphertext));
    }
}
