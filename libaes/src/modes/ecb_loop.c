/* Whole blocks of ECB.  SPDX-License-Identifier: MIT */
#include "blockwise.h"

void libaes_ecb_loop(const libaes_schedule *key, uint32_t state[4], const void *in, void *out,
                     size_t blocks)
{
    if (blocks > 1)
        DIVERT_UNALIGNED(libaes_ecb_loop, key, state, in, out, blocks);
    libaes_bulk_ecb(key, in, out, blocks);
}
