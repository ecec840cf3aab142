/* Many blocks at any address, through a buffer.  SPDX-License-Identifier: MIT */
#include "bulk.h"
#include <libaes/secret.h>

enum { BUFFER_BLOCKS = 32 };

void libaes_unaligned_bulk(const libaes_schedule *key, uint32_t state[4], const void *input,
                           void *output, size_t blocks, libaes_bulk_loop *loop)
{
    uint32_t buffer[4 * BUFFER_BLOCKS];
    const uint8_t *in = input;
    uint8_t *out = output;
    size_t count = blocks < BUFFER_BLOCKS ? blocks : BUFFER_BLOCKS, used = 16 * count;
    while (blocks > 0) {
        if (!is_aligned(in))
            libaes_copy(buffer, in, 16 * count);
        loop(key, state, is_aligned(in) ? in : (void *)buffer,
             is_aligned(out) ? out : (void *)buffer, count);
        if (!is_aligned(out))
            libaes_copy(out, buffer, 16 * count);
        in += 16 * count;
        out = out ? out + 16 * count : NULL;
        blocks -= count;
        count = blocks < count ? blocks : count;
    }
    libaes_wipe(buffer, used);
}
