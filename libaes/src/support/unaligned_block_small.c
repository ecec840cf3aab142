/* One block at any address, in the least code.  SPDX-License-Identifier: MIT */
#include "bulk.h"

void libaes_unaligned_block_small(const libaes_schedule *key, const void *in, void *out)
{
    uint32_t text[4];
    libaes_copy_bytes(text, in, 16);
    crypt_block(key, text, text);
    libaes_copy_bytes(out, text, 16);
}
