/* Buffering for CBC-MAC and GHASH.  SPDX-License-Identifier: MIT */
#include "shared.h"

void libaes_mac_absorb(libaes_mac_state *mac, const libaes_schedule *key, const void *data,
                       size_t len, libaes_bulk_loop *loop, size_t keep)
{
    const uint8_t *in = data;
    if (len == 0)
        return;
    if (mac->pending_len > 0) {
        size_t step = smaller(len, 16 - mac->pending_len);
        libaes_copy_bytes(mac->pending.byte + mac->pending_len, in, step);
        mac->pending_len += step;
        in += step;
        len -= step;
        if (mac->pending_len < 16 || len < keep)
            return;
        loop(key, mac->sum.word, &mac->pending, NULL, 1);
    }
    size_t blocks = (len - keep) / 16;
    if (blocks > 0)
        loop(key, mac->sum.word, in, NULL, blocks);
    mac->pending_len = len - 16 * blocks;
    if (mac->pending_len > 0)
        libaes_pad_block(&mac->pending, in + 16 * blocks, mac->pending_len);
}

void libaes_mac_pad(libaes_mac_state *mac, const libaes_schedule *key, libaes_bulk_loop *loop)
{
    if (mac->pending_len == 0)
        return;
    for (size_t i = mac->pending_len; i < 16; i++)
        mac->pending.byte[i] = 0;
    loop(key, mac->sum.word, &mac->pending, NULL, 1);
    mac->pending_len = 0;
}
