/* XOR, cipher, XOR.  SPDX-License-Identifier: MIT */
#include "shared.h"

void libaes_masked_ecb(const libaes_schedule *key, const libaes_block *masks, const void *in,
                       void *out, size_t blocks)
{
    for (size_t i = 0; i != blocks; i++)
        write_block((uint8_t *)out + 16 * i,
                    xor_blocks(read_block((const uint8_t *)in + 16 * i), read_block(&masks[i])));
    libaes_bulk_ecb(key, out, out, blocks);
    for (size_t i = 0; i != blocks; i++)
        xor_into((uint8_t *)out + 16 * i, &masks[i]);
}
