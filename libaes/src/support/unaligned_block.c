/* One block at any address.  SPDX-License-Identifier: MIT */
#include "bulk.h"
#include "unroll.h"

void libaes_unaligned_block(const libaes_schedule *key, const void *in, void *out)
{
    uint32_t text[4];
    if (!is_aligned(in)) {
        UNROLL
        for (int i = 0; i < 4; i++)
            text[i] = ((const unaligned_word *)in)[i].value;
        in = text;
    }
    crypt_block(key, in, is_aligned(out) ? out : text);
    if (!is_aligned(out)) {
        UNROLL
        for (int i = 0; i < 4; i++)
            ((unaligned_word *)out)[i].value = text[i];
    }
}
