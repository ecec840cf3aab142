/* Whole blocks of CBC encryption or CBC-MAC.  SPDX-License-Identifier: MIT */
#include "bulk.h"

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
