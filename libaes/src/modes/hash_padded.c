/* GHASH or POLYVAL of any number of bytes.  SPDX-License-Identifier: MIT */
#include "gcm.h"

void libaes_hash_padded(const libaes_ghash_key *key, libaes_block *sum, const void *data,
                        size_t len)
{
    size_t tail = len % 16;
    if (len >= 16)
        libaes_ghash_update(key, &sum->hash, data, len / 16);
    if (tail > 0) {
        libaes_block last;
        libaes_pad_block(&last, (const uint8_t *)data + len - tail, tail);
        libaes_ghash_update(key, &sum->hash, &last, 1);
        wipe_block(&last);
    }
}
