/* ECB for the padding and the streams.  SPDX-License-Identifier: MIT */
#include "blockwise.h"

void libaes_ecb_loop(const libaes_schedule *key, uint32_t state[4], const void *in, void *out,
                     size_t blocks)
{
    (void)state;
    libaes_bulk_ecb(key, in, out, blocks);
}
