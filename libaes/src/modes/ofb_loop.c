/* Whole blocks of OFB.  SPDX-License-Identifier: MIT */
#include "keystream.h"

void libaes_ofb_loop(const libaes_schedule *key, uint32_t state[4], const void *in, void *out,
                     size_t blocks)
{
    DIVERT_UNALIGNED(libaes_ofb_loop, key, state, in, out, blocks);
    for (size_t i = 0; i != 16 * blocks; i += 16) {
        crypt_block(key, state, state);
        write_block((uint8_t *)out + i,
                    xor_blocks(read_block(state), read_block((const uint8_t *)in + i)));
    }
}
