/* Doubling in GF(2^128).  SPDX-License-Identifier: MIT */
#include "shared.h"

void libaes_double_block(libaes_block *out, const libaes_block *in)
{
    block b = load_aligned_block(in);
    store_aligned_block(
        out, (block){{b.w[0] << 1 | b.w[1] >> 31, b.w[1] << 1 | b.w[2] >> 31,
                      b.w[2] << 1 | b.w[3] >> 31, b.w[3] << 1 ^ (mask_of(b.w[0] >> 31) & 0x87)}});
}
