/* Whole blocks, each on its own.  SPDX-License-Identifier: MIT */
#include "bulk.h"

void libaes_bulk_ecb(const libaes_schedule *key, const void *in, void *out, size_t blocks)
{
    libaes_bulk_loop *loop = BULK_LOOP(key, ecb);
    if (loop && blocks > 1)
        loop(key, NULL, in, out, blocks);
    else
        for (size_t i = 0; i != 16 * blocks; i += 16)
            crypt_block(key, (const uint8_t *)in + i, (uint8_t *)out + i);
}
