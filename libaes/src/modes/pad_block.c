/* The last, short block of a message.  SPDX-License-Identifier: MIT */
#include "shared.h"

void libaes_pad_block(libaes_block *out, const void *in, size_t len)
{
    size_t i = 0;
    clear_block(out);
    if (is_aligned(in))
        for (; len - i >= 4; i += 4)
            out->word[i / 4] = *(const aligned_word *)((const uint8_t *)in + i);
    for (; i != len; i++)
        out->byte[i] = ((const uint8_t *)in)[i];
}
