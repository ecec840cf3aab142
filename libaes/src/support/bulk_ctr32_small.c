/* Whole blocks under a 32-bit counter.  SPDX-License-Identifier: MIT */
#include "bulk.h"

void libaes_bulk_ctr32(const libaes_schedule *key, uint32_t counter[4], const void *in, void *out,
                       size_t blocks)
{
    libaes_bulk_loop *loop = BULK_LOOP(key, ctr32);
    if (loop && blocks > 0) {
        loop(key, counter, in, out, blocks);
        return;
    }
    for (size_t i = 0; i != 16 * blocks; i += 16) {
        uint32_t keystream[4];
        crypt_block(key, counter, keystream);
        store_aligned_word(counter, 3, load_aligned_word(counter, 3) + 1);
        libaes_xor((uint8_t *)out + i, (const uint8_t *)in + i, keystream, 16);
    }
}
